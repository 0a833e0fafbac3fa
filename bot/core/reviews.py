"""Reviews of finished games. Each is made once, a move at a time, in the worker that nothing waits for."""

import asyncio
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.core.background import GameTasks
from bot.core.model import Asker, Person, Refusal, Status, Table
from bot.core.store import loading, reviews
from bot.core.store.database import Database
from bot.workers.thinkers import Thinkers
from engine import Record
from engine.coach import Verdict, chances, decisions, judge

Chances = list[tuple[float, ...]]


class Review(NamedTuple):
    """As far as it has got."""

    table: Table
    chances: Chances
    """Each seat's, at the start and after each turn."""
    verdicts: list[Verdict]
    under_way: bool

    @property
    def made(self) -> bool:
        return len(self.verdicts) == self.table.turn

    def turns_of(self, seat: int, reader: Person) -> list[int]:
        """A seat's turns. Someone who held it answers only for those that they played themselves."""
        turns = range(seat, self.table.turn, len(self.table.seats))
        if seat != seat_held(self.table, reader):
            return list(turns)
        return [turn for turn in turns if self.table.seats_at(turn)[seat].human == reader]


def seat_held(table: Table, person: Person) -> int | None:
    """The last seat that they had, even if it went to another."""
    held = [holder.number for holder in table.holders if holder.seat.owner == person]
    return held[-1] if held else table.seat_of(person)


def _record(table: Table) -> Record:
    return table.record([""] * len(table.seats))


class Reviews:
    def __init__(self, database: Database, thinkers: Thinkers) -> None:
        self._database = database
        self._thinkers = thinkers
        self.care = 1.0
        """Multiplies the work."""
        self._tasks = GameTasks("the review", self._make)
        self._askers: dict[int, int] = {}
        """By game: the user in whose turn with the worker it is made. 0 is anyone who is not known."""
        self._lines: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._chances: LRUCache[int, Chances] = LRUCache(64)

    async def resume(self) -> None:
        for game, user in await reviews.unmade(self._database):
            self._start(game, user or 0)

    async def close(self) -> None:
        await self._tasks.close()

    async def ask(self, asker: Asker, table: Table) -> Review:
        """Starts it, unless it is made or under way."""
        # A verdict tells what was in a hand.
        if asker.admitted(table).status is not Status.FINISHED:
            raise Refusal("no-review")
        review = await self._so_far(table)
        if review.made or review.under_way:
            return review
        await reviews.request(self._database, table, asker.person)
        self._start(table.id, asker.person.id)
        return review._replace(under_way=True)

    async def later(self, review: Review, seconds: float) -> Review:
        """The same review once it is made, or after so long."""
        await self._tasks.wait(review.table.id, seconds)
        return await self._so_far(review.table)

    async def _so_far(self, table: Table) -> Review:
        if (odds := self._chances.get(table.id)) is None:
            odds = self._chances[table.id] = await asyncio.to_thread(chances, _record(table))
        under_way = table.id in self._tasks.running  # Asked first, or one that ends now would seem to stall.
        return Review(table, odds, await reviews.verdicts(self._database, table.id), under_way)

    def _start(self, game: int, user: int) -> None:
        if game not in self._tasks.running:
            self._askers[game] = user
            self._tasks.start(game)

    async def _make(self, game: int) -> None:
        """A member's reviews come one after another, and members take turns move by move."""
        user = self._askers.pop(game)
        async with self._lines.setdefault(user, asyncio.Lock()):
            if (table := await loading.by_id(self._database, game)) is None:
                return
            judged = {verdict.action for verdict in await reviews.verdicts(self._database, game)}
            due = [decision for decision in decisions(_record(table)) if decision.action not in judged]
            theirs = seat_held(table, Person(user))
            for decision in sorted(due, key=lambda decision: decision.view.seat != theirs):
                job = partial(judge, decision, care=self.care)
                verdict = await self._thinkers.run(job, owner=user, background=True)
                if not await reviews.add(self._database, game, verdict):
                    return
            await reviews.note_made(self._database, game)
