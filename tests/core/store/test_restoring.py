import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from bot.core.store.backups import back_up
from bot.core.store.files import CorruptDatabase, UnusableDatabase
from bot.core.store.restoring import restore
from bot.core.store.schema import migrate

RELEASED = Path(__file__).parent / "databases" / "schema-1.db"
NOW = datetime(2026, 12, 24, tzinfo=UTC)


def connected(folder):
    return closing(sqlite3.connect(folder / "seadragons.db", isolation_level=None))


def start(folder):
    migrate(folder / "seadragons.db", folder / "backups")
    return folder


def go_back(folder, backup=RELEASED, now=NOW):
    folder.mkdir(exist_ok=True)
    return restore(backup, folder / "seadragons.db", folder / "backups", now)


def give_numbers(folder, count=3):
    """Those that the next games would get."""
    with connected(folder) as sql:
        (last,) = sql.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = 'games'").fetchone()
        sql.execute("DELETE FROM sqlite_sequence WHERE name = 'games'")
        sql.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", ((last or 0) + count,))
    return [(last or 0) + number for number in range(1, count + 1)]


def ruin(folder):
    (folder / "seadragons.db").write_bytes(b"ruined" * 100)


@pytest.fixture
def data(tmp_path):
    """The released database, which has games 1 to 3."""
    (tmp_path / "data").mkdir()
    shutil.copy(RELEASED, tmp_path / "data" / "seadragons.db")
    return start(tmp_path / "data")


def test_a_new_installation_counts_from_1_however_often_it_starts(tmp_path):
    assert give_numbers(start(start(tmp_path))) == [1, 2, 3]


def test_over_a_sound_database_the_numbers_go_on_without_a_gap(data):
    assert give_numbers(data) == [4, 5, 6]
    go_back(data)
    assert give_numbers(start(data)) == [7, 8, 9]


@pytest.mark.parametrize("clock", [NOW, datetime(1970, 1, 2, tzinfo=UTC)])
def test_restores_over_ruins_never_give_a_number_twice_and_keep_them_short(data, clock):
    given = give_numbers(data)
    for _ in range(3):
        ruin(data)
        go_back(data, now=clock)
        given += give_numbers(start(data))
    assert given == sorted(set(given))
    assert max(given) < 10**6


def test_nor_do_restores_into_new_folders(data, tmp_path):
    given = give_numbers(data, 5000)
    for day in range(3):
        go_back(folder := tmp_path / f"new-{day}", now=NOW + timedelta(day))
        given += give_numbers(start(folder), 1000)
    assert given == sorted(set(given))


def test_a_database_that_is_older_than_the_backup_is_not_asked_for_numbers(data, tmp_path):
    """The host moved to another machine, played on, and now comes back with a backup from there."""
    elsewhere = shutil.copytree(data, tmp_path / "elsewhere")
    with connected(elsewhere) as sql:
        sql.execute("UPDATE uptime SET seen = ?", (int(NOW.timestamp()),))
    back_up(elsewhere / "seadragons.db", tmp_path / "later.db")
    go_back(data, tmp_path / "later.db")
    assert min(give_numbers(data)) > max(give_numbers(elsewhere))


def test_a_fresh_start_beside_old_backups_gives_no_number_twice(data):
    back_up(data / "seadragons.db", data / "backups" / "daily-2026-03-01.db")
    given = give_numbers(data)
    for _ in range(2):
        (data / "seadragons.db").unlink()
        given += give_numbers(start(data))
    assert given == sorted(set(given))
    assert give_numbers(start(data))[0] == given[-1] + 1


def test_a_database_that_another_program_has_open_is_not_replaced(data):
    with connected(data) as sql:
        sql.executescript("PRAGMA journal_mode = WAL; INSERT INTO servers (id) VALUES (7)")
        with pytest.raises(UnusableDatabase, match="Close the other program"):
            go_back(data)
    with connected(data) as sql:
        assert sql.execute("SELECT max(id) FROM servers").fetchone() == (7,)


def test_what_an_interrupted_restore_left_is_not_taken_for_a_backup(data):
    left = Path(shutil.copy(RELEASED, data / "seadragons.db.restoring"))
    with pytest.raises(CorruptDatabase, match="interrupted restore"):
        go_back(data, left)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows can't fork")
@pytest.mark.parametrize("ruined", [False, True])
def test_a_restore_killed_at_any_step_leaves_the_old_whole_or_the_new_and_nothing_else(
    data, tmp_path, ruined
):
    def state(folder):
        try:
            with connected(start(folder)) as sql:
                assert sql.execute("PRAGMA integrity_check").fetchone() == ("ok",)
                counts = "SELECT (SELECT count(*) FROM servers), (SELECT count(*) FROM actions)"
                return sql.execute(counts).fetchone()
        except CorruptDatabase:
            return (folder / "seadragons.db").read_bytes()

    new = state(data)
    with connected(data) as sql:  # The last changes are in the log alone, as after a crash.
        sql.executescript("PRAGMA journal_mode = WAL; INSERT INTO servers (id) VALUES (7), (8)")
        crashed = shutil.copytree(data, tmp_path / "crashed", ignore=shutil.ignore_patterns("backups"))
    if ruined:
        (crashed / "seadragons.db-wal").unlink()
        ruin(crashed)
    old = state(shutil.copytree(crashed, tmp_path / "untouched"))

    command = [sys.executable, "-m", "tests.core.store.killing", crashed, RELEASED]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[3])

    tries = list(tmp_path.glob("crashed-*"))
    assert len(tries) > 20
    assert {state(folder) for folder in tries} == {old, new}
    for folder in tries:
        left = {path.name for path in folder.rglob("*") if not path.name.endswith(("-shm", ".db"))}
        assert left <= {"backups", "last-leap"}, folder
