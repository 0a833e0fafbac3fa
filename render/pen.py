"""Vector drawing on top of Pillow: curves, outlines and smooth edges."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from PIL import Image, ImageDraw

from render.theme import INK, Colour

Point = complex
"""x + yj, with y growing downwards. Multiplying by 1j turns a quarter clockwise."""

Path = str | Sequence[Point]
"""Points, or SVG path data with the commands M, L, Q and C."""

OVERSAMPLING = 3
OUTLINE = 3.2


def bezier(controls: Sequence[Point], steps: int = 8) -> list[Point]:
    """Points along the curve, leaving out its start."""
    points = []
    for step in range(1, steps + 1):
        level = list(controls)
        while len(level) > 1:
            level = [a + (b - a) * step / steps for a, b in pairwise(level)]
        points += level
    return points


@lru_cache(maxsize=256)
def _traced(path: str) -> tuple[Point, ...]:
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLQC])([^MLQC]+)", path):
        numbers = [float(number) for number in arguments.split()]
        given = list(map(complex, numbers[::2], numbers[1::2]))
        points += given if command in "ML" else bezier([points[-1], *given])
    return tuple(points)


@dataclass(frozen=True)
class Pen:
    image: Image.Image
    draw: ImageDraw.ImageDraw
    origin: Point
    unit: complex
    """Where one step along x leads: both the scale and the turn."""
    mirrored: bool = False

    @classmethod
    def on(cls, width: int, height: int, ground: Colour | None, scale: float) -> Pen:
        """A fresh sheet of this many pixels, with `scale` pixels to a unit and the origin at top left."""
        size = (width * OVERSAMPLING, height * OVERSAMPLING)
        image = Image.new("RGB", size, ground) if ground else Image.new("RGBA", size)
        return cls(image, ImageDraw.Draw(image), 0, scale * OVERSAMPLING)

    def finished(self) -> Image.Image:
        return self.image.reduce(OVERSAMPLING)

    def at(self, origin: Point, unit: complex = 1, *, mirrored: bool = False) -> Pen:
        """A pen that is moved, then scaled and turned by `unit`, then perhaps flipped upside down."""
        turned = self.unit * (unit.conjugate() if self.mirrored else unit)
        return replace(self, origin=self._place(origin), unit=turned, mirrored=self.mirrored != mirrored)

    def shape(self, path: Path, colour: Colour, outline: float = OUTLINE, edge: Colour = INK) -> None:
        """A filled shape with an outline around it."""
        points = _traced(path) if isinstance(path, str) else path
        self.line([*points, points[0]], edge, 2 * outline)
        self.fill(points, colour)

    def fill(self, path: Path, colour: Colour) -> None:
        self.draw.polygon(self._pixels(path), colour)

    def line(self, path: Path, colour: Colour = INK, width: float = OUTLINE) -> None:
        points, radius = self._pixels(path), max(0.5, width * abs(self.unit) / 2)
        self.draw.line(points, colour, round(2 * radius))
        for x, y in points:
            self.draw.ellipse((x - radius + 0.5, y - radius + 0.5, x + radius, y + radius), colour)

    def rod(self, path: Path, colour: Colour, width: float, outline: float = OUTLINE) -> None:
        """A thick line with an outline."""
        self.line(path, INK, width + 2 * outline)
        self.line(path, colour, width)

    def disc(self, centre: Point, radius: float, colour: Colour, outline: float = 0) -> None:
        if outline:
            self.disc(centre, radius + outline, INK)
        middle, reach = self._place(centre), radius * abs(self.unit)
        x, y = middle.real, middle.imag
        self.draw.ellipse((x - reach, y - reach, x + reach, y + reach), colour)

    def _place(self, point: Point) -> Point:
        return self.origin + self.unit * (point.conjugate() if self.mirrored else point)

    def _pixels(self, path: Path) -> list[tuple[float, float]]:
        placed = map(self._place, _traced(path) if isinstance(path, str) else path)
        return [(point.real, point.imag) for point in placed]
