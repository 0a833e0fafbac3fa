"""Lists the legal actions. A whole game and the mover's view of it give the same list."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from engine import errors
from engine.actions import Action, Complete, Draw, Keep, Pass, Place, Skip, Step
from engine.cards import ReefCard
from engine.geometry import Cell
from engine.payments import payments
from engine.placing import Waters
from engine.shapes import SIZES, Shape

if TYPE_CHECKING:
    from engine.game import Game
    from engine.view import View


def placements(waters: Waters, hand: tuple[Shape, ...], through: Cell | None = None) -> Iterator[Place]:
    places = chain.from_iterable(map(waters.places, dict.fromkeys(hand)))
    return places if through is None else (place for place in places if place.mask >> through & 1)


def check_pass(hand: tuple[Shape, ...], shape: Shape) -> None:
    if shape not in hand:
        raise errors.NotInHand(shape)


def legal_actions(position: Game | View, hand: tuple[Shape, ...], reef: tuple[ReefCard, ...]) -> list[Action]:
    """Each action that the mover, who holds these cards, may take. Each comes once."""
    match position.step:
        case Step.PLAY:
            return [*placements(position.waters, hand), *map(Pass, dict.fromkeys(hand))]
        case Step.REEF:
            return [Keep(card) for card in dict.fromkeys(position.offer)]
        case Step.MISSION:
            ships = position.players[position.mover].ships
            missions = dict.fromkeys(position.missions)
            paid = [Complete(m.id, payment) for m in missions for payment in payments(m, ships, reef)]
            return [*paid, Skip()]
        case Step.DRAW:
            face_up = [
                Draw(card) for card in dict.fromkeys(position.market) if card.size != position.played_size
            ]
            return [*face_up, *[Draw(size) for size in SIZES if size != position.played_size]]
        case Step.OVER:
            return []
