"""Where a dragon may go, and what placing it does."""

from __future__ import annotations

from functools import cache, lru_cache
from operator import add
from typing import NamedTuple

from engine import errors
from engine.actions import Place
from engine.board import TOLL, Board
from engine.cards import COINS_CARD_VALUE, ReefCard
from engine.events import Placed
from engine.geometry import SEA, beside, first_cell
from engine.holdings import Dragon, Holdings, covered_by_all
from engine.shapes import Shape, shape_of


class Waters(NamedTuple):
    """The sea as one player finds it."""

    free: int
    """Cells that their dragon may cover."""
    shore: int
    """Cells of which it must cover at least one."""
    tolls: int
    purse: int
    """The highest toll that they can pay."""

    @classmethod
    def of(cls, board: Board, players: tuple[Holdings, ...], seat: int, reef: tuple[ReefCard, ...]) -> Waters:
        own = players[seat].covered
        taken = covered_by_all(players) | board.island
        free = SEA & ~(taken | beside(own))
        purse = players[seat].coins + COINS_CARD_VALUE * reef.count(ReefCard.COINS)
        return cls(free, beside(taken ^ own) & free, board.tolls, purse)

    def places(self, shape: Shape) -> list[Place]:
        """Every legal placement of a shape.

        Shifting the board by each cell's offset tests an orientation at all places at once.
        """
        free, shore, tolls, purse = self
        affordable = min(purse // TOLL, shape.size)
        found = []
        for offsets, places, within in _ways(shape, tolls):
            fits, touches = free & within[affordable], shore
            for offset in offsets:
                fits &= free >> offset
                touches |= shore >> offset
            anchors = fits & touches
            while length := anchors.bit_length():
                found.append(places[length])
                anchors ^= _TOP_BIT[length]
        return found

    def spots(self, shape: Shape) -> list[int]:
        """The same placements, as masks."""
        return [place.mask for place in self.places(shape)]


_TOP_BIT = [1 << length >> 1 for length in range(SEA.bit_length() + 1)]
"""The highest bit of a mask, by its bit_length."""


@cache
def _slides(shape: Shape) -> list[tuple[tuple[int, ...], list[Place]]]:
    """For each orientation: the offsets of its other cells, and its placement at each of _TOP_BIT.

    Making a Place takes longer than finding it, so each is made once.
    """
    return [(offsets[1:], [Place(mask * bit) for bit in _TOP_BIT]) for mask, offsets in shape.orientations]


@lru_cache(maxsize=256)
def _ways(shape: Shape, tolls: int) -> list[tuple[tuple[int, ...], list[Place], tuple[int, ...]]]:
    """The slides, each with its tolls. Those stay where they are for a whole game."""
    return [(offsets, places, _within(offsets, tolls)) for offsets, places in _slides(shape)]


def _within(offsets: tuple[int, ...], tolls: int) -> tuple[int, ...]:
    """The anchors from which a dragon covers at most 0, 1, 2… toll cells, counted for all of them at once."""
    one, two, three, four, five = tolls, 0, 0, 0, 0
    for offset in offsets:
        toll = tolls >> offset
        five |= four & toll
        four |= three & toll
        three |= two & toll
        two |= one & toll
        one |= toll
    return SEA ^ one, SEA ^ two, SEA ^ three, SEA ^ four, SEA ^ five, SEA


def landing(
    board: Board,
    players: tuple[Holdings, ...],
    seat: int,
    hand: tuple[Shape, ...],
    reef: tuple[ReefCard, ...],
    place: Place,
) -> Placed:
    """What this placement would do. Raises the first rule that it breaks."""
    mask = place.mask
    shape = shape_of(mask)
    if shape is None:
        raise errors.NoSuchShape
    if shape not in hand:
        raise errors.NotInHand(shape)
    waters = Waters.of(board, players, seat, reef)
    if mask & ~waters.free:
        raise _obstacle(board, players, seat, mask)
    if not mask & waters.shore:
        raise errors.Adrift(place.head)
    haul = board.haul(mask)
    if haul.toll > waters.purse:
        raise errors.TollTooHigh(haul.toll, waters.purse)
    short = max(0, haul.toll - players[seat].coins)
    return Placed(seat, place, shape, haul, -(-short // COINS_CARD_VALUE), tuple(touched(players, mask)))


def touched(players: tuple[Holdings, ...], mask: int) -> list[int]:
    """How many of each seat's dragons lie beside these cells."""
    around = beside(mask)
    return [
        sum([1 for dragon in player.dragons if dragon.mask & around]) if player.covered & around else 0
        for player in players
    ]


def _obstacle(board: Board, players: tuple[Holdings, ...], seat: int, mask: int) -> errors.IllegalAction:
    if clash := mask & board.island:
        return errors.OnIsland(first_cell(clash))
    if clash := mask & covered_by_all(players):
        return errors.Occupied(first_cell(clash))
    own = players[seat].covered
    cell = first_cell(mask & beside(own))
    return errors.TouchesOwn(cell, first_cell(own & beside(cell.mask)))


def after_landing(
    players: tuple[Holdings, ...], reef: tuple[ReefCard, ...], placed: Placed, turn: int
) -> tuple[tuple[Holdings, ...], tuple[ReefCard, ...]]:
    """Everyone's holdings, and the placer's reef cards, once the dragon is down."""
    changed = [
        player._replace(coins=player.coins + coins) if coins else player
        for player, coins in zip(players, placed.paid, strict=True)
    ]
    player, haul, place = players[placed.seat], placed.haul, placed.place
    changed[placed.seat] = Holdings(
        player.coins + COINS_CARD_VALUE * placed.cashed - haul.toll + haul.gold,
        player.heads - 1,
        tuple(map(add, player.ships, haul.ships)),
        player.missions,
        (*player.dragons, Dragon(place.mask, place.head, turn)),
        player.covered | place.mask,
    )
    for _ in range(placed.cashed):
        index = reef.index(ReefCard.COINS)
        reef = reef[:index] + reef[index + 1 :]
    return tuple(changed), reef
