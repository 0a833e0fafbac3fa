"""What is printed on the sea. It never changes during a game."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from engine.cards import SHIPS, Fleet
from engine.geometry import STRIDE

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
        masks: defaultdict[str, int] = defaultdict(int)
        for y, row in enumerate(rows):
            for cell, sign in enumerate(row, y * STRIDE):
                masks[sign] |= 1 << cell
        ships = tuple(masks[colour[0]] for colour in SHIPS)
        return cls(tuple(rows), masks["#"], masks["~"], masks["@"], masks["$"], masks["*"], ships)

    @property
    def tolls(self) -> int:
        return self.current | self.whirlpools

    def haul(self, mask: int) -> Haul:
        _, _, current, whirlpools, gold, reefs, (red, green, blue, purple) = self
        count = int.bit_count
        return Haul(
            (count(mask & red), count(mask & green), count(mask & blue), count(mask & purple)),
            count(mask & gold),
            count(mask & reefs),
            count(mask & (current | whirlpools)) * TOLL,
        )
