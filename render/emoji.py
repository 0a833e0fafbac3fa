"""Shapes, ships and seats as small pictures on a clear ground, to stand in text and on buttons."""

from io import BytesIO

from engine.cards import SHIPS
from engine.shapes import Shape
from render.art import ships, tokens
from render.canvas import Icon
from render.cards import lying
from render.naming import EMOJI_NAMES, SEAT_SIGNS
from render.pen import Pen
from render.theme import BACKS

SIDE = 128


def emoji_pictures() -> dict[str, bytes]:
    """A PNG of 128 × 128 for each of EMOJI_NAMES."""
    icons: list[Icon] = [
        *((_pattern, shape) for shape in Shape),
        *((ships.ship, colour) for colour in SHIPS),
        (tokens.coin,),
        (tokens.reef,),
        *((tokens.mark, seat) for seat in range(len(SEAT_SIGNS))),
    ]
    return {name: _png(icon) for name, icon in zip(EMOJI_NAMES, icons, strict=True)}


def _png(icon: Icon) -> bytes:
    drawing, *details = icon
    pen, file = Pen.on(SIDE, SIDE, None, SIDE / 100), BytesIO()
    drawing(pen.at(50 + 50j), *details)
    pen.finished().save(file, "PNG")
    return file.getvalue()


def _pattern(pen: Pen, shape: Shape) -> None:
    """Pale squares with dark edges, which show on a light theme, a dark one and a coloured button."""
    squares, columns, rows = lying(shape)
    step, tint = 94 / max(3, columns), BACKS[shape.size]
    for x, y in squares:
        square = pen.at(complex(x + (1 - columns) / 2, y + (1 - rows) / 2) * step)
        reach = step / 2 - 2
        corners = [reach * corner for corner in (-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j)]
        square.shape(corners, tint.main, 3)
