"""How often one user may call on the bot."""

import time

from cachetools import TTLCache

from bot.tables.refusals import Refusal

TAPS_TO_A_COMMAND = 3
"""Buttons, menus and autocomplete may come this much faster than commands: each key typed is one."""


class Allowance:
    def __init__(self, commands_per_minute: int) -> None:
        self._most = {"command": commands_per_minute, "tap": commands_per_minute * TAPS_TO_A_COMMAND}
        # Each count lasts for a minute from the first call in it.
        self._used: TTLCache[tuple[int, str], list[int]] = TTLCache(50_000, 60, lambda: time.monotonic())

    def spend(self, user: int, *, command: bool, cost: int = 1) -> None:
        kind = "command" if command else "tap"
        used = self._used.setdefault((user, kind), [0])
        if used[0] >= self._most[kind]:
            raise Refusal("too-fast")
        used[0] += cost
