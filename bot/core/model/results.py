"""How games ended for their players."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.core.model.people import Person
from bot.core.model.table import Table


class Rating(NamedTuple):
    mu: float
    sigma: float


class Result(NamedTuple):
    person: Person
    rank: int
    total: int | None
    """None for someone who counts as last."""


Rate = Callable[[Sequence[Result], Sequence[Rating | None]], Sequence[Rating | None]]


class Tally(NamedTuple):
    person: Person
    games: int
    wins: int
    best: int | None
    rating: Rating | None
    solo: bool
    """Whether these are the games in which they had only computers against them."""


class Finished(NamedTuple):
    table: Table
    ended_at: int
