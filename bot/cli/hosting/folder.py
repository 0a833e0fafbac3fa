"""The data folder, which one process has at a time."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from bot.cli.hosting import CannotHost

LOCK_FILE = "seadragons.lock"
LOCK_PATIENCE = 1.0
"""Seconds. A health check may hold the lock for an instant."""


def unwritable(folder: Path, error: OSError) -> CannotHost:
    cause = "a file is in the way" if isinstance(error, FileExistsError) else error.strerror or error
    return CannotHost(
        f"Can't write to {error.filename or folder}: {cause}.\n"
        "Check that the disk has room and that this user owns the data folder and all in it, "
        "or set SEADRAGONS_DATA to another folder."
    )


def check_writable(folder: Path) -> None:
    """SQLite opens a read-only file without complaint, and would fail at the first move."""
    if folder.is_file():
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(folder))
    for path in (folder, folder / LOCK_FILE, *folder.glob("seadragons.db*")):
        if not os.access(path, os.W_OK) and path.exists():
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Makes the folder and locks it. The system frees the lock when the process ends, however it ends."""
    lock = FileLock(folder / LOCK_FILE)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        check_writable(folder)
        lock.acquire(timeout=LOCK_PATIENCE)
    except Timeout:
        raise CannotHost(
            f"Another seadragons is already running on the data in {folder}. Stop it first."
        ) from None
    except OSError as error:
        raise unwritable(folder, error) from None
    try:
        yield
    finally:
        lock.release()


def is_claimed(folder: Path) -> bool:
    try:
        with FileLock(folder / LOCK_FILE, timeout=0):
            return False
    except Timeout:
        return True


def replace_text(path: Path, text: str) -> None:
    """A reader, or the next start after a crash, finds the old text or the new and never a part."""
    draft = path.with_suffix(".new")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)
