"""The posts that are owed, and what becomes of each try to send one."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import takewhile
from weakref import WeakValueDictionary

from bot.core.model import (
    DAY,
    HOUR,
    MINUTE,
    NUDGES,
    Asker,
    Change,
    Damaged,
    Kind,
    Notice,
    Person,
    Queued,
    Table,
    Trouble,
)
from bot.core.store import loading, members, outbox
from bot.core.store.database import Database
from bot.core.tables import posting
from bot.core.tables.tables import Tables

log = logging.getLogger(__name__)

LONGEST_BACKLOG = 5
TURNS_TO_A_DIGEST = 7
TRIES_FOR_A_BAD_POST = 5
TRYING_AFTER_THE_END = 7 * DAY
DM_GAP = 20 * HOUR
"""One DM a day, with room for a short day and a late sweep."""


class Outbox:
    def __init__(self, database: Database, tables: Tables) -> None:
        self._database = database
        self._tables = tables
        self.send_now: Callable[[int], None] = lambda game: None
        """Tries a game's posts even if they are backing off. Whoever delivers them sets this."""
        self.catch_up: Callable[[], None] = lambda: None
        """Likewise, for all that is due."""
        self._unmarked: set[int] = set()
        """Posts that were taken while the database would not let us note it."""
        self._rejections: Counter[int] = Counter()
        """By post: the failures that were its own fault, not the channel's or the network's."""
        self._dm_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        tables.listeners.append(self._notice)

    def _notice(self, change: Change, asker: Asker | None) -> None:
        # A notice whose button was pressed is brought up to date by the answer to that press.
        stale = [n for n in change.table.stale_notices if not asker or n.message != asker.pressed]
        if stale or any(post.kind not in NUDGES for post in change.posts):
            self.send_now(change.table.id)

    async def shown(self, game: int, notice: Notice, *, closed: bool) -> None:
        await self._tables.change(game, posting.shown, notice, closed=closed)

    async def games_due(self, limit: int) -> list[int]:
        return await outbox.games_due(self._database, self._tables.now(), limit)

    async def owed(self, game: int) -> tuple[Table, list[Queued]] | None:
        return await outbox.owed(self._database, game)

    async def still_owed(self, queued: Queued) -> bool:
        return await outbox.still_owed(self._database, queued.id)

    async def send_first(
        self, table: Table, queue: list[Queued], send: Callable[[], Awaitable[bool]]
    ) -> None:
        """Sends a post once, and strikes it off. `send` says whether it went to the game's channel."""
        first, *rest = queue
        if first.id not in self._unmarked:
            posted = await send()
            self._unmarked.add(first.id)
            if posted or (not rest and table.trouble is not Trouble.DELETED):
                await self._unblock(table, told=not posted or first.post.kind in (*NUDGES, Kind.WARNING))
        # Folded before `first` is removed, so that no row is folded after it has been tried.
        turns = list(takewhile(lambda queued: queued.post.kind is Kind.TURN, rest))
        if len(turns) > (2 if first.post.kind is Kind.DIGEST else LONGEST_BACKLOG):
            await outbox.fold(self._database, turns[:-1][:TURNS_TO_A_DIGEST])
        await outbox.remove(self._database, table.id, first.id)
        self._unmarked.remove(first.id)
        del self._rejections[first.id]

    async def _unblock(self, table: Table, *, told: bool) -> None:
        if table.trouble or table.wait.blocked:
            await self._tables.change(table.id, posting.mended, told=told)

    async def dm_once(self, person: Person, send: Callable[[], Awaitable[bool]]) -> bool:
        """Whether the day's one reminder by DM arrived. It is sent now, if it has not been tried."""
        async with self._dm_locks.setdefault(person.id, asyncio.Lock()):
            now = self._tables.now()
            arrived = await members.last_dm(self._database, person.id, since=now - DM_GAP)
            if arrived is None:
                arrived = await send()
                await members.note_dm(self._database, person.id, now, arrived=arrived)
        return arrived

    async def rejected(self, table: Table, queued: Queued) -> bool:
        """Counts a failure against a post, and says whether that was its last."""
        self._rejections[queued.id] += 1
        if self._rejections[queued.id] < TRIES_FOR_A_BAD_POST:
            return False
        log.error("game %d: giving up on a %s post, so that later ones can go", table.id, queued.post.kind)
        await outbox.remove(self._database, table.id, queued.id)
        del self._rejections[queued.id]
        await self._unblock(table, told=True)
        return True

    async def delayed(self, game: int) -> None:
        await outbox.put_off(self._database, game, self._tables.now(), MINUTE // 2, 15 * MINUTE)
        with suppress(Damaged):
            if table := await loading.by_id(self._database, game):
                await self._tables.change(game, posting.troubled, table.venue.channel, None)

    async def refused(self, table: Table, queued: Queued, trouble: Trouble | None) -> None:
        """For a refusal that a quick retry won't mend."""
        long_over = queued.failures and self._tables.now() - table.wait.moved > TRYING_AFTER_THE_END
        if not table.live and (trouble is Trouble.DELETED or long_over):
            log.warning("game %d: it is over, so its last posts are given up", table.id)
            await self._tables.change(table.id, posting.give_up)
            return
        await self._tables.change(table.id, posting.troubled, table.venue.channel, trouble)
        waits = (DAY, 30 * DAY) if trouble is Trouble.DELETED else (MINUTE, HOUR)
        await outbox.put_off(self._database, table.id, self._tables.now(), *waits)

    async def channel_deleted(self, channel: int) -> None:
        with suppress(Damaged):
            if (table := await loading.in_channel(self._database, channel)) and table.live:
                await self._tables.change(table.id, posting.troubled, channel, Trouble.DELETED)
