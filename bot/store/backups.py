"""Copies of the database, safe to take while the bot runs."""

import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

DAILY_KEPT = 7


def back_up(database: Path, target: Path) -> None:
    """Writes a consistent copy. The target appears only once it is whole."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(target.name + ".partial")
    partial.unlink(missing_ok=True)
    try:
        with (
            closing(sqlite3.connect(f"{database.resolve().as_uri()}?mode=rw", uri=True)) as source,
            closing(sqlite3.connect(partial)) as copy,
        ):
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def daily_backup(folder: Path, day: date) -> Path:
    return folder / f"daily-{day.isoformat()}.db"


def back_up_daily(database: Path, folder: Path, day: date) -> None:
    back_up(database, daily_backup(folder, day))
    dailies = sorted(folder.glob("daily-*.db"))
    for old in dailies[:-DAILY_KEPT]:
        old.unlink()
    if len(dailies) > DAILY_KEPT:
        # A copy from before an upgrade would otherwise keep erased users for ever.
        oldest_kept = dailies[-DAILY_KEPT].stat().st_mtime
        for copy in folder.glob("before-schema-*.db"):
            if copy.stat().st_mtime < oldest_kept:
                copy.unlink()
