"""The final score, and the kingdom majorities within it."""

from collections.abc import Collection, Sequence
from enum import StrEnum
from typing import NamedTuple

from engine.board import Board
from engine.cards import ReefCard
from engine.geometry import KINGDOMS, Kingdom
from engine.holdings import Holdings, covered_by_all

MOST_MISSIONS_BONUS = 5


class Tiebreak(StrEnum):
    DRAGONS = "dragons"
    SEGMENTS = "segments"


class Claim(NamedTuple):
    """One player's standing in one kingdom."""

    dragons: int
    tails: int
    segments: int
    place: int
    """1 for first, shared by players still tied; 0 with no strength there."""
    points: int


class Majority(NamedTuple):
    kingdom: Kingdom
    whirlpools: int
    claims: tuple[Claim, ...]

    @property
    def tiebreak_decided(self) -> bool:
        """Whether players of equal strength got different points."""
        outcomes = {(claim.dragons + claim.tails, claim.points) for claim in self.claims}
        return len(outcomes) > len({strength for strength, _ in outcomes})


class Score(NamedTuple):
    coins: int
    ships: int
    reef: int
    missions: int
    most_missions: int
    nw: int
    ne: int
    sw: int
    se: int
    total: int
    rank: int


LINES = Score._fields[:-2]


def majority(
    kingdom: Kingdom,
    board: Board,
    tiebreak: Tiebreak,
    players: tuple[Holdings, ...],
    reefs: Sequence[tuple[ReefCard, ...]],
) -> Majority:
    area = kingdom.mask
    whirlpools = (board.whirlpools & area & ~covered_by_all(players)).bit_count()
    counts = [
        (
            sum([1 for dragon in player.dragons if dragon.mask & area]),
            sum([1 for card in reef if card.kingdom is kingdom]),
            (player.covered & area).bit_count(),
        )
        for player, reef in zip(players, reefs, strict=True)
    ]
    by_segments = tiebreak is Tiebreak.SEGMENTS
    keys = [(dragons + tails, segments if by_segments else dragons) for dragons, tails, segments in counts]
    places = [rank if key[0] else 0 for key, rank in zip(keys, _ranks(keys), strict=True)]
    if len(players) == 2:
        prizes = {1: 2 * whirlpools} if places.count(1) == 1 else {}
    else:
        prizes = {1: 3 * whirlpools, 2: 3 * whirlpools // 2}
    claims = [Claim(*count, place, prizes.get(place, 0)) for count, place in zip(counts, places, strict=True)]
    return Majority(kingdom, whirlpools, tuple(claims))


def scores(
    board: Board, tiebreak: Tiebreak, players: tuple[Holdings, ...], reefs: Sequence[tuple[ReefCard, ...]]
) -> tuple[Score, ...]:
    """The score of each seat if the game ended here, counting only the reef cards given."""
    return tally([majority(kingdom, board, tiebreak, players, reefs) for kingdom in KINGDOMS], players, reefs)


def tally(
    kingdoms: Sequence[Majority], players: tuple[Holdings, ...], reefs: Sequence[tuple[ReefCard, ...]]
) -> tuple[Score, ...]:
    most = max(1, *(len(player.missions) for player in players))
    lines = [
        (
            player.coins,
            sum(player.ships),
            sum(card.points for card in reefs[seat]),
            sum(mission.points for mission in player.missions),
            MOST_MISSIONS_BONUS if len(player.missions) == most else 0,
            *(kingdom.claims[seat].points for kingdom in kingdoms),
        )
        for seat, player in enumerate(players)
    ]
    ranks = _ranks([(sum(line), len(player.missions)) for line, player in zip(lines, players, strict=True)])
    return tuple(Score._make((*line, sum(line), rank)) for line, rank in zip(lines, ranks, strict=True))


def places(results: Sequence[Score], last: Collection[int] = ()) -> dict[int, int | None]:
    """By seat, best first. The seats in `last` follow all others, with no place, whatever they scored."""
    seats = sorted(range(len(results)), key=lambda seat: (seat in last, results[seat].rank))
    ranks = [results[seat].rank for seat in seats if seat not in last]
    return {seat: None if seat in last else ranks.index(results[seat].rank) + 1 for seat in seats}


def missions_decided(results: Sequence[Score]) -> bool:
    """Whether the number of missions separated players on the same total."""
    return len({(score.total, score.rank) for score in results}) > len({score.total for score in results})


def _ranks(keys: list[tuple[int, int]]) -> list[int]:
    """Highest first; equals share a rank and the next is left out: 1, 1, 3."""
    ordered = sorted(keys, reverse=True)
    return [ordered.index(key) + 1 for key in keys]
