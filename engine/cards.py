"""Ships, reef cards and missions."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from engine.geometry import Kingdom

COINS_CARD_VALUE = 4


class Ship(StrEnum):
    RED = "red"
    GREEN = "green"
    BLUE = "blue"
    PURPLE = "purple"


SHIPS = tuple(Ship)

Fleet = tuple[int, ...]
"""How many ships of each colour, in the order of SHIPS."""

NO_SHIPS: Fleet = (0, 0, 0, 0)


def fleet_of(ships: tuple[Ship, ...]) -> Fleet:
    return tuple([ships.count(colour) for colour in SHIPS])


def ships_of(fleet: Fleet) -> tuple[Ship, ...]:
    return tuple(colour for colour, count in zip(SHIPS, fleet, strict=True) for _ in range(count))


class ReefCard(StrEnum):
    ships: tuple[Ship, ...]
    kingdom: Kingdom | None
    points: int
    """What it scores if it is never used."""

    COINS = "coins"
    WILD = "wild"
    BLUE_BLUE = "ships-blue-blue"
    BLUE_GREEN = "ships-blue-green"
    BLUE_PURPLE = "ships-blue-purple"
    BLUE_RED = "ships-blue-red"
    GREEN_GREEN = "ships-green-green"
    GREEN_PURPLE = "ships-green-purple"
    GREEN_RED = "ships-green-red"
    PURPLE_PURPLE = "ships-purple-purple"
    PURPLE_RED = "ships-purple-red"
    RED_RED = "ships-red-red"
    TAIL_NW = "tail-nw"
    TAIL_NE = "tail-ne"
    TAIL_SW = "tail-sw"
    TAIL_SE = "tail-se"

    def __init__(self, code: str) -> None:
        kind, *details = code.split("-")
        self.ships = tuple(map(Ship, details)) if kind == "ships" else ()
        self.kingdom = Kingdom(details[0]) if kind == "tail" else None
        self.points = {"coins": COINS_CARD_VALUE, "wild": 1, "ships": 2, "tail": 0}[kind]

    @classmethod
    def _missing_(cls, value: object) -> ReefCard | None:
        """A card's two ships may be named in either order."""
        kind, *details = str(value).split("-")
        code = "-".join([kind, *sorted(details)])
        return next((card for card in cls if card == code), None)


class Mission(NamedTuple):
    id: str
    ships: tuple[Ship, ...]
    points: int
    reef: bool = False
