"""How each player stands in the race for each kingdom."""

from enum import IntEnum, auto
from typing import NamedTuple

from engine.computer.missions import hoard_of
from engine.game import Game
from engine.geometry import KINGDOMS, beside
from engine.scoring import Claim, majority


class Standing(IntEnum):
    CLEAR = 0
    """First by two or more."""
    AHEAD = auto()
    EDGING = auto()
    """First only by the tie-break."""
    LEVEL = auto()
    EDGED = auto()
    EMPTY = auto()
    """Nobody is there."""
    CHASING = auto()
    """One behind the first, with nobody in between."""
    SECOND = auto()
    TRAILING = auto()
    """One more dragon would reach second place."""
    OUT = auto()
    VACANT = auto()
    """Absent, with a second prize that nobody has claimed."""


class Race(NamedTuple):
    area: int
    whirlpools: int
    standings: list[Standing]
    points: list[int]


# With the currents around it, a kingdom's cells show which of them belong to one dragon.
_SURROUNDS = [beside(kingdom.mask) for kingdom in KINGDOMS]


class Races:
    """Remembers the races of one game, since a turn leaves most kingdoms as they were."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, ...], Race] = {}

    def of(self, game: Game) -> list[Race]:
        covered = [player.covered for player in game.players]
        tails = zip(*[hoard_of(reef).tails for reef in game.reefs], strict=True)
        races = []
        for k, held in enumerate(tails):
            key = (k, *held, *map(_SURROUNDS[k].__and__, covered))
            race = self._known.get(key)
            if race is None:
                race = self._known[key] = _race(game, k)
            races.append(race)
        return races


def _race(game: Game, k: int) -> Race:
    kingdom, whirlpools, claims = majority(KINGDOMS[k], game.board, game.tiebreak, game.players, game.reefs)
    strengths = sorted([claim.dragons + claim.tails for claim in claims], reverse=True)
    firsts = [claim.place for claim in claims].count(1)
    standings = [_standing(claim, strengths, firsts) for claim in claims]
    return Race(kingdom.mask, whirlpools, standings, [claim.points for claim in claims])


def _standing(claim: Claim, strengths: list[int], firsts: int) -> Standing:
    strength = claim.dragons + claim.tails
    best, second = strengths[:2]
    if not best:
        return Standing.EMPTY
    if strength > second:
        return Standing.CLEAR if strength > second + 1 else Standing.AHEAD
    if strength == best:
        if claim.place > 1:
            return Standing.EDGED
        return Standing.EDGING if firsts == 1 else Standing.LEVEL
    if not second and len(strengths) > 2:
        return Standing.VACANT
    if strength == second:
        return Standing.CHASING if strength == best - 1 else Standing.SECOND
    return Standing.TRAILING if strength == second - 1 else Standing.OUT
