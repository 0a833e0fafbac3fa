"""Keeps the bot's requests under Discord's limits, which discord.py only reacts to."""

import asyncio
import time

PER_SECOND = 42
BURST = 6
"""With PER_SECOND, at most 48 requests in any one second. Discord allows 50."""
RESERVE = 3
"""Reminders leave this much of the burst, so that a turn post need not wait for them."""
REFUSAL_COST = 3
"""Discord bans an address after 10,000 refusals in ten minutes. This allows about 6,300."""


class Pacer:
    """A token bucket with a fast lane."""

    def __init__(self) -> None:
        self._tokens = float(BURST)
        self._filled = time.monotonic()
        self._lanes = {True: asyncio.Lock(), False: asyncio.Lock()}

    async def turn(self, *, urgent: bool) -> None:
        needed = 1 if urgent else 1 + RESERVE
        async with self._lanes[urgent]:
            while (short := needed - self._refill()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(short / PER_SECOND + 0.001)
            self._tokens -= 1

    def refused(self) -> None:
        self._tokens -= REFUSAL_COST

    def _refill(self) -> float:
        now = time.monotonic()
        self._tokens = min(BURST, self._tokens + max(0, now - self._filled) * PER_SECOND)
        self._filled = now
        return self._tokens
