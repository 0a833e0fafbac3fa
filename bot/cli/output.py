"""Printing that survives a console without Polish letters and a reader that stops early."""

import errno
import io
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

import typer

from bot.cli.files import fail


@contextmanager
def printing() -> Iterator[None]:
    """Keep `blaming` inside this and away from the prints, or it blames a file for the pipe."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # ASCII is what Python assumes when no locale is set, and the terminal is UTF-8 all the same.
        encoding = "utf-8" if sys.stdout.encoding == "ascii" else None
        sys.stdout.reconfigure(encoding=encoding, errors="replace")
    try:
        yield
        sys.stdout.flush()
    except OSError as error:
        # Python flushes once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a closed pipe as EINVAL.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise typer.Exit(1) from None
        fail(f"cannot print: {error.strerror or error}")


def plain(text: str) -> str:
    """Somebody's text on one line, with nothing in it that a terminal would obey."""
    return "".join("?" if unicodedata.category(c) in ("Cc", "Cs") else c for c in " ".join(text.split()))
