"""Copies of the database, safe to take while the bot runs.

The bot's own copies are ordered by their files' times, which it keeps in the order of their making. The date
in a name is only what the clock said.
"""

import os
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from bot.core.store.files import check, drafting, explained, look_into

DAILY_KEPT = 7
DAILIES = "daily-????-??-??.db"
OTHERS = ("before-schema-*", "before-restore-*", "daily-*.partial*")
COARSEST_TIME = 2
"""Seconds between two times that every file system tells apart."""


def back_up(database: Path, target: Path) -> None:
    """Writes a consistent copy in one file. The target appears only once it is whole and checked."""
    with (
        drafting(target) as draft,
        explained(database),
        look_into(database) as source,
        closing(sqlite3.connect(draft)) as copy,
    ):
        source.backup(copy)
        copy.execute("PRAGMA journal_mode=DELETE")
        check(copy, database)  # Or a week of damaged copies would push out the last good one.
        copy.execute("VACUUM")  # The unused parts of pages can hold scraps of erased rows.


def _oldest_first(folder: Path, *patterns: str) -> list[Path]:
    found = (path for pattern in patterns for path in folder.glob(pattern))
    return sorted(found, key=lambda path: (path.stat().st_mtime, path.name))


def mark_newest(copy: Path) -> None:
    """Dates the bot's other copies before this one, if a wrong clock has made any of them look later."""
    latest = copy.stat().st_mtime
    for other in reversed(_oldest_first(copy.parent, DAILIES, *OTHERS)):
        if other != copy:
            made = other.stat().st_mtime
            if made >= latest:
                made = latest - COARSEST_TIME
                os.utime(other, (made, made))
            latest = made


def daily_backup(folder: Path, day: date) -> Path:
    return folder / f"daily-{day.isoformat()}.db"


def dailies(folder: Path) -> list[Path]:
    """The oldest first."""
    return _oldest_first(folder, DAILIES)


def is_due(folder: Path, day: date) -> bool:
    """A file with the day's name is not enough: a clock that was ahead may have made it days ago."""
    return dailies(folder)[-1:] != [daily_backup(folder, day)]


def back_up_daily(database: Path, folder: Path, day: date) -> None:
    back_up(database, daily_backup(folder, day))
    mark_newest(daily_backup(folder, day))
    made = dailies(folder)
    if len(made) > DAILY_KEPT:
        # The bot's other copies go too, as they would keep erased users for ever.
        copies = _oldest_first(folder, DAILIES, *OTHERS)
        for old in copies[: copies.index(made[-DAILY_KEPT])]:
            old.unlink()
