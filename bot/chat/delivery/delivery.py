"""Empties the outbox: at once, in order within a game, and with back-off when Discord refuses."""

from __future__ import annotations

import asyncio
import logging
import time
from collections import Counter
from itertools import takewhile

import aiohttp
import discord

from bot.chat.delivery.courier import Courier
from bot.chat.posts import calls_a_player
from bot.core.background import GameTasks
from bot.core.model import DAY, HOUR, MINUTE
from bot.core.model.changes import NUDGES, Change, Kind, Queued
from bot.core.model.table import Damaged, Table, Trouble
from bot.core.store import outbox
from bot.core.store.database import NotSaved
from bot.core.tables import posting
from bot.core.tables.tables import Tables

log = logging.getLogger(__name__)

QUICK_RETRIES = (0.5, 1, 2, 6)
"""Seconds between tries while Discord still knows the nonce. After these the sweep takes over."""
BACKLOG_AT_ONCE = 32
"""How many games the catch-up works on at a time. Fresh posts do not count against it."""
LONGEST_BACKLOG = 5
TURNS_TO_A_DIGEST = 7
TRIES_FOR_A_BAD_POST = 5
TRYING_AFTER_THE_END = 7 * DAY

_TROUBLES = {10003: Trouble.DELETED, 160005: Trouble.LOCKED, 50083: Trouble.LOCKED}


class Delivery:
    def __init__(self, client: discord.Client, tables: Tables) -> None:
        self._tables = tables
        self._database = tables.database
        self._courier = Courier(client, tables)
        self._tasks = GameTasks("posting", self._empty)
        self._backlog = GameTasks("catching up", self._work_off)
        self._unmarked: set[int] = set()
        """Posts that Discord took while the database would not let us note it."""
        self._rejections: Counter[int] = Counter()
        """By post: the failures that were its own fault, not the channel's or the network's."""
        self._trying: dict[int, float] = {}
        """By game: when its present try began."""
        tables.listeners.append(self._notice)

    def _notice(self, change: Change) -> None:
        if any(post.kind not in NUDGES for post in change.posts):
            self.send_now(change.table.id)

    @property
    def longest_try(self) -> float:
        """Seconds. Requests time out, so only something that hangs makes this grow for long."""
        return time.monotonic() - min(self._trying.values(), default=time.monotonic())

    def send_now(self, game: int) -> None:
        """Tries a game's posts even if they are backing off."""
        self._tasks.start(game)

    def catch_up(self) -> None:
        """Starts on all that is due: reminders, retries, and what a restart left."""
        self._backlog.start(0)

    async def close(self) -> None:
        await self._backlog.close()
        await self._tasks.close(grace=1.5)

    async def _work_off(self, _: int) -> None:
        tried: set[int] = set()
        mine: set[asyncio.Task[None]] = set()
        while True:
            due = await outbox.games_due(self._database, self._tables.now(), 8 * BACKLOG_AT_ONCE)
            games = [game for game in due if game not in tried]
            if not games:
                return
            for game in games:
                while len(mine) >= BACKLOG_AT_ONCE:
                    # A channel that hangs gives up its place after a moment.
                    done, mine = await asyncio.wait(mine, timeout=2, return_when=asyncio.FIRST_COMPLETED)
                    mine = mine if done else set()
                tried.add(game)
                if game not in self._tasks.running:
                    self._tasks.start(game)
                    mine.add(self._tasks.running[game])

    async def _empty(self, game: int) -> None:
        try:
            for pause in (0, *QUICK_RETRIES):
                await asyncio.sleep(pause)
                if await self._try(game):
                    return
        except Exception:
            log.exception("game %d: a post could not be made", game)
        await outbox.put_off(self._database, game, self._tables.now(), MINUTE // 2, 15 * MINUTE)

    async def _try(self, game: int) -> bool:
        """Sends the game's posts in order. False means that another try soon may do better."""
        while owed := await outbox.owed(self._database, game):
            table, queue = owed
            self._trying[game] = time.monotonic()
            try:
                await self._send_first(table, queue)
            except discord.HTTPException as error:
                log.warning("game %d: Discord refused a post: %s", game, error)
                if error.status >= 500 or error.status == 429:
                    return False
                if not await self._refused(table, queue[0], error):
                    return True
            except (aiohttp.ClientError, OSError, discord.RateLimited, NotSaved) as error:
                log.warning("game %d: a post is delayed: %r", game, error)
                return False
            except Exception as error:
                if isinstance(error, Damaged) or not await self._rejected(table, queue[0]):
                    raise
            finally:
                del self._trying[game]
        return True

    async def _send_first(self, table: Table, queue: list[Queued]) -> None:
        first, *rest = queue
        if first.id not in self._unmarked:
            last_call = not any(calls_a_player(table, later.post) for later in rest)
            posted = await self._courier.deliver(table, first, ping=last_call)
            self._unmarked.add(first.id)
            if posted and table.trouble:
                await self._tables.change(table.id, posting.mended, first.post.kind)
        # Folded before `first` is removed, so that no row is folded after it has been tried.
        turns = list(takewhile(lambda queued: queued.post.kind is Kind.TURN, rest))
        if len(turns) > (2 if first.post.kind is Kind.DIGEST else LONGEST_BACKLOG):
            await outbox.fold(self._database, turns[:-1][:TURNS_TO_A_DIGEST])
        await outbox.remove(self._database, table.id, first.id)
        self._unmarked.remove(first.id)
        del self._rejections[first.id]

    async def _rejected(self, table: Table, queued: Queued) -> bool:
        """Counts a failure against a post, and says whether that was its last."""
        self._rejections[queued.id] += 1
        if self._rejections[queued.id] < TRIES_FOR_A_BAD_POST:
            return False
        log.error("game %d: giving up on a %s post, so that later ones can go", table.id, queued.post.kind)
        await outbox.remove(self._database, table.id, queued.id)
        del self._rejections[queued.id]
        return True

    async def _refused(self, table: Table, queued: Queued, error: discord.HTTPException) -> bool:
        """Deals with a refusal that a quick retry won't mend. Says whether to go on with the next post."""
        trouble = _TROUBLES.get(error.code, Trouble.FORBIDDEN if error.status == 403 else None)
        if trouble is None and error.status != 401 and await self._rejected(table, queued):
            return True
        long_over = queued.failures and self._tables.now() - table.wait.moved > TRYING_AFTER_THE_END
        if not table.live and (trouble is Trouble.DELETED or long_over):
            log.warning("game %d: it is over, so its last posts are given up", table.id)
            await outbox.give_up(self._database, table.id)
            return False
        if trouble:
            await outbox.note_trouble(self._database, table.id, table.venue.channel, trouble)
        waits = (DAY, 30 * DAY) if trouble is Trouble.DELETED else (MINUTE, HOUR)
        await outbox.put_off(self._database, table.id, self._tables.now(), *waits)
        return False
