"""What lies in the sea besides ships, and the small signs used around it."""

from cmath import rect
from collections.abc import Callable
from math import pi, tau

from engine.cards import Ship
from engine.geometry import Kingdom
from render import theme
from render.art import dragon
from render.pen import Pen, Point
from render.theme import BRASS, CORAL, CREAM, CURRENT, FOAM, GOLD, HIDES, INK, MAW, SAND, WHITE


def star_points(count: int, outer: float, inner: float) -> list[Point]:
    return [rect(inner if n % 2 else outer, n * pi / count - pi / 2) for n in range(2 * count)]


def coin(pen: Pen) -> None:
    pen.disc(0, 40, BRASS, 5)
    pen.disc(-2 - 3j, 35, GOLD)
    pen.at(-1 - 2j).fill(star_points(4, 25, 10), BRASS)


def gold(pen: Pen) -> None:
    """A single coin, as that is what it pays."""
    coin(pen.at(2j, 0.64))
    for spot, size in ((25 - 25j, 15), (-30 + 22j, 9)):
        pen.at(spot).fill(star_points(4, size, size / 3.6), WHITE)


def reef(pen: Pen) -> None:
    branches = (
        "M 0 32 Q 3 0 -2 -36",
        "M 0 20 Q -30 14 -34 -14",
        "M 0 14 Q 28 10 33 -20",
        "M -1 -10 Q 14 -16 16 -34",
        "M -18 11 Q -16 -6 -20 -27",
        "M 14 10 Q 26 19 37 10",
    )
    for colour, width in ((INK, 16.5), (CORAL, 10)):
        for branch in branches:
            pen.line(branch, colour, width)
    for tip in (-2 - 36j, -34 - 14j, 33 - 20j, 16 - 34j, -20 - 27j, 37 + 10j):
        pen.disc(tip, 3.4, CREAM)
    pen.shape("M -30 42 Q -22 28 0 28 Q 22 28 30 42", SAND)


def whirlpool(pen: Pen) -> None:
    pen.disc(0, 44, theme.STREAK)
    pen.disc(0, 35, CURRENT)
    pen.disc(0, 17, INK)
    for arm in range(3):
        shares = [step / 24 for step in range(25)]
        turns = [(share, arm * tau / 3 + 5.2 * share**0.8) for share in shares]
        outer = [rect(4 + 44 * share, angle) for share, angle in turns]
        inner = [rect(4 + 44 * share - 30 * share * (1 - share) ** 0.8, angle) for share, angle in turns]
        pen.fill(outer + inner[::-1], FOAM if arm else theme.SHALLOWS)


def toll(pen: Pen) -> None:
    """A warning sign with the price on it."""
    pen.disc(0, 44, CORAL, 4)
    pen.disc(0, 37, MAW)
    pen.line("M -27 2 L -14 2", WHITE, 9)
    pen.line("M -3 -12 C 0 -27 22 -25 20 -9 Q 19 -1 -2 20 L 22 20", WHITE, 9.5)


def medallion(pen: Pen, drawing: Callable[..., None], *details: object) -> None:
    """A drawing on a dark disc, to be seen on top of a dragon."""
    pen.disc(0, 44, CURRENT)
    drawing(pen.at(0, 0.76), *details)


def rapids(pen: Pen) -> None:
    """A cell of current that flows east. Its streaks run on into the next cell."""
    for y in (-29, 29):
        wave = pen.at(y * 1j)
        wave.line("M -50 0 Q -25 -16 0 0 Q 25 16 50 0", theme.STREAK, 11)
        wave.line("M -42 -4.5 Q -25 -11.5 -8 -4.5", theme.SHALLOWS, 5)


def ripple(pen: Pen, kingdom: Kingdom) -> None:
    """What is seen in each kingdom's open water: waves, weed, bubbles or fish."""
    realm = theme.REALMS[kingdom]
    match kingdom:
        case Kingdom.NW:
            for start in (-6 - 9j, 6 + 11j):
                pen.at(start).line("M -22 3 Q -14 3 -11 -5 Q 0 10 11 -5 Q 14 3 22 3", realm.ripple, 4.5)
        case Kingdom.NE:
            for start, height in ((-14 + 22j, 0.7), (22j, 1), (14 + 22j, 0.6)):
                pen.at(start, height).line("M 0 0 Q -9 -12 0 -22 Q 8 -32 0 -44", realm.ripple, 4.5 / height)
        case Kingdom.SW:
            for centre, radius in ((-9 + 10j, 12), (13 - 5j, 8), (-2 - 19j, 5.5)):
                pen.disc(centre, radius, realm.ripple)
                pen.disc(centre, radius - 3.6, realm.water)
        case Kingdom.SE:
            for start in (-8 - 10j, 8 + 12j):
                pen.at(start).fill("M 18 0 Q 4 -15 -9 -2 L -18 -8 -18 8 -9 2 Q 4 15 18 0", realm.ripple)


_MARKS = (
    [-46j, 42, 46j, -42],
    [rect(39, step * tau / 32) for step in range(32)],
    [-35 - 35j, 35 - 35j, 35 + 35j, -35 + 35j],
    "M 0 42 C -60 -2 -40 -56 0 -24 C 40 -56 60 -2 0 42",
    [point + 3j for point in star_points(5, 47, 22)],
)
"""By seat: a diamond, a circle, a square, a heart and a star, as in SEAT_SIGNS."""


def mark(pen: Pen, seat: int) -> None:
    pen.at(0, 0.9).shape(_MARKS[seat], HIDES[seat].body, 8)


def brand(pen: Pen, seat: int) -> None:
    """The mark on a dragon's side: dark, to stand out from every hide even in grey."""
    pen.at(0, 0.92).shape(_MARKS[seat], INK, 7, HIDES[seat].belly)


def head(pen: Pen, seat: int) -> None:
    dragon.head(pen.at(5, 0.9), HIDES[seat])


def tail(pen: Pen) -> None:
    upright = pen.at(-6j, -1j * 0.98)
    dragon.fluke(upright, HIDES[0]._replace(fin=theme.SHALLOWS, body=FOAM))
    upright.shape("M 12 0 Q -8 -10 -24 -9 Q -38 -10 -48 -22 L -48 12 Q -20 18 12 0", theme.SHALLOWS)


def scroll(pen: Pen) -> None:
    """A mission."""
    pen.shape("M -30 -36 L 30 -36 30 36 -30 36", CREAM, 5)
    for y in (-36, 36):
        pen.rod([-35 + y * 1j, 35 + y * 1j], SAND, 12, 4.5)
    pen.line("M -16 1 L -5 13 16 -13", theme.DARK_LEAF, 11)


def crown(pen: Pen) -> None:
    pen.shape("M -34 32 L -42 -22 -19 0 0 -34 19 0 42 -22 34 32", GOLD, 4)
    pen.fill("M -34 32 L -36 20 36 20 34 32", BRASS)
    for tip in (-40 - 24j, -36j, 40 - 24j):
        pen.disc(tip, 6, GOLD, 3)


def compass(pen: Pen, kingdom: Kingdom) -> None:
    """The four kingdoms in small, with this one lit."""
    pen.shape("M -38 -38 L 38 -38 38 38 -38 38", INK, 11)
    for other, corner in zip(Kingdom, (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j), strict=True):
        colour = GOLD if other is kingdom else theme.LIT_PANEL
        pen.at(corner * 22).shape("M -14 -14 L 14 -14 14 14 -14 14", colour, 4, colour)


def verdict(pen: Pen, allowed: bool) -> None:
    """A tick or a cross."""
    pen.disc(0, 43, theme.DARK_LEAF if allowed else theme.SAILS[Ship.RED].shade, 5)
    for stroke in ("M -21 2 L -7 17 21 -17",) if allowed else ("M -17 -17 L 17 17", "M 17 -17 L -17 17"):
        pen.line(stroke, WHITE, 12)
