"""What is printed on the sea. It never changes during a game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import SHIPS, Fleet
from engine.geometry import Cell, mask_of

TOLL = 2
SIGNS = ".~#@$*rgbp"


class Haul(NamedTuple):
    """What covering some cells brings and costs."""

    ships: Fleet
    gold: int
    reefs: int
    toll: int

    @property
    def worth(self) -> int:
        """A rough price in points, for putting the richest haul first."""
        return 2 * sum(self.ships) + self.gold + 3 * self.reefs - self.toll


class Board(NamedTuple):
    rows: tuple[str, ...]
    island: int
    current: int
    whirlpools: int
    gold: int
    reefs: int
    ships: tuple[int, ...]
    """A mask for each colour, in the order of SHIPS."""

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> Board:
        def find(sign: str) -> int:
            return mask_of(
                Cell.at(x, y) for y, row in enumerate(rows) for x, s in enumerate(row) if s == sign
            )

        ships = tuple(find(colour[0]) for colour in SHIPS)
        return cls(tuple(rows), find("#"), find("~"), find("@"), find("$"), find("*"), ships)

    @property
    def tolls(self) -> int:
        return self.current | self.whirlpools

    def haul(self, mask: int) -> Haul:
        return Haul(
            tuple([(mask & ships).bit_count() for ships in self.ships]),
            (mask & self.gold).bit_count(),
            (mask & self.reefs).bit_count(),
            (mask & self.tolls).bit_count() * TOLL,
        )
