"""Empties the outbox: at once, in order within a game, and with back-off when Discord refuses."""

import asyncio
import logging
import time
from functools import partial

import discord

from bot.chat.codes import NETWORK_ERRORS, Cause, cause_of
from bot.chat.delivery.courier import Courier
from bot.chat.delivery.requests import Requests
from bot.chat.posts import calls_a_player
from bot.core.background import GameTasks
from bot.core.core import Core
from bot.core.model import Damaged, NotSaved, Queued, Table, Trouble

log = logging.getLogger(__name__)

QUICK_RETRIES = (0.5, 1, 2, 6)
"""Seconds between tries while Discord still knows the nonce. After these the sweep takes over."""
BACKLOG_AT_ONCE = 32
"""How many games the catch-up works on at a time. Fresh posts do not count against it."""

_TROUBLES = {
    Cause.BARRED: Trouble.BARRED,
    Cause.PERMISSION: Trouble.FORBIDDEN,
    Cause.NO_ACCESS: Trouble.FORBIDDEN,
    Cause.ARCHIVED: Trouble.LOCKED,  # A post reopens any other.
    Cause.LOCKED: Trouble.LOCKED,
    Cause.THREADS_FULL: Trouble.CROWDED,
    Cause.NO_SERVER: Trouble.ABSENT,
    Cause.NO_CHANNEL: Trouble.DELETED,
}
"""What holds up all of a game's posts. Any other refusal is the fault of the one post."""


class Delivery:
    def __init__(self, client: discord.Client, core: Core) -> None:
        self._client = client
        self._outbox = core.outbox
        self.requests = Requests(client)
        self._courier = Courier(client, core, self.requests)
        core.membership.has_left = self.requests.has_left
        self._tasks = GameTasks("posting", self._empty)
        self._backlog = GameTasks("catching up", self._work_off)
        self._trying: dict[int, float] = {}
        """By game: when its present try began."""
        core.outbox.send_now, core.outbox.catch_up = self._tasks.start, lambda: self._backlog.start(0)

    @property
    def longest_try(self) -> float:
        """Seconds. Requests time out, so only something that hangs makes this grow for long."""
        return time.monotonic() - min(self._trying.values(), default=time.monotonic())

    async def close(self) -> None:
        await self._backlog.close()
        await self._tasks.close(grace=1.5)

    async def _work_off(self, _: int) -> None:
        tried: set[int] = set()
        mine: set[asyncio.Task[None]] = set()
        while True:
            due = await self._outbox.games_due(8 * BACKLOG_AT_ONCE)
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
        await self._outbox.delayed(game)

    async def _try(self, game: int) -> bool:
        """Sends the game's posts in order. False means that another try soon may do better."""
        while owed := await self._outbox.owed(game):
            table, queue = owed
            self._trying[game] = time.monotonic()
            try:
                last_call = not any(calls_a_player(table, later.post) for later in queue[1:])
                send = partial(self._courier.deliver, table, queue[0], ping=last_call)
                await self._outbox.send_first(table, queue, send)
            except discord.HTTPException as error:
                log.warning("game %d: Discord refused a post: %s", game, error)
                if (cause := cause_of(error)) is Cause.BUSY:
                    return False
                if not await self._refused(table, queue[0], cause):
                    return True
            except (*NETWORK_ERRORS, NotSaved) as error:
                log.warning("game %d: a post is delayed: %r", game, error)
                return False
            except Exception as error:
                if isinstance(error, Damaged) or not await self._outbox.rejected(table, queue[0]):
                    raise
            finally:
                del self._trying[game]
        return True

    async def _refused(self, table: Table, queued: Queued, cause: Cause) -> bool:
        """Deals with a refusal that a quick retry won't mend. Says whether to go on with the next post."""
        trouble = _TROUBLES.get(cause)
        if cause is Cause.NO_ACCESS and self._client.get_guild(table.venue.server) is None:
            trouble = Trouble.ABSENT
        elif cause is Cause.NO_ACCESS and table.venue.thread:
            trouble = Trouble.HIDDEN
        if trouble is None and await self._outbox.rejected(table, queued):
            return True
        await self._outbox.refused(table, queued, trouble)
        return False
