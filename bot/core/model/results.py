"""How games ended for their players."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.core.model.people import Person


class Rating(NamedTuple):
    mu: float
    sigma: float


class Result(NamedTuple):
    person: Person
    rank: int
    total: int | None
    """None for someone who resigned."""


Rate = Callable[[Sequence[Result], Sequence[Rating | None]], Sequence[Rating | None]]


class Tally(NamedTuple):
    person: Person
    games: int
    wins: int
    best: int | None
    rating: Rating | None


class Finished(NamedTuple):
    game: int
    ended_at: int
    players: int
    winners: tuple[str, ...]
    """Nicknames. Empty if the computer won, or someone since erased."""
