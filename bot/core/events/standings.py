"""What each game gives its players, and the order that puts them in. Fractions keep ties exact."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from bot.core.model import Event, Finish, Person, Stage, Status


class Merit(NamedTuple):
    """In the order in which they count."""

    score: Fraction = Fraction(0)
    """For one game, the share of their opponents that a player beat."""
    wins: Fraction = Fraction(0)
    share: Fraction = Fraction(0)
    """Of the winner's points."""


class Row(NamedTuple):
    place: int | None
    """None for someone who has no result, was forgotten before the end, or would lead without playing."""
    entrant: int
    person: Person | None
    merit: Merit
    played: int
    won: int
    games: int
    """Those that were not cancelled."""


def merit_of(finishes: Sequence[Finish], seat: int) -> Merit:
    rank, points = finishes[seat]
    rivals = [finish.rank for number, finish in enumerate(finishes) if number != seat]
    score = Fraction(sum(2 * (rank < rival) + (rank == rival) for rival in rivals), 2 * len(rivals))
    if points is None:
        return Merit(score)
    best = max(finish.points for finish in finishes if finish.points is not None)
    share = Fraction(max(0, points), best) if best > 0 else Fraction(points == best)
    return Merit(score, Fraction(rank == 1), share)


def by_means(event: Event) -> bool:
    """Once a table is cancelled, not everybody has as many games."""
    return any(fixture.status is Status.CANCELLED for fixture in event.fixtures)


def _row(event: Event, entrant: int, *, means: bool) -> Row:
    mine = [f for f in event.fixtures if entrant in f.entrants and f.status is not Status.CANCELLED]
    merits = [merit_of(f.finishes, f.entrants.index(entrant)) for f in mine if f.finishes]
    score, wins, share = (sum(parts, Fraction(0)) for parts in zip(Merit(), *merits, strict=True))
    count = max(1, len(merits))
    over = count if means else 1
    person, place = event.entrants[entrant]
    merit = Merit(score / over, wins / over, share / count)
    return Row(place, entrant, person, merit, len(merits), int(wins), len(mine))


def took_part(event: Event) -> set[int]:
    """The entrants who have a result in which they do not count as last."""
    finished = (pair for f in event.fixtures for pair in zip(f.entrants, f.finishes, strict=False))
    return {entrant for entrant, finish in finished if finish.points is not None}


def _places(event: Event, rows: list[Row]) -> dict[int, int]:
    """Those who count as last tie, and so score. That earns a place only behind somebody who took part."""
    merits = {row.entrant: row.merit for row in rows if row.person and row.played}
    earned = took_part(event) & merits.keys()
    best = max((merits[entrant] for entrant in earned), default=Merit())
    rivals = {entrant: merit for entrant, merit in merits.items() if entrant in earned or merit < best}
    return {n: 1 + sum(other > merit for other in rivals.values()) for n, merit in rivals.items()}


def standings(event: Event) -> list[Row]:
    """Best first, and those without a place last."""
    means = by_means(event)
    rows = [_row(event, entrant, means=means) for entrant in range(len(event.entrants))]
    if event.stage is not Stage.FINISHED:
        places = _places(event, rows)
        rows = [row._replace(place=places.get(row.entrant)) for row in rows]
    return sorted(rows, key=lambda row: (row.place or len(rows) + 1, row.person is None, -row.merit.score))
