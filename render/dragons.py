"""Dragons as sprites, and the patches of water that show which cells they cover."""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from engine.geometry import STRIDE, Cell, cells_of
from render.art import dragon, tokens
from render.art.pose import Bearing, Pose, pose_of
from render.canvas import Area
from render.palette import Sprite, dye, hide_colours, index, indexed
from render.pen import Pen, Point
from render.theme import FADED, HIDES, INK, WATER, Colour, Hide

BLEED = 4
"""How many pixels a horn or a fin may stick out of its cell."""

SCALY = 48
"""In smaller cells, scales would only blur a dragon and swell the file."""

_TURNS = {1j: Image.Transpose.ROTATE_270, -1: Image.Transpose.ROTATE_180, -1j: Image.Transpose.ROTATE_90}


class Figure(NamedTuple):
    """A dragon ready to paste. Its two points are in pixels from the top left of the head's cell."""

    sprite: Sprite
    corner: Point
    mark: Point


def draw_dragon(sea: Area, cell: int, mask: int, head: Cell, seat: int, hide: Hide | None = None) -> None:
    """Draws on an area whose top left corner is that of A1."""
    sprite, corner, mark = _figure(_from_head(mask, head), cell, hide or HIDES[seat])
    x, y = head.column * cell, head.row * cell
    sea.put(x + int(corner.real), y + int(corner.imag), sprite)
    on_body = sea._replace(ground=(hide or HIDES[seat]).body)
    on_body.icon(x + round(mark.real), y + round(mark.imag), cell // 2, tokens.brand, seat)


def draw_outline(sea: Area, cell: int, mask: int, head: Cell, seat: int) -> None:
    """A dragon as a plain shape with its mark, for cells too small to show more."""
    draw_patch(sea, cell, mask, HIDES[seat].body, cell // 7)
    x, y = head.column * cell + cell // 2, head.row * cell + cell // 2
    sea._replace(ground=HIDES[seat].body).icon(x, y, cell * 2 // 3, tokens.brand, seat)


def draw_patch(sea: Area, cell: int, mask: int, colour: Colour, inset: int) -> None:
    """Fills the cells of a mask as one shape, kept `inset` pixels inside their edge."""
    for spot in cells_of(mask):
        x, y = spot.column * cell + inset, spot.row * cell + inset
        for across, down in ((1, 0), (0, 1), (1, 1)):
            slab = (1 | 1 << across) * (1 | 1 << down * STRIDE) << spot
            if slab & mask == slab:
                width, height = (across + 1) * cell - 2 * inset, (down + 1) * cell - 2 * inset
                sea.put(x, y, _slab(width, height, cell // 4 - inset, colour))


@lru_cache(maxsize=128)
def _slab(width: int, height: int, radius: int, colour: Colour) -> Sprite:
    mask = Image.new("1", (width, height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, width - 1, height - 1), radius, 255)
    return Sprite(Image.new("L", mask.size, index(colour)), mask)


def _from_head(mask: int, head: Cell) -> frozenset[Point]:
    column, row = head.column, head.row
    return frozenset([complex(cell % STRIDE - column, cell // STRIDE - row) for cell in cells_of(mask)])


@lru_cache(maxsize=512)
def _figure(cells: frozenset[Point], cell: int, hide: Hide) -> Figure:
    pose, bearing = _pose(cells)
    drawn, mark = _drawn(pose, cell)
    sprite = Sprite(_turned(drawn.pixels, bearing).point(_dye(hide)), _turned(drawn.mask, bearing))
    mark = (mark.conjugate() if bearing.mirrored else mark) * bearing.facing
    return Figure(
        sprite, _top_left(cells) * cell - BLEED * (1 + 1j), (mark / dragon.CELL + 0.5 + 0.5j) * cell
    )


_pose = cache(pose_of)


@lru_cache(maxsize=256)
def _drawn(pose: Pose, cell: int) -> tuple[Sprite, Point]:
    """A pose, in indices of `hide_colours`, and the spot for its mark."""
    corner = _top_left(pose.cells)
    span = -_top_left(frozenset(-spot for spot in pose.cells)) - corner + 1 + 1j
    pen = Pen.on(
        int(span.real) * cell + 2 * BLEED, int(span.imag) * cell + 2 * BLEED, WATER, cell / dragon.CELL
    )
    dragon.dragon(
        pen.at(((0.5 + BLEED / cell) * (1 + 1j) - corner) * dragon.CELL), pose, HIDES[0], scaly=cell >= SCALY
    )
    colours = hide_colours(HIDES[0])
    return Sprite.cut_out(indexed(pen.finished(), colours), colours.index(WATER)), dragon.mark_spot(pose)


@cache
def _dye(hide: Hide) -> bytes:
    *colours, edge = hide_colours(hide)
    return (
        dye([*colours, edge]) if hide not in FADED else dye([WATER, INK, *[hide.body] * (len(colours) - 1)])
    )


def _top_left(cells: frozenset[Point]) -> Point:
    return complex(min(cell.real for cell in cells), min(cell.imag for cell in cells))


def _turned(image: Image.Image, bearing: Bearing) -> Image.Image:
    if bearing.mirrored:
        image = image.transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return image.transpose(_TURNS[bearing.facing]) if bearing.facing in _TURNS else image
