"""The sea dragon, seen from the side. A cell is 100 units wide, and the head's cell is centred on 0."""

from cmath import rect
from itertools import accumulate, pairwise
from math import pi, sin
from typing import NamedTuple

from render.art.pose import Pose, Trail
from render.pen import Pen, Point, bezier
from render.theme import INK, MAW, WHITE, Hide

CELL = 100
GIRTH = 26
BEND = 42
NOD = 0.7
NOD_SHIFT = {0: -1 + 0j, 1: 1 + 9j, -1: -4 - 5j}
"""Keeps a tilted head within its cell."""
RIB = 5
"""The distance between two ribs."""


class Rib(NamedTuple):
    """A cross-section of the body."""

    centre: Point
    onward: Point
    """The unit step towards the tail."""
    radius: float

    def across(self, share: float, beyond: float = 0) -> Point:
        """A point from -1, on the belly, to 1, on the back."""
        return self.centre + self.onward * 1j * (share * self.radius + beyond)


def dragon(pen: Pen, pose: Pose, hide: Hide, *, scaly: bool = True) -> None:
    for root, cell in pose.wings:
        if (root, cell) == (0, 1):
            _flame(pen, hide)
            continue
        trail = next(tail for tail in pose.tails if root in tail)
        place = trail.index(root)
        sweep = trail[min(place + 1, len(trail) - 1)] - trail[max(place - 1, 0)]
        out = cell - root
        wing(pen.at(root * CELL, out, mirrored=(sweep / out).imag < 0), hide)
    for trail in reversed(pose.tails):
        _body(pen, ribs := _ribs(trail), hide)
        if scaly:
            _scales(pen, ribs, hide)
    head(pen.at(NOD_SHIFT[pose.nod], rect(0.95 if pose.nod else 1, NOD * pose.nod)), hide)


def mark_spot(pose: Pose) -> Point:
    """Where the seat's mark goes: on the shoulder, or the haunch of a dragon too short to have one."""
    trail = pose.tails[0]
    ribs = _ribs(trail)
    shoulder = trail[1] * CELL * (1 if len(trail) > 2 else 0.65)
    return min(ribs, key=lambda rib: abs(rib.centre - shoulder)).across(0.1)


def _spine(trail: Trail) -> list[Point]:
    """Evenly spaced points from the head to the root of the fluke."""
    centres = [cell * CELL for cell in trail]
    rough = [centres[0]]
    for before, cell, after in zip(trail, trail[1:], trail[2:], strict=False):
        centre, back, forth = cell * CELL, (before - cell) * BEND, (after - cell) * BEND
        rough += [
            centre + back,
            *bezier([centre + back, centre + back * 0.3, centre + forth * 0.3, centre + forth]),
        ]
    rough.append(centres[-1] + (trail[-1] - trail[-2]) * 4)
    reached = [0.0, *accumulate(abs(b - a) for a, b in pairwise(rough))]
    points: list[Point] = []
    for (a, b), (start, end) in zip(pairwise(rough), pairwise(reached), strict=True):
        while len(points) * RIB < end:
            points.append(a + (b - a) * (len(points) * RIB - start) / (end - start))
    return points


def _headings(points: list[Point], reach: int = 2) -> list[Point]:
    last = len(points) - 1
    chords = (points[min(i + reach, last)] - points[max(i - reach, 0)] for i in range(len(points)))
    return [chord / abs(chord) for chord in chords]


def _ribs(trail: Trail) -> list[Rib]:
    spine = _spine(trail)
    length = RIB * (len(spine) - 1)
    near, far = _headings(spine), _headings(spine, 12)
    swaying = []
    for i, point in enumerate(spine):
        # Straight stretches undulate; bends are curved enough, and have no room to spare.
        window = near[max(0, i - 9) : i + 10]
        straight = (abs(sum(window)) / len(window)) ** 10
        calm = min(1, i * RIB / 60, (length - i * RIB) / 50 + 0.2)
        swaying.append(
            point + far[i] * 1j * (9 * straight * calm * sin((i * RIB - 45) * 2 * pi / 165) - 4 * calm)
        )
    ribs = []
    for i, (point, onward) in enumerate(zip(swaying, _headings(swaying), strict=True)):
        neck = min(1, 0.78 + i * RIB / 400)
        taper = sin(min(1, (length - i * RIB) / 150) * pi / 2)
        ribs.append(Rib(point, onward, GIRTH * neck * (0.3 + 0.7 * taper)))
    return ribs


def _band(ribs: list[Rib], low: float, high: float) -> list[Point]:
    return [rib.across(high) for rib in ribs] + [rib.across(low) for rib in reversed(ribs)]


def _body(pen: Pen, ribs: list[Rib], hide: Hide) -> None:
    _ridge(pen, ribs, hide)
    fluke(pen.at(ribs[-1].centre, ribs[-1].onward), hide)
    tip = ribs[-1]._replace(centre=ribs[-1].centre + ribs[-1].onward * 13, radius=1)
    pen.shape(_band([*ribs, tip], -1, 1), hide.body)
    pen.fill(_band([*ribs, tip], -1, -0.42), hide.belly)


def _scales(pen: Pen, ribs: list[Rib], hide: Hide) -> None:
    for rib in ribs[10:-5:4]:
        pen.line([rib.across(-0.92), rib.across(-0.4)], hide.body, 3)
    for number, rib in enumerate(ribs[11:-8:3]):
        scale = pen.at(rib.across(0.08 if number % 2 else 0.56), rib.onward * rib.radius / GIRTH)
        scale.fill("M -4 -9 Q 18 0 -4 9 Q 4 0 -4 -9", hide.shade)


def _ridge(pen: Pen, ribs: list[Rib], hide: Hide) -> None:
    """Spines along the back, swept towards the tail, spaced by the length of the back itself."""
    back = [rib.across(1, 6) for rib in ribs]
    start = 8
    for end in range(9, len(ribs) - 3):
        if abs(back[end] - back[start]) < 24:
            continue
        first, middle, last = ribs[start], ribs[(start + end) // 2], ribs[end]
        height = 7 + 11 * last.radius / GIRTH
        root, tip = first.across(0.9), last.across(1, height)
        rise = bezier([root, middle.across(1, height * 0.85), tip], 4)
        pen.shape(
            [root, *rise, last.across(1, height * 0.35), last.across(0.6) + last.onward * 6], hide.fin, 2.8
        )
        start = end


def fluke(pen: Pen, hide: Hide) -> None:
    """The tail's fin, pointing east from 0."""
    pen.shape(
        "M -16 -7 C -6 -30 16 -38 38 -35 Q 27 -25 27 -15 Q 35 -9 41 0"
        " Q 35 9 27 15 Q 27 25 38 35 C 16 38 -6 30 -16 7",
        hide.fin,
    )
    for ray in ("M 0 -4 Q 8 -20 22 -28", "M 14 0 L 31 0", "M 0 4 Q 8 20 22 28"):
        pen.line(ray, hide.body, 4.5)


def wing(pen: Pen, hide: Hide) -> None:
    """A great fin that grows from the body at 0 and fills the cell to the east."""
    pen.shape(
        "M 0 -22 Q 50 -14 80 -40 Q 120 -48 144 -22 Q 124 -14 136 16"
        " Q 112 14 108 42 Q 88 26 68 42 Q 50 18 0 26",
        hide.fin,
    )
    for finger in ("M 80 -30 Q 116 -22 132 12", "M 80 -30 Q 102 0 106 35", "M 80 -30 Q 80 10 69 35"):
        pen.line(finger, hide.body, 5.5)
    pen.shape("M 0 -22 Q 50 -14 80 -40 Q 120 -48 144 -22 Q 112 -36 86 -24 Q 56 6 0 6", hide.body, 2.4)


def _flame(pen: Pen, hide: Hide) -> None:
    """Breath that fills the cell ahead."""
    blaze = (
        "M 0 -4 Q 30 -8 46 -32 Q 62 -54 100 -52 Q 86 -44 86 -34 Q 104 -40 120 -26 Q 104 -24 100 -14"
        " Q 114 -12 122 2 Q 106 2 98 8 Q 110 16 112 30 Q 96 24 86 24 Q 88 30 94 34 Q 60 36 44 20 Q 30 6 0 4"
    )
    pen.at(24 + 11j).shape(blaze, hide.fin)
    pen.at(24 + 11j, 0.76).fill(blaze, hide.body)
    pen.at(24 + 11j, 0.52).fill(blaze, hide.belly)


def head(pen: Pen, hide: Hide) -> None:
    pen.shape(
        "M -12 -28 Q -34 -34 -52 -26 L -42 -16 -58 -4 -43 4 -53 23 -36 21 -36 40 Q -20 36 -10 24", hide.fin
    )
    pen.shape("M 6 -27 Q 2 -42 -14 -46 Q -7 -38 -9 -28", hide.belly, 2.6)
    pen.shape("M 0 2 L 40 -2 Q 28 10 35 24 L 4 22", MAW, 2)
    pen.shape("M 2 30 Q 4 41 -4 46 Q 14 44 20 32", hide.fin, 2.6)
    for fang in ("M 30 1 L 35 13 39 0", "M 17 3 L 21 12 26 2", "M 24 22 L 28 14 32 23"):
        pen.shape(fang, WHITE, 1.4)
    pen.shape(
        "M -33 -8 C -32 -30 -8 -37 6 -29 C 12 -24 16 -20 26 -20 C 29 -29 42 -29 45 -18 C 48 -10 46 -3 42 0"
        " C 30 4 14 4 -1 6 C 8 19 22 22 37 22 C 39 28 34 33 26 33 C 10 36 -8 34 -20 26 C -30 19 -34 6 -33 -8",
        hide.body,
    )
    pen.fill("M -20 26 Q 6 27 37 26 Q 34 33 26 33 C 10 36 -8 34 -20 26", hide.belly)
    pen.line("M 0 6 Q -6 5 -9 0", INK, 3)
    pen.line("M -22 -4 Q -27 8 -17 17", hide.shade, 3)
    pen.shape("M -10 -27 Q -20 -44 -45 -45 Q -30 -36 -24 -19 Q -14 -18 -10 -27", hide.belly, 2.6)
    pen.shape("M -9 -20 L 13 -13 C 10 -2 -10 -1 -9 -20", WHITE, 2.2)
    pen.disc(4 - 12j, 4.8, INK)
    pen.line("M -11 -22 L 15 -14", INK, 4.4)
    pen.line("M 35 -18 L 38 -15", INK, 4.2)
