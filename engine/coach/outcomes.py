"""What a placement or a pass leaves behind, as far as its player can see."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.actions import Pass, Place
from engine.board import Haul
from engine.cards import NO_SHIPS, Mission
from engine.game import PASS_COINS
from engine.geometry import beside
from engine.holdings import Holdings
from engine.placing import Waters, after_landing
from engine.scoring import Majority
from engine.shapes import Shape
from engine.view import View

# Rough prices in points, only for telling which reasons matter most.
REEF, SHIP = 4.5, 2.5


class Outcome(NamedTuple):
    haul: Haul
    """The coins of a pass count as gold."""
    paid: int
    """The coins that all the neighbours get."""
    missions: tuple[Mission, ...]
    """Those that can be paid this turn, whatever the reefs bring."""
    majorities: tuple[Majority, ...]
    opened: dict[int, int]
    """For each rival with a turn left, the cells that they could not cover before and now might."""
    spoiled: int
    """The cells that the player was free to cover, and that now lie beside their own dragon."""
    kept: Shape | None
    """The card left in hand, if there is a turn to play it in."""
    places: int
    """How many that card has."""


def outcome(view: View, move: Place | Pass) -> Outcome:
    seat, hand = view.owner, list(view.hand)
    if isinstance(move, Pass):
        own = view.own._replace(coins=view.own.coins + PASS_COINS)
        players, reef = (*view.players[:seat], own, *view.players[seat + 1 :]), view.reef
        haul, paid, majorities = Haul(NO_SHIPS, PASS_COINS, 0, 0), 0, view.majorities()
        missions: tuple[Mission, ...] = ()
        shape, spoiled = move.shape, 0
    else:
        placed, missions, _, majorities = view.preview(move)
        players, reef = after_landing(view.players, view.reef, placed, view.turn)
        haul, paid = placed.haul, sum(placed.paid)
        shape, spoiled = placed.shape, beside(move.mask) & ~move.mask & view.waters.free
    opened = {
        rival: _reach(view, players, rival) & ~_reach(view, view.players, rival) for rival in _to_come(view)
    }
    if view.own.heads == 1:
        return Outcome(haul, paid, missions, majorities, opened, 0, None, 0)
    hand.remove(shape)
    places = len(Waters.of(view.board, players, seat, reef).places(hand[0]))
    return Outcome(haul, paid, missions, majorities, opened, spoiled, hand[0], places)


def _to_come(view: View) -> list[int]:
    """The rivals with a turn left, the next to move first."""
    seats = [(view.owner + wait) % len(view.players) for wait in range(1, len(view.players))]
    return [seat for seat in seats if view.players[seat].heads]


def _reach(view: View, players: tuple[Holdings, ...], seat: int) -> int:
    """The cells that a rival could cover with some unseen card of a size that they hold."""
    waters, cells = Waters.of(view.board, players, seat, ()), 0
    for shape in set(view.unseen.patterns):
        if shape.size in view.card_sizes[seat]:
            for mask in waters.spots(shape):
                cells |= mask
    return cells


def loot(view: View, cells: int) -> tuple[int, int]:
    """How many reefs and how many ships."""
    haul = view.board.haul(cells)
    return haul.reefs, sum(haul.ships)


def leads(majority: Majority, seat: int) -> bool:
    """Alone in first place."""
    return [other for other, claim in enumerate(majority.claims) if claim.place == 1] == [seat]


def close_race(majority: Majority, seat: int) -> bool:
    """Whether a rival is there, and the strongest is within one of the seat."""
    strengths = [claim.dragons + claim.tails for claim in majority.claims]
    own = strengths.pop(seat)
    return max(strengths) > 0 and abs(own - max(strengths)) <= 1


def richest(missions: Iterable[Mission]) -> Mission | None:
    return max(missions, key=prize, default=None)


def prize(mission: Mission | None) -> float:
    return mission.points + REEF * mission.reef if mission else 0
