"""The one door through which tables change: lock, load, decide, save, tell."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable
from datetime import datetime
from random import Random, SystemRandom
from typing import Concatenate, ParamSpec
from weakref import WeakValueDictionary

from bot.core.model import DAY
from bot.core.model.changes import Change
from bot.core.model.people import Person, Preferences
from bot.core.model.table import Options, Seat, Status, Table, Venue, Wait
from bot.core.store import loading, members, saving
from bot.core.store.database import Database, NotSaved
from bot.core.tables import lobby, posting, seats, timers
from bot.core.tables.refusals import Refusal
from bot.core.tables.results import rate
from bot.core.tables.timers import Moment

log = logging.getLogger(__name__)

P = ParamSpec("P")
Clock = Callable[[], datetime]

WAKE_BATCH = 100


class Tables:
    def __init__(self, database: Database, clock: Clock, most_to_a_server: int) -> None:
        self.database = database
        self.clock = clock
        self.most_to_a_server = most_to_a_server
        self.rng: Random = SystemRandom()
        self.downtime = 0
        self.listeners: list[Callable[[Change], None]] = []
        """Told of each change once it is saved."""
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def now(self) -> int:
        return int(self.clock().timestamp())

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

    async def act(
        self,
        game: int,
        person: Person,
        happening: Callable[Concatenate[Table, Moment, Person, P], Change],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Table:
        """Like `change`, for something that a person does."""
        return await self._change(
            game, person, lambda t, moment: happening(t, moment, person, *args, **kwargs)
        )

    async def _change(
        self, game: int, actor: Person | None, decide: Callable[[Table, Moment], Change]
    ) -> Table:
        async with self._lock(game):
            old = await loading.by_id(self.database, game)
            if old is None:
                raise Refusal("unknown-game")
            moment = Moment(self.now(), self.downtime)
            change = decide(old, moment)
            wake_at = timers.next_wake(change.table, moment)
            await saving.save(
                self.database, old, change, actor=actor, now=moment.now, wake_at=wake_at, rate=rate
            )
        if (change.table.status, change.table.turn) != (old.status, old.turn):
            log.info("game %d: %s, %d turns played", game, change.table.status, change.table.turn)
        for listener in self.listeners:
            listener(change)
        return change.table

    async def open_lobby(
        self, venue: Venue, options: Options, seated: tuple[Seat, ...], rematch_of: int | None = None
    ) -> Table:
        now = self.now()
        table = Table(0, venue, options, Status.LOBBY, seated, Wait(now, now), rematch_of=rematch_of)
        wake_at = timers.next_wake(table, Moment(now, self.downtime))
        return await saving.create(self.database, table, now, wake_at, self.most_to_a_server)

    async def rematch(self, old: Table, person: Person) -> tuple[Table, bool]:
        """Seats a player in the game's one rematch. Also says whether they were the first to ask."""
        if person not in old.owners or old.status is not Status.FINISHED:
            raise Refusal("not-seated")
        async with self._lock(old.id):
            if existing := await loading.rematch_of(self.database, old.id):
                if existing.status is not Status.LOBBY:
                    raise Refusal("rematch-started")
                return await self.act(existing.id, person, lobby.join), False
            computers = [
                Seat(computer=seat.computer) for seat in old.seats if seat.computer and not seat.owner
            ]
            return await self.open_lobby(old.venue, old.options, (Seat(person), *computers), old.id), True

    async def wake_due(self, between_batches: Callable[[], None]) -> None:
        """Ticks each table whose time has come. One that fails holds up no other."""
        now = self.now()
        while games := await loading.to_wake(self.database, now, WAKE_BATCH):
            for game in games:
                try:
                    table = await self.change(game, timers.tick)
                except NotSaved:
                    raise
                except Exception:
                    log.exception("game %d can't be read; its players can cancel it", game)
                    await saving.wake_later(self.database, game, now + DAY)
                    continue
                if table.status is Status.PLAYING and table.awaited is None:
                    # The computer is thinking. It stays due until it has moved, but not in this sweep.
                    await saving.wake_later(self.database, game, now + 1)
            between_batches()

    async def go_away(self, server: int, person: Person, days: int) -> Preferences:
        """Starts an absence from every table, or with 0 days ends it."""
        now = self.now()
        was_away = (await members.load_preferences(self.database, person.id)).away_until > now
        new = await members.change_preferences(
            self.database, server, person, lambda old: old.away(now, now + days * DAY), now
        )
        if days or was_away:
            for table in await loading.of_user(self.database, person.id):
                await self.change(table.id, posting.announce_absence, person)
        return new

    async def forget(self, person: Person) -> None:
        for table in await loading.of_user(self.database, person.id):
            await self.change(table.id, seats.vanish, person)
        await members.erase(self.database, person.id)
        await self.database.scrub()

    async def discard(self, game: int, person: Person, *, manager: bool) -> None:
        """Cancels a damaged game. There is nothing left to vote over, so any of its players may."""
        if not manager and person.id not in await loading.users_at(self.database, game):
            raise Refusal("cannot-cancel")
        await saving.discard(self.database, game, self.now())
