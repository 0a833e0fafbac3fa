"""The nineteen dragon shapes, each in all its turns and mirror images."""

from __future__ import annotations

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from engine.geometry import STRIDE, Cell, beside, cells_of, first_cell, mask_of

SIZES = (3, 4, 5)


class Orientation(NamedTuple):
    """A shape lying one way, measured from its first cell in reading order."""

    mask: int
    offsets: tuple[int, ...]


def _orientations(picture: str) -> tuple[Orientation, ...]:
    points = [(x, y) for y, row in enumerate(picture.split("/")) for x, sign in enumerate(row) if sign == "#"]
    found = set()
    for _ in range(4):
        points = [(-y, x) for x, y in points]
        for mirror in (1, -1):
            bits = sorted(y * STRIDE + x * mirror for x, y in points)
            offsets = tuple(bit - bits[0] for bit in bits)
            found.add(Orientation(mask_of(offsets), offsets))
    return tuple(sorted(found))


class Shape(StrEnum):
    """A pattern card. Its value is the code that records use."""

    picture: str
    size: int
    orientations: tuple[Orientation, ...]

    I3 = "I3", "###"
    L3 = "L3", "#./##"
    I4 = "I4", "####"
    O4 = "O4", "##/##"
    T4 = "T4", "###/.#."
    L4 = "L4", "#../###"
    S4 = "S4", ".##/##."
    F5 = "F5", ".##/##./.#."
    I5 = "I5", "#####"
    L5 = "L5", "#.../####"
    N5 = "N5", "##../.###"
    P5 = "P5", "##/##/#."
    T5 = "T5", "###/.#./.#."
    U5 = "U5", "#.#/###"
    V5 = "V5", "#../#../###"
    W5 = "W5", "#../##./.##"
    X5 = "X5", ".#./###/.#."
    Y5 = "Y5", ".#../####"
    Z5 = "Z5", "##./.#./.##"

    def __new__(cls, code: str, picture: str = "") -> Shape:
        shape = str.__new__(cls, code)
        shape._value_ = code
        shape.picture = picture
        shape.size = picture.count("#")
        shape.orientations = _orientations(picture)
        return shape


_BY_MASK = {way.mask: shape for shape in Shape for way in shape.orientations}


def shape_of(mask: int) -> Shape | None:
    """The shape that these cells make, if any."""
    return _BY_MASK.get(mask // (mask & -mask)) if mask else None


@lru_cache(maxsize=16_384)  # About as many as the sea has placements.
def head_to_tail(mask: int) -> tuple[Cell, ...]:
    """The cells of a shape as one would trace it, starting from an end."""
    path = [min(cells_of(mask), key=lambda cell: (beside(cell.mask) & mask).bit_count())]
    while left := mask & ~mask_of(path):
        onward = next((step for cell in reversed(path) if (step := beside(cell.mask) & left)), left)
        path.append(first_cell(onward))
    return tuple(path)
