"""Opens the files that commands are given, and stops with one clear line when it can't."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import typer

from engine import Record, RecordError, SetError, read_record
from engine.record import MAX_RECORD_BYTES


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    raise typer.Exit(1)


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turns trouble with a file into a line that names it, and exit status 1."""
    try:
        yield
    except (RecordError, SetError) as error:
        fail(f"{path}: {error}")
    except OSError as error:
        fail(f"{path}: {error.strerror or error}")


def open_record(path: Path) -> Record:
    """Call this within `blaming(path)`."""
    with path.open("rb") as file:
        return read_record(file.read(MAX_RECORD_BYTES + 1))
