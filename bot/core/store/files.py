"""Looks at a database file, and tells the host what is wrong with it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote


class UnusableDatabase(Exception):
    """Its text names the file and the cause."""


class CorruptDatabase(UnusableDatabase):
    def __init__(self, path: Path, cause: object) -> None:
        super().__init__(f"{path} is damaged, or is not a seadragons database ({cause}).")


def beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def may_overwrite(path: Path) -> bool:
    """Whether the file is empty or a database, as an earlier backup is, rather than a slip of the hand."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(16) in (b"", b"SQLite format 3\0")


def look_into(path: Path) -> closing[sqlite3.Connection]:
    """Opens a database that exists, and changes nothing that was committed to it.

    A writer would fold the write-ahead log into the file on closing. Without one, it takes a writer to roll
    back a transaction that a crash cut short.
    """
    mode = "ro" if beside(path, "-wal").exists() else "rw"
    return closing(sqlite3.connect(f"file:{quote(os.fsencode(path.resolve()))}?mode={mode}", uri=True))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns SQLite's errors into ones that say what to do."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise CorruptDatabase(path, error) from error
        step = (
            "Close the other program that has it open."
            if code == sqlite3.SQLITE_BUSY
            else "Check that the disk has room, and that this user may write to the file and its folder."
        )
        raise UnusableDatabase(f"Can't use {path}: {error}. {step}") from error
