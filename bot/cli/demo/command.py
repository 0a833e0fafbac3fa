"""Trying the bot in a browser."""

import logging
import sys
from importlib.util import find_spec
from typing import Annotated

import typer

from bot.cli.files import fail
from bot.cli.hosting import CannotHost
from bot.cli.language import Language
from bot.cli.output import printing

_PYTHON, _BIN = ("py", ".venv\\Scripts\\") if sys.platform == "win32" else ("python3", ".venv/bin/")
NEEDS_EXTRA = f"""\
The demo needs the `demo` extra, which a hosted bot does without. In the folder of the source, run:
  {_PYTHON} -m venv .venv
  {_BIN}pip install ".[demo]" -c constraints.txt
  {_BIN}seadragons demo
or let `make demo` do it."""


def demo(
    language: Language = "en",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, metavar="N", help="By default, any that is free.")
    ] = None,
) -> None:
    """Play in a browser, on a simulated Discord. It needs no token and keeps nothing."""
    if find_spec("simcord") is None:
        fail(NEEDS_EXTRA)

    from bot.cli.hosting.stopping import on_signal, run_until_stopped

    on_signal(sys.exit)

    from bot.cli.demo.stage import show
    from bot.cli.hosting.logs import start_logging
    from bot.text.catalogues import words_in

    def announce(address: str) -> None:
        words = words_in(language)
        with printing():
            print(words("demo-open"), address, words("demo-stop"), sep="\n\n")

    start_logging(level=logging.WARNING)
    try:
        run_until_stopped(show(language, port, announce))
    except CannotHost as error:
        fail(str(error))
