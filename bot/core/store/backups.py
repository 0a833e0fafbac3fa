"""Copies of the database, safe to take while the bot runs."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from bot.core.store.files import CorruptDatabase, beside, explained, look_into

DAILY_KEPT = 7


def back_up(database: Path, target: Path) -> None:
    """Writes a consistent copy in one file. The target appears only once it is whole and checked."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = beside(target, ".partial")
    partial.write_bytes(b"")
    try:
        with explained(database), look_into(database) as source, closing(sqlite3.connect(partial)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            # Or a week of damaged copies would push out the last good one.
            (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
        if verdict != "ok":
            raise CorruptDatabase(database, verdict.splitlines()[-1])
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def daily_backup(folder: Path, day: date) -> Path:
    return folder / f"daily-{day.isoformat()}.db"


def dailies(folder: Path) -> list[Path]:
    """The oldest first."""
    return sorted(folder.glob("daily-????-??-??.db"))


def back_up_daily(database: Path, folder: Path, day: date) -> None:
    back_up(database, daily_backup(folder, day))
    made = dailies(folder)
    if len(made) <= DAILY_KEPT:
        return
    for old in made[:-DAILY_KEPT]:
        old.unlink()
    # The bot's other copies would otherwise keep erased users for ever.
    oldest_kept = made[-DAILY_KEPT].stat().st_mtime
    for pattern in ("before-schema-*", "before-restore-*", "daily-*.partial*"):
        for copy in folder.glob(pattern):
            if copy.stat().st_mtime < oldest_kept:
                copy.unlink()
