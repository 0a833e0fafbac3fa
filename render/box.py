"""A component set's sector boards, to hold against the printed ones."""

from math import ceil

from engine.dealing import ComponentSet, Side
from engine.geometry import KINGDOMS, Kingdom
from render import sea
from render.canvas import Area
from render.lettering import drawable
from render.naming import Words
from render.sea import CELL
from render.theme import GOLD, MUTED, REALMS, WATER

MARGIN, TITLE, CAPTION, RULER = 20, 90, 56, 36
SECTOR = 7
WIDTH, HEIGHT = RULER + SECTOR * CELL + 12, CAPTION + RULER + SECTOR * CELL + 12


def set_picture(box: ComponentSet, words: Words) -> bytes:
    """A PNG of every side of every board, as the set's file lays it out."""
    sides = [
        (board, number, side) for board, sides in enumerate(box.boards) for number, side in enumerate(sides)
    ]
    across = 2 if len(sides) <= 4 else 4
    rows = ceil(len(sides) / across)
    page = Area.page(MARGIN + across * (WIDTH + MARGIN), TITLE + rows * (HEIGHT + MARGIN))
    title = drawable(box.name) or words("game-name")
    page.text(MARGIN, TITLE // 2, title, 54, GOLD, room=page.width - 2 * MARGIN)
    for place, (board, number, side) in enumerate(sides):
        x, y = MARGIN + place % across * (WIDTH + MARGIN), TITLE + place // across * (HEIGHT + MARGIN)
        kingdom = KINGDOMS[board % len(KINGDOMS)]
        panel = page.panel(x, y, WIDTH, HEIGHT, REALMS[kingdom].frame)
        panel.text(RULER, CAPTION // 2 + 4, words("picture-side", board=board + 1, side=number + 1), 36)
        _side(panel, side, kingdom)
    return page.png()


def _side(panel: Area, side: Side, kingdom: Kingdom) -> None:
    water = panel.part(RULER, CAPTION + RULER, SECTOR * CELL, SECTOR * CELL, WATER)
    sea.draw_water(water, CELL, kingdom)
    for number in range(SECTOR):
        along = number * CELL + CELL // 2
        panel.text(RULER + along, CAPTION + RULER // 2, number + 1, 28, MUTED, "centre")
        panel.text(RULER // 2, CAPTION + RULER + along, number + 1, 28, MUTED, "centre")
    for y, row in enumerate(side):
        for x, sign in enumerate(row):
            if sign in sea.PIECES:
                sea.draw_piece(water, x * CELL, y * CELL, CELL, sign)
