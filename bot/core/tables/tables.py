"""The one path by which tables change: lock, load, decide, save, tell."""

import asyncio
import logging
import math
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from random import Random, SystemRandom
from typing import Concatenate, ParamSpec
from weakref import WeakValueDictionary

from cachetools import TTLCache

from bot.core.model import (
    HOLDS,
    MINUTE,
    Asker,
    Change,
    Damaged,
    Options,
    Person,
    Policy,
    Refusal,
    Seat,
    Status,
    Table,
    Venue,
    Wait,
)
from bot.core.model.asker import take_ticket
from bot.core.store import loading, members, saving
from bot.core.store import practice as practice_store
from bot.core.store.database import Database
from bot.core.store.saving import Decided, Limits
from bot.core.tables import lobby, motions, practice, seats
from bot.core.tables.results import rate
from bot.core.tables.ticking import settled
from bot.core.tables.waits import healed

log = logging.getLogger(__name__)

P = ParamSpec("P")
Clock = Callable[[], datetime]
Act = Callable[Concatenate[Table, int, Asker, P], Change]


class Tables:
    def __init__(self, database: Database, clock: Clock, limits: Limits) -> None:
        self._database = database
        self.clock = clock
        self.limits = limits
        self.rng: Random = SystemRandom()
        self.listeners: list[Callable[[Change, Asker | None], None]] = []
        """Told of each change once it is saved."""
        self.sequel: saving.Sequel = lambda sql, decided: None
        self.after_erasing: Callable[[], None] = lambda: None
        """The events set these two."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._erased: TTLCache[int, float] = TTLCache(10_000, 15 * MINUTE)
        """By user: the ticket before which their requests are void."""

    def now(self) -> int:
        return int(self.clock().timestamp())

    def require_present(self, asker: Asker) -> None:
        """A request that was under way while its asker was erased would bring their name back."""
        if self._erased_since(asker, asker.person):
            raise Refusal("erased")

    def _erased_since(self, asker: Asker, person: Person) -> bool:
        return asker.ticket < self._erased.get(person.id, 0)

    def _lock(self, game: int) -> asyncio.Lock:
        return self._locks.setdefault(game, asyncio.Lock())

    async def change(
        self,
        game: int,
        happening: Callable[Concatenate[Table, int, P], Change],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        """Applies a happening and returns the table once that is on disk."""
        return await self._change(game, None, lambda table, now: happening(table, now, *args, **kwargs))

    async def act(self, game: int, asker: Asker, act: Act[P], /, *args: P.args, **kwargs: P.kwargs) -> Table:
        """Like `change`, for something that a person does."""

        def decide(table: Table, now: int) -> Change:
            if table.practice and act not in practice.ACTS:
                raise Refusal("not-in-practice")
            return act(table, now, asker, *args, **kwargs)

        return await self._change(game, asker, decide)

    async def discard(self, game: int, asker: Asker) -> None:
        await self._change(game, asker, lambda t, now: motions.discard(t, now, asker), loading.remains)

    async def _change(
        self,
        game: int,
        asker: Asker | None,
        decide: Callable[[Table, int], Change],
        load: Callable[[Database, int], Awaitable[Table | None]] = loading.by_id,
    ) -> Table:
        async with self._lock(game):
            decided = await self._decide(await load(self._database, game), asker, decide)
            await saving.save(self._database, decided, self.limits, rate, self.sequel)
        return self.announce(decided)

    async def _decide(
        self, old: Table | None, asker: Asker | None, decide: Callable[[Table, int], Change]
    ) -> Decided:
        if asker:
            old = asker.admitted(old)
            if asker.person.id not in old.preferences:  # They may be about to take a seat.
                theirs = await members.load_preferences(self._database, asker.person.id)
                old = replace(old, preferences={**old.preferences, asker.person.id: theirs})
            self.require_present(asker)
        if old is None:
            raise Refusal("unknown-game")
        now = self.now()
        change = lobby.started_if_full(decide(healed(old, now), now), now, self.rng)
        return Decided(old, settled(change, now), asker, now)

    def announce(self, decided: Decided) -> Table:
        """Tells the listeners of a change that is saved."""
        old, new = decided.old, decided.change.table
        if (new.status, new.turn) != (old.status, old.turn):
            log.info("game %d: %s, %d turns played", new.id, new.status, new.turn)
        for listener in self.listeners:
            listener(decided.change, decided.asker)
        return new

    async def erase(self, person: Person) -> None:
        """Takes a person out of all their games and erases them, in one transaction."""
        self._erased[person.id] = math.inf
        try:
            while not await self._try_to_erase(person):
                log.info("someone was seated while being erased, so that starts again")
        finally:
            self._erased[person.id] = take_ticket()
        self.after_erasing()

    async def _try_to_erase(self, person: Person) -> bool:
        games, leaving = await loading.naming(self._database, person.id), []
        async with AsyncExitStack() as locks:
            for game in games:
                await locks.enter_async_context(self._lock(game))
                with suppress(Damaged):
                    if table := await loading.by_id(self._database, game):  # A practice game may be gone.
                        leaving.append(await self._decide(table, None, partial(seats.vanish, person=person)))
            if not await saving.erase(self._database, person, games, leaving, self.limits, rate):
                return False
        for decided in leaving:
            self.announce(decided)
        return True

    async def check_room(self, asker: Asker) -> None:
        await saving.check_room(self._database, asker.here.server, [asker.person], self.limits)

    def new_lobby(self, venue: Venue, options: Options, seated: tuple[Seat, ...], policy: Policy) -> Table:
        """One that is not stored yet."""
        now = self.now()
        table = Table(0, venue, options, Status.LOBBY, seated, Wait(now, now), policy, opened_at=now)
        return settled(Change(table), now).table

    async def store(self, lobby: Table, asker: Asker | None = None) -> Table:
        if asker:
            self.require_present(asker)
            for guest in lobby.guests:
                lobby = lobby.without(*HOLDS, person=guest) if self._erased_since(asker, guest) else lobby
        return await saving.create(self._database, lobby, self.limits)

    async def begin_practice(self, asker: Asker, lobby: Table, old: int | None) -> Table:
        """Starts a practice game or a lesson. The one that it replaces goes in the same transaction."""
        now = self.now()

        def start(table: Table) -> Decided:
            return Decided(table, settled(practice.start(table, now, asker, self.rng), now), None, now)

        async with self._lock(old or 0):
            self.require_present(asker)
            decided = await practice_store.begin(self._database, old, lobby, start, self.limits, rate)
        return self.announce(decided)
