"""The island, on whichever cells a board gives it. A cell is 100 units wide."""

from cmath import rect
from collections.abc import Sequence
from math import sin, tau

from engine.cards import Ship
from render.art.pose import STEPS
from render.pen import Pen, Point
from render.theme import (
    CREAM,
    DARK_LEAF,
    DARK_WOOD,
    FOAM,
    GOLD,
    INK,
    LEAF,
    MUTED,
    SAILS,
    SAND,
    SHALLOWS,
    WHITE,
    WOOD,
    Colour,
    mix,
)


def island(pen: Pen, cells: Sequence[Point]) -> None:
    """Cells are one apart, in reading order."""

    def neighbours(cell: Point) -> list[Point]:
        return [cell + step for step in STEPS if cell + step in cells]

    def land(radius: float, colour: Colour, lift: Point = 0) -> None:
        for number, cell in enumerate(cells):
            centre = cell * 100 + lift
            for other in neighbours(cell):
                middle, aside = (cell + other) * 50 + lift, (other - cell) * 1j
                pen.disc(middle + aside * 5, radius + 6, colour)
            angles = [step * tau / 36 for step in range(36)]
            coast = [rect(radius + 3 * sin(3 * a + 2 * number) + 2 * sin(5 * a + number), a) for a in angles]
            pen.at(centre).fill(coast, colour)

    for radius, colour in ((55, FOAM), (52, SHALLOWS), (44, SAND)):
        land(radius, colour)
    land(27, DARK_LEAF, 1j)
    land(26, LEAF, -4j)
    peak = max(cells, key=lambda cell: len(neighbours(cell)), default=None)
    for number, cell in enumerate(cells):
        if cell != peak:
            feature, flipped = _chest if number % 5 == 4 else _palm, number == 1
            feature(pen.at(cell * 100, -1 if flipped else 1, mirrored=flipped))
    if peak is not None:
        _lighthouse(pen.at(peak * 100))


def _palm(pen: Pen) -> None:
    pen = pen.at(-6 + 26j, 1.15)
    pen.rod("M 0 0 Q -3 -22 6 -38", WOOD, 6.5, 2.4)
    for angle in (0.85, 0.1, -0.7):
        for left in (False, True):
            frond = pen.at(6 - 39j, -rect(1, -angle) if left else rect(1, angle), mirrored=left)
            frond.shape("M 0 0 Q 14 -19 29 2 Q 14 -1 0 0", DARK_LEAF, 2)
    pen.disc(6 - 37j, 3.6, GOLD, 1.5)


def _chest(pen: Pen) -> None:
    pen.shape("M -21 -4 L -19 -22 Q 0 -30 19 -22 L 21 -4", DARK_WOOD, 2.6)
    pen.shape("M -20 -2 Q 0 -26 20 -2", GOLD, 1.8)
    pen.shape("M -22 -3 L 22 -3 20 19 -20 19", WOOD, 2.6)
    for x in (-13, 13):
        pen.line([x - 1j, x + 17j], GOLD, 3.6)
    pen.disc(5j, 3.6, GOLD, 1.5)


def _lighthouse(pen: Pen) -> None:
    pen.shape("M -38 40 L -30 20 -14 14 18 14 32 22 39 40 Q 0 48 -38 40", MUTED, 2.6)
    pen.fill("M 18 14 L 32 22 39 40 Q 26 43 12 44 L 20 30", mix(MUTED, INK))
    pen.shape("M -19 26 L -12 -34 12 -34 19 26 Q 0 32 -19 26", WHITE, 2.8)
    for stripe in ("M -17.5 14 L -16 1 15.5 -6 17 7", "M -14.7 -11 L -13.3 -23 12.6 -29 14 -18"):
        pen.fill(stripe, SAILS[Ship.RED].main)
    pen.shape("M -4 28 L -4 19 Q 0 13 4 19 L 4 28", DARK_WOOD, 1)
    pen.shape("M -9 -36 L -9 -51 9 -51 9 -36", GOLD, 2.4)
    pen.disc(-44j, 4, CREAM)
    pen.rod("M -16 -35 L 16 -35", DARK_WOOD, 2.5, 1.8)
    pen.shape("M -14 -52 L 0 -64 14 -52", SAILS[Ship.RED].main, 2.4)
