"""The once-a-minute round that picks up whatever has fallen due."""

import asyncio
import logging
import time
from collections.abc import Callable

from bot.core.model import DAY, MINUTE, NotSaved
from bot.core.outbox import Outbox
from bot.core.store import loading, servers
from bot.core.store.daily import Daily
from bot.core.store.database import Database
from bot.core.tables import timers
from bot.core.tables.tables import Tables

log = logging.getLogger(__name__)

KEEP_AFTER_REMOVAL = 30 * DAY
LONGEST_GAP = 5 * MINUTE
WAKE_BATCH = 100


class Sweep:
    def __init__(self, database: Database, tables: Tables, outbox: Outbox) -> None:
        self._database = database
        self._tables = tables
        self._outbox = outbox
        self._daily = Daily(database)
        self.is_present: Callable[[int], bool] = lambda server: False
        """Whether the bot is in a server just now. The client sets this."""
        self._unreadable: dict[int, int] = {}
        """By game: when to try it again."""
        self._after_outage = True
        self._rested = time.time()
        self._lock = asyncio.Lock()
        self.last_whole_round: float | None = None
        """By `time.monotonic`."""

    def missed(self) -> None:
        """The bot is cut off from Discord. Until the next round, time counts as downtime."""
        self._after_outage = True

    async def run(self) -> None:
        """Never raises, and a chore that fails keeps no other from running."""
        async with self._lock:
            # A machine that was asleep never saw its gateway go. Only its own clock tells of the gap.
            if time.time() - self._rested > LONGEST_GAP:
                self.missed()
            whole = True
            for chore in (self._note_uptime, self._wake_tables, self._erase, self._back_up):
                try:
                    await chore()
                except Exception:
                    log.exception("the sweep failed in %s; it tries again in a minute", chore.__name__)
                    whole = whole and chore == self._back_up
            self._rested = time.time()
            if whole:
                self.last_whole_round = time.monotonic()

    async def _note_uptime(self) -> None:
        # If this can't be saved, nor can a move, so that time is downtime too.
        now, outage, self._after_outage = self._tables.now(), self._after_outage, True
        self._tables.downtime = await servers.note_uptime(self._database, now, after_outage=outage)
        self._after_outage = False

    async def _wake_tables(self) -> None:
        """Ticks each table whose time has come. One that fails holds up no other."""
        self._outbox.catch_up()
        if self._after_outage:  # The outage, not yet noted, would count as the players' idleness.
            return
        now = self._tables.now()
        games = [g for g in await loading.to_wake(self._database, now) if self._unreadable.get(g, 0) <= now]
        for count, game in enumerate(games, 1):
            try:
                await self._tables.change(game, timers.tick)
            except NotSaved:
                raise
            except Exception:
                log.exception("game %d can't be read; its players can cancel it", game)
                self._unreadable[game] = now + DAY
            if count % WAKE_BATCH == 0 or count == len(games):
                self._outbox.catch_up()

    async def _erase(self) -> None:
        for server in await servers.removed_before(self._database, self._tables.now() - KEEP_AFTER_REMOVAL):
            if self.is_present(server):
                await servers.note_arrival(self._database, server)
            else:
                await servers.erase(self._database, server)
                await self._database.scrub()
                log.info("erased the data of server %d, 30 days after it removed the bot", server)
        if not self._database.scrubbed:
            await self._database.scrub()

    async def _back_up(self) -> None:
        await self._daily.run(self._tables.clock().date())
