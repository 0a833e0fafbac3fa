"""The workers in which the computer thinks."""

from collections.abc import Callable, Hashable
from functools import partial
from random import Random
from typing import TypeVar

from bot.workers.pool import Pool
from engine import Action, View
from engine.computer import Level, decide

T = TypeVar("T")


class Thinkers:
    """Each job has an owner, usually a member's id. Owners take turns, however many jobs each has."""

    def __init__(self) -> None:
        # Answering players and drawing for them come first.
        self._turns = Pool("a computer player's worker", 2, niceness=8, deadline=60, idle=2 * 60)
        # A process of its own, so that no turn ever waits for it, and the last to get processor time.
        self._background = Pool("the worker that reviews games", 1, niceness=19, deadline=5 * 60, idle=60)

    async def decide(self, view: View, level: Level, seed: int, *, owner: Hashable) -> Action:
        return await self.run(partial(decide, view, level, Random(seed)), owner=owner)

    async def run(self, job: Callable[[], T], *, owner: Hashable, background: bool = False) -> T:
        """A background job never delays a game's turn. Keep it short: owners take turns between jobs."""
        return await (self._background if background else self._turns).run(job, owner=owner)

    def close(self) -> None:
        self._turns.close()
        self._background.close()
