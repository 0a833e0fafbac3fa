import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.core.store import schema
from bot.core.store.database import Database
from bot.core.store.files import UnusableDatabase
from bot.core.store.schema import NewerDatabase, migrate, version_of

CURRENT = schema.migrations()
ADD_A_COLUMN = "ALTER TABLE servers ADD COLUMN motto TEXT DEFAULT 'ahoy';"


def connected(path):
    return closing(sqlite3.connect(path, isolation_level=None))


def dump(path):
    with connected(path) as sql:
        return sql.execute("PRAGMA user_version").fetchone(), list(sql.iterdump())


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "data" / "seadragons.db"
    migrate(path, tmp_path / "backups")
    with connected(path) as sql:
        sql.executescript("PRAGMA journal_mode = WAL; INSERT INTO servers (id) VALUES (7)")
    return path


def test_no_table_is_out_of_an_erasures_reach(path):
    with connected(path) as sql:
        tables = {name for (name,) in sql.execute("SELECT name FROM sqlite_schema WHERE type = 'table'")}
        keys = sql.execute(
            """SELECT name, "table", on_delete FROM sqlite_schema, pragma_foreign_key_list(name)"""
        ).fetchall()
        naming = sql.execute(
            """SELECT DISTINCT t.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c
               WHERE c.name IN ('user', 'nickname', 'username')"""
        ).fetchall()
    gone = {"servers"}
    for _ in tables:
        gone |= {table for table, parent, rule in keys if parent in gone and rule == "CASCADE"}
    assert tables - gone == {"preferences", "uptime", "sqlite_sequence"}
    assert {rule for _, _, rule in keys} == {"CASCADE", "SET NULL"}
    assert sorted(naming) == [("members",), ("preferences",)]


def test_a_new_or_current_database_needs_no_backup(path, tmp_path):
    migrate(path, tmp_path / "backups")
    assert version_of(path) == len(CURRENT)
    assert not (tmp_path / "backups").exists()


def test_a_migration_keeps_the_rows_and_a_backup_of_how_they_were(path, tmp_path, monkeypatch):
    before = dump(path)
    monkeypatch.setattr(schema, "migrations", lambda: [*CURRENT, ADD_A_COLUMN])
    migrate(path, tmp_path / "backups")
    with connected(path) as sql:
        assert sql.execute("SELECT id, motto FROM servers").fetchall() == [(7, "ahoy")]
    assert version_of(path) == len(CURRENT) + 1
    assert dump(tmp_path / "backups" / f"before-schema-{len(CURRENT) + 1}.db") == before


def test_a_migration_that_fails_changes_nothing_nor_do_those_before_it(path, tmp_path, monkeypatch):
    before = dump(path)
    failing = "DELETE FROM servers; DROP TABLE no_such_table;"
    monkeypatch.setattr(schema, "migrations", lambda: [*CURRENT, ADD_A_COLUMN, failing])
    with pytest.raises(UnusableDatabase, match=r"no_such_table\. Nothing in it was changed"):
        migrate(path, tmp_path / "backups")
    assert dump(path) == before


def test_without_its_backup_no_migration_is_made(path, tmp_path, monkeypatch):
    before = dump(path)
    (tmp_path / "backups").write_text("a file in the folder's place")
    monkeypatch.setattr(schema, "migrations", lambda: [*CURRENT, ADD_A_COLUMN])
    with pytest.raises(FileExistsError):
        migrate(path, tmp_path / "backups")
    assert dump(path) == before


def test_a_first_start_that_was_killed_half_way_is_made_again(tmp_path):
    (tmp_path / "live").mkdir()
    with connected(tmp_path / "live" / "seadragons.db") as sql:
        sql.executescript(f"PRAGMA cache_size = 1; BEGIN; {CURRENT[0]}")
        killed = shutil.copytree(tmp_path / "live", tmp_path / "killed")
    assert (killed / "seadragons.db-journal").exists()
    migrate(killed / "seadragons.db", tmp_path / "backups")
    assert version_of(killed / "seadragons.db") == len(CURRENT)


@pytest.mark.parametrize("killed", [False, True])
async def test_a_newer_database_is_refused_untouched_to_the_byte(path, tmp_path, killed):
    with connected(path) as sql:
        sql.execute(f"PRAGMA user_version = {len(CURRENT) + 1}")
        with_its_log = shutil.copytree(path.parent, tmp_path / "killed")
    folder = with_its_log if killed else path.parent

    def files():
        # The -shm file is only an index of the log, which any reader rebuilds.
        return {file.name: file.read_bytes() for file in folder.iterdir() if not file.name.endswith("-shm")}

    before = files()
    assert ("seadragons.db-wal" in before) == killed
    with pytest.raises(NewerDatabase):
        await Database(folder / path.name, folder / "backups").open()
    assert files() == before
