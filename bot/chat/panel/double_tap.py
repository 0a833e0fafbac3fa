"""Keeps buttons that commit away from under the finger that has just pressed one."""

from collections.abc import Iterator
from itertools import combinations, permutations
from typing import NamedTuple

from bot.chat.message import MAX_ROWS, Button, Menu, Row


class Pressed(NamedTuple):
    """A message that changes height may keep its top in place or its bottom, so both counts matter."""

    label: str
    from_top: int
    from_bottom: int


def keep_clear(rows: tuple[Row, ...], pressed: Pressed) -> tuple[Row, ...]:
    """The rows, with the pressed button left in its place as a tick wherever that is needed."""

    def safe(layout: list[Row]) -> bool:
        spots = (pressed.from_top, len(layout) - 1 - pressed.from_bottom)
        return not any(_commits(row) for number, row in enumerate(layout) if number in spots)

    layouts = _layouts(rows, [Button(f"✓ {pressed.label}", None)])
    return next(tuple(layout) for layout in layouts if safe(layout))


def _commits(row: Row) -> bool:
    return not isinstance(row, Menu) and any(button.commits for button in row)


def _layouts(rows: tuple[Row, ...], spacer: Row) -> Iterator[list[Row]]:
    """Every arrangement, those with the fewest spacers first."""
    for size in range(len(rows), MAX_ROWS + 1):
        for order in permutations(rows):
            for spots in combinations(range(size), len(rows)):
                placed = dict(zip(spots, order, strict=True))
                yield [placed.get(number, spacer) for number in range(size)]
