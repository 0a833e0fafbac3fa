"""Puts a backup in the database's place. The bot must not be running."""

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

from bot.core.store.backups import back_up
from bot.core.store.files import CorruptDatabase, beside, explained, look_into
from bot.core.store.schema import version_of


def restore(backup: Path, database: Path, backups: Path, now: datetime) -> Path | None:
    """Returns where the replaced database is kept, if there was one. A bad backup changes nothing."""
    if not version_of(backup):
        raise CorruptDatabase(backup, "it is empty")
    staged, kept = beside(database, ".restoring"), None
    try:
        back_up(backup, staged)
        if database.exists():
            names = (backups / f"before-restore-{now.date()}-{number}.db" for number in count(1))
            kept = next(name for name in names if not name.exists())
            _keep(database, kept, staged)
        # SQLite would replay the old database's log into the new one.
        for ending in ("-wal", "-shm", "-journal"):
            beside(database, ending).unlink(missing_ok=True)
        staged.replace(database)
    finally:
        staged.unlink(missing_ok=True)
    return kept


def _keep(database: Path, kept: Path, staged: Path) -> None:
    try:
        back_up(database, kept)
        with explained(kept), look_into(kept) as old:
            last_game = old.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = 'games'").fetchone()[0]
    except CorruptDatabase:
        for ending in ("", "-wal"):
            if beside(database, ending).exists():
                shutil.copyfile(beside(database, ending), beside(kept, ending))
        return
    # The buttons of games begun since the backup are still in their channels, and must reach no new game.
    with explained(staged), closing(sqlite3.connect(staged)) as new, new:
        (last_restored,) = new.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = 'games'").fetchone()
        new.execute("DELETE FROM sqlite_sequence WHERE name = 'games'")
        new.execute(
            "INSERT INTO sqlite_sequence VALUES ('games', ?)", (max(last_game or 0, last_restored or 0),)
        )
