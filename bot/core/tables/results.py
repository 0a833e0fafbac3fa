"""Who gets which result, and what it does to their ratings."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot.core.model import Rating, Result, Seat, Stance, Status, Table
from engine.dealing import HEADS

_MODEL = PlackettLuce()


def turns_allowed(table: Table) -> int:
    """How many of a seat's turns its owner may leave to the stand-in: a third."""
    return HEADS[len(table.seats)] // 3


def counts_as_last(table: Table, seat: Seat) -> bool:
    """Whether its owner resigned, or left too many turns to the stand-in."""
    return seat.owner is not None and (table.resigned(seat.owner) or seat.missed > turns_allowed(table))


def results_of(table: Table) -> tuple[Result, ...]:
    """One for each person. A seat that the computer minded is still its owner's."""
    if not table.policy.rated:
        return ()
    last = [stand.person for stand in table.standing(Stance.RESIGNED)]
    results = {}
    if table.status is Status.FINISHED:
        scored = zip(table.seats, table.view().scores(), strict=True)
        ranked = [(seat.owner, score) for seat, score in scored if not counts_as_last(table, seat)]
        for owner, score in ranked:
            if owner:
                results[owner] = Result(owner, 1 + sum(s.rank < score.rank for _, s in ranked), score.total)
        last += [owner for owner in table.owners if owner not in results]
    return tuple((results | {person: Result(person, len(table.seats), None) for person in last}).values())


def rate(results: Sequence[Result], ratings: Sequence[Rating | None]) -> Sequence[Rating | None]:
    """The people of a finished game are rated against each other. Computers count for nothing."""
    if len(results) < 2 or all(result.total is None for result in results):
        return ratings
    teams = [[_MODEL.rating(*rating) if rating else _MODEL.rating()] for rating in ratings]
    ranks: list[float] = [result.rank + (result.total is None) for result in results]
    return [Rating(player.mu, player.sigma) for (player,) in _MODEL.rate(teams, ranks=ranks)]


def shown(rating: Rating) -> int:
    """A cautious estimate on a familiar scale: it starts at 1000, and rises as it grows surer."""
    return round(1000 + 40 * _MODEL.rating(*rating).ordinal())
