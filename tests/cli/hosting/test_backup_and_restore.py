import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.cli.hosting.folder import claimed
from bot.core.store.backups import dailies
from bot.core.store.schema import migrate


@pytest.fixture
def data(tmp_path):
    folder = tmp_path / "my data #1 100%"
    migrate(folder / "seadragons.db", folder / "backups")
    return folder


def servers_in(database):
    with closing(sqlite3.connect(database)) as sql:
        return [server for (server,) in sql.execute("SELECT id FROM servers")]


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.db*")}


async def test_a_game_backed_up_in_mid_turn_is_restored_and_played_on(club, seadragons, tmp_path):
    await club.start()
    await club.turn()
    await club.step()
    saved = await club.table()
    assert seadragons(tmp_path, "backup", "copies/mid-turn.db").exit_code == 0

    await club.turn()
    later = club.guild.create_text_channel("later")
    await club.start(channel=later)
    lost = await club.table(later)
    await club.bot.close()
    assert seadragons(tmp_path, "restore", "copies/mid-turn.db").exit_code == 0
    await club.restart(hours=1)

    assert (await club.table()).actions == saved.actions
    assert await club.table(later) is None
    posts = len(club.posts())
    await club.turn()
    await club.turn()
    assert len(club.posts()) == posts + 2
    await club.start(channel=later)
    assert (await club.table(later)).id > lost.id


async def test_the_bot_keeps_a_backup_of_each_of_the_last_seven_days(club):
    for _ in range(9):
        await club.wait(days=1)
    names = [path.name for path in dailies(club.bot.core.settings.backups)]
    assert names == [f"daily-2026-03-{day:02}.db" for day in range(5, 12)]


def test_the_log_of_a_killed_bot_is_kept_with_its_database_and_never_reaches_the_restored_one(
    data, seadragons, tmp_path
):
    seadragons(data, "backup", "empty.db")
    killed = tmp_path / "killed"
    with closing(sqlite3.connect(data / "seadragons.db", isolation_level=None)) as sql:
        sql.executescript("PRAGMA journal_mode = WAL; INSERT INTO servers (id) VALUES (7)")
        shutil.copytree(data, killed)
    assert (killed / "seadragons.db-wal").stat().st_size

    result = seadragons(killed, "restore", "empty.db")
    assert servers_in(killed / "seadragons.db") == []
    kept = result.output.split("is kept as ")[1].strip()
    assert seadragons(killed, "restore", kept).exit_code == 0
    assert servers_in(killed / "seadragons.db") == [7]
    assert len(list((killed / "backups").iterdir())) == 2


def test_a_backup_replaces_a_ruined_database_or_starts_a_new_folder(data, seadragons, tmp_path):
    seadragons(data, "backup", "good.db")
    (data / "seadragons.db").write_bytes(b"ruined" * 100)
    for folder in (data, tmp_path / "new"):
        assert seadragons(folder, "restore", "good.db").exit_code == 0
        assert servers_in(folder / "seadragons.db") == []
    assert [kept.read_bytes() for kept in (data / "backups").iterdir()] == [b"ruined" * 100]


def test_restore_is_refused_while_the_bot_runs(data, seadragons):
    seadragons(data, "backup", "good.db")
    before = contents(data)
    with claimed(data):
        result = seadragons(data, "restore", "good.db")
    assert (result.exit_code, contents(data)) == (1, before)
    assert "already running" in result.stderr


def altered(script):
    def alter(path):
        with closing(sqlite3.connect(path)) as sql:
            sql.executescript(script)

    return alter


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "No such file"),
        (lambda path: path.write_bytes(b""), "it is empty"),
        (lambda path: path.write_bytes(b"{}" * 100), "not a database"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096] + b"\xff" * 4096), "is damaged"),
        (altered("DROP TABLE games"), "its tables are not this bot's"),
        (altered("PRAGMA user_version = 999"), "newer release"),
    ],
)
def test_a_bad_backup_is_named_and_changes_nothing(data, seadragons, tmp_path, spoil, cause):
    seadragons(data, "backup", "bad.db")
    spoil(tmp_path / "bad.db")
    before = contents(data)
    result = seadragons(data, "restore", "bad.db")
    assert (result.exit_code, contents(data)) == (1, before)
    assert result.stderr.startswith("bad.db")
    assert cause in result.stderr


@pytest.mark.parametrize(
    ("target", "cause"),
    [
        (".", "is a folder"),
        ("seadragons.db", "the bot itself uses"),
        ("seadragons.db-wal", "the bot itself uses"),
        ("SeaDragons.db", "the bot itself uses"),
        ("notes.txt", "is not a backup"),
        ("recipes.db", "is not a backup"),
        ("notes.txt/copy.db", "notes.txt"),
    ],
)
def test_a_backup_overwrites_nothing_but_a_backup(data, seadragons, target, cause):
    (data / "notes.txt").write_text("mine")
    with closing(sqlite3.connect(data / "recipes.db")) as sql:
        sql.execute("CREATE TABLE soups (name)")
    before = contents(data)
    result = seadragons(data, "backup", data / target)
    assert (result.exit_code, contents(data), (data / "notes.txt").read_text()) == (1, before, "mine")
    assert cause in result.stderr
    assert [seadragons(data, "backup", "twice.db").exit_code for _ in range(2)] == [0, 0]


def test_a_backup_replaces_a_damaged_one_but_not_a_database_in_use(data, seadragons, tmp_path):
    copy = tmp_path / "copy.db"
    copy.write_bytes((data / "seadragons.db").read_bytes()[:5000])
    assert seadragons(data, "backup", copy).exit_code == 0
    with closing(sqlite3.connect(copy)) as sql:
        sql.executescript("PRAGMA journal_mode=WAL; INSERT INTO servers (id) VALUES (7)")
        assert "is not a backup" in seadragons(data, "backup", copy).stderr
    assert 7 in servers_in(copy)


@pytest.mark.parametrize("command", [["status"], ["backup", "copy.db"]])
def test_a_damaged_database_comes_with_the_backup_to_restore(data, seadragons, command):
    seadragons(data, "backup", daily := data / "backups" / "daily-2026-03-01.db")
    (data / "seadragons.db").write_bytes(b"not a database" * 100)
    assert f'seadragons restore "{daily}"' in seadragons(data, *command).stderr


def test_backup_says_where_it_looked_for_the_database(seadragons, tmp_path):
    result = seadragons(tmp_path / "elsewhere", "backup", "copy.db")
    assert result.exit_code == 1
    assert f"no database at {tmp_path / 'elsewhere' / 'seadragons.db'}" in result.stderr
    assert not list(tmp_path.iterdir())
