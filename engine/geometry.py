"""Cells, and sets of cells as bitboards.

A bitboard ("mask") is an int with bit `row * 16 + column` set for each cell. The sixteenth column
is never set, so a shape that slides off one side lands there instead of on the next row.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from enum import StrEnum
from functools import cache

from engine.errors import NoSuchCell

SIDE = 15
STRIDE = 16
COLUMNS = "ABCDEFGHIJKLMNO"


class Cell(int):
    """One square of the sea. Cells sort in reading order."""

    __slots__ = ()

    @classmethod
    def at(cls, column: int, row: int) -> Cell:
        """The cell at a column and a row, both counted from 0."""
        return cls(row * STRIDE + column)

    @classmethod
    @cache  # Only the few hundred spellings that name a cell return, and so are kept.
    def parse(cls, name: str) -> Cell:
        found = re.fullmatch(r"([A-O])0?(1[0-5]|[1-9])", name.upper())
        if not found:
            raise NoSuchCell(name)
        return cls.at(COLUMNS.index(found[1]), int(found[2]) - 1)

    @property
    def column(self) -> int:
        return self % STRIDE

    @property
    def row(self) -> int:
        return self // STRIDE

    @property
    def mask(self) -> int:
        return 1 << self

    def __str__(self) -> str:
        return f"{COLUMNS[self % STRIDE]}{self // STRIDE + 1}"

    __repr__ = __str__


def mask_of(cells: Iterable[int]) -> int:
    mask = 0
    for cell in cells:
        mask |= 1 << cell
    return mask


def cells_of(mask: int) -> Iterator[Cell]:
    """The cells of a mask, in reading order."""
    while mask:
        lowest = mask & -mask
        yield Cell(lowest.bit_length() - 1)
        mask ^= lowest


def first_cell(mask: int) -> Cell:
    return Cell((mask & -mask).bit_length() - 1)


def _square(left: int, top: int, side: int) -> int:
    return mask_of(Cell.at(left + x, top + y) for x in range(side) for y in range(side))


SEA = _square(0, 0, SIDE)


def beside(mask: int) -> int:
    """Every cell that shares a side with a cell of the mask."""
    return (mask << 1 | mask >> 1 | mask << STRIDE | mask >> STRIDE) & SEA


class Kingdom(StrEnum):
    mask: int

    NW = "nw", 0, 0
    NE = "ne", 8, 0
    SW = "sw", 0, 8
    SE = "se", 8, 8

    def __new__(cls, code: str, left: int = 0, top: int = 0) -> Kingdom:
        kingdom = str.__new__(cls, code)
        kingdom._value_ = code
        kingdom.mask = _square(left, top, 7)
        return kingdom


KINGDOMS = tuple(Kingdom)
