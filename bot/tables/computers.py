"""Makes the computer's turns, thinking in worker processes."""

from __future__ import annotations

import asyncio
import logging
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress

from bot import worker
from bot.errands import Errands
from bot.model.changes import Change
from bot.model.table import Status, Table
from bot.store import loading
from bot.tables import turns
from bot.tables.refusals import Stale
from bot.tables.tables import Tables
from engine import View
from engine.actions import Action
from engine.computer import Level

log = logging.getLogger(__name__)

WORKERS = 2
TRIES = 3


def _level_due(table: Table) -> Level | None:
    return table.seats[table.mover].computer if table.status is Status.PLAYING else None


class Computers:
    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._pool: ProcessPoolExecutor | None = None
        self._errands = Errands("the computer's turn", self._play)
        tables.listeners.append(self._notice)

    def _notice(self, change: Change) -> None:
        if _level_due(change.table):
            self._errands.start(change.table.id)

    async def _play(self, game: int) -> None:
        """Makes one decision, outside the game's lock. Saving it brings us back here if another is due."""
        table = await loading.by_id(self._tables.database, game)
        if table and (level := _level_due(table)):
            action = await self._think(table.view(table.mover), level)
            with suppress(Stale):
                await self._tables.change(game, turns.computer_move, action, table.revision)

    async def _think(self, view: View, level: Level) -> Action:
        seed = self._tables.rng.getrandbits(64)
        for _ in range(TRIES):
            # Spawned, never forked: a forked worker would inherit the process lock and the sockets.
            pool = self._pool = self._pool or ProcessPoolExecutor(
                WORKERS, multiprocessing.get_context("spawn"), worker.live_with_parent
            )
            try:
                return await asyncio.get_running_loop().run_in_executor(pool, worker.think, view, level, seed)
            except BrokenProcessPool:
                log.warning("a computer player's worker died; starting another")
                pool.shutdown(wait=False)
                if self._pool is pool:
                    self._pool = None
        raise BrokenProcessPool("the workers keep dying; the next sweep tries again")

    async def close(self) -> None:
        await self._errands.close()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
