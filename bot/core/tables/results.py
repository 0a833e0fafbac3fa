"""Who gets which result, and what it does to their ratings."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from bot.core.model import Rating, Result, Stance, Status, Table

_MODEL = PlackettLuce()


def results_of(table: Table) -> tuple[Result, ...]:
    """One for each person. Resigning is last place; a seat that the computer minded is still its owner's."""
    if not table.policy.rated:
        return ()
    results = {}
    if table.status is Status.FINISHED:
        for seat, score in zip(table.seats, table.view().scores(), strict=True):
            if seat.owner:
                results[seat.owner] = Result(seat.owner, score.rank, score.total)
    for stand in table.standing(Stance.RESIGNED):
        results[stand.person] = Result(stand.person, len(table.seats), None)
    return tuple(results.values())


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
