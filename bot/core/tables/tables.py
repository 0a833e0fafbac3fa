"""The one path by which tables change: lock, load, decide, save, tell."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import datetime
from random import Random, SystemRandom
from typing import Concatenate, ParamSpec
from weakref import WeakValueDictionary

from bot.core.model import Asker, Change, Options, Policy, Refusal, Seat, Status, Table, Venue, Wait
from bot.core.store import loading, saving
from bot.core.store.database import Database
from bot.core.tables import lobby, seats, timers
from bot.core.tables.results import rate
from bot.core.tables.timers import Moment

log = logging.getLogger(__name__)

P = ParamSpec("P")
Clock = Callable[[], datetime]
Act = Callable[Concatenate[Table, Moment, Asker, P], Change]


class Tables:
    def __init__(self, database: Database, clock: Clock, most_to_a_server: int) -> None:
        self._database = database
        self.clock = clock
        self.most_to_a_server = most_to_a_server
        self.rng: Random = SystemRandom()
        self.downtime = 0
        self.listeners: list[Callable[[Change], None]] = []
        """Told of each change once it is saved."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def now(self) -> int:
        return int(self.clock().timestamp())

    def moment(self) -> Moment:
        return Moment(self.now(), self.downtime)

    def _lock(self, game: int) -> asyncio.Lock:
        return self._locks.setdefault(game, asyncio.Lock())

    async def change(
        self,
        game: int,
        happening: Callable[Concatenate[Table, Moment, P], Change],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        """Applies a happening and returns the table once that is on disk."""
        return await self._change(game, None, lambda table, moment: happening(table, moment, *args, **kwargs))

    async def act(self, game: int, asker: Asker, act: Act[P], /, *args: P.args, **kwargs: P.kwargs) -> Table:
        """Like `change`, for something that a person does."""
        return await self._change(game, asker, lambda t, moment: act(t, moment, asker, *args, **kwargs))

    async def discard(self, game: int, asker: Asker) -> None:
        await self._change(game, asker, lambda t, moment: seats.discard(t, moment, asker), loading.remains)

    async def _change(
        self,
        game: int,
        asker: Asker | None,
        decide: Callable[[Table, Moment], Change],
        load: Callable[[Database, int], Awaitable[Table | None]] = loading.by_id,
    ) -> Table:
        async with self._lock(game):
            old, moment = await load(self._database, game), self.moment()
            if old is None:
                raise Refusal("unknown-game")
            change = decide(asker.admitted(old) if asker else old, moment)
            wake_at = timers.due(change.table, moment).first
            await saving.save(self._database, old, change, asker, now=moment.now, wake_at=wake_at, rate=rate)
        if (change.table.status, change.table.turn) != (old.status, old.turn):
            log.info("game %d: %s, %d turns played", game, change.table.status, change.table.turn)
        for listener in self.listeners:
            listener(change)
        return change.table

    async def check_room(self, server: int) -> None:
        await saving.check_room(self._database, server, self.most_to_a_server)

    async def open_lobby(
        self,
        venue: Venue,
        options: Options,
        seated: tuple[Seat, ...],
        policy: Policy = Policy(),
        rematch_of: int | None = None,
    ) -> Table:
        now = self.now()
        table = Table(0, venue, options, Status.LOBBY, seated, Wait(now, now), policy, rematch_of=rematch_of)
        wake_at = timers.due(table, self.moment()).first
        return await saving.create(self._database, table, now, wake_at, self.most_to_a_server)

    async def rematch(self, old: Table, asker: Asker) -> tuple[Table, bool]:
        """Seats a player in the game's one rematch. Also says whether they were the first to ask."""
        if asker.person not in old.owners or old.status is not Status.FINISHED:
            raise Refusal("not-seated")
        async with self._lock(old.id):
            if existing := await loading.rematch_of(self._database, old.id):
                if existing.status is not Status.LOBBY:
                    raise Refusal("rematch-started")
                return await self.act(existing.id, asker, lobby.join), False
            seated = Seat(asker.person), *(seat for seat in old.seats if seat.computer and not seat.owner)
            return await self.open_lobby(old.venue, old.options, seated, rematch_of=old.id), True
