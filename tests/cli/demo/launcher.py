"""Starts `seadragons demo` with the same deals, and at the same hour of the same day, on every run."""

import sys
from datetime import UTC, datetime
from random import Random
from unittest.mock import patch

START = datetime(2026, 3, 2, 12, tzinfo=UTC)

if __name__ == "__main__":  # The workers load this file too.
    from bot.cli import main
    from bot.cli.demo.client import DemoBot

    now, ahead = DemoBot.now, START - datetime.now(UTC)
    with (
        patch.object(DemoBot, "now", lambda bot: now(bot) + ahead),
        patch("bot.core.tables.tables.SystemRandom", lambda: Random(1)),
    ):
        sys.argv.insert(1, "demo")
        main()
