"""A move that was played, beside a better one."""

from collections.abc import Sequence

from engine import Pass, Place, View
from engine.geometry import COLUMNS, SIDE
from render import cards
from render.canvas import Area
from render.naming import Words
from render.sea import RULER, covered_by, draw_sea, framed_side
from render.theme import CORAL, CREAM, INK, LEAF, MUTED, PANEL

CELL, WINDOW = 48, 9
"""Two whole seas side by side would be too small for a phone, so each shows the cells around its move."""
MARGIN, TITLE, CAPTION, LABELS, FOOT = 12, 60, 64, 42, 132
WIDTH = LABELS + WINDOW * CELL + 8


def moves_picture(view: View, moves: Sequence[Place | Pass], words: Words) -> bytes:
    """A PNG of the move played in this position, and of a better one if there are two."""
    height = CAPTION + LABELS + WINDOW * CELL + FOOT
    page = Area.page(MARGIN + len(moves) * (WIDTH + MARGIN), TITLE + height + MARGIN)
    page.text(MARGIN, TITLE // 2 + 2, words("picture-turn", turn=view.turn + 1, total=view.total_turns), 40)
    captions = (
        [("picture-played", CORAL), ("picture-better", LEAF)] if moves[1:] else [("picture-best", LEAF)]
    )
    places = [move for move in moves if isinstance(move, Place)]
    for number, (move, (caption, colour)) in enumerate(zip(moves, captions, strict=True)):
        half = page.panel(MARGIN + number * (WIDTH + MARGIN), TITLE, WIDTH, height, PANEL)
        banner = half.panel(0, 0, WIDTH, CAPTION, colour)
        banner.text(WIDTH // 2, CAPTION // 2, words(caption), 46, INK, "centre", room=WIDTH - 16)
        ghost = move if isinstance(move, Place) else None
        corner = _corner(places) or _corner([ghost] if ghost else []) or (3, 3)
        _window(half.part(0, CAPTION, WIDTH, LABELS + WINDOW * CELL), view, ghost, *corner)
        _foot(half.part(8, height - FOOT + 4, WIDTH - 16, FOOT - 8), view, move, words)
    return page.png()


def _corner(places: Sequence[Place]) -> tuple[int, int] | None:
    """The first column and row of a window around them all, if one can hold them."""
    cells = [cell for place in places for cell in place.cells]
    spans = [cell.column for cell in cells], [cell.row for cell in cells]
    if not cells or any(max(span) - min(span) >= WINDOW for span in spans):
        return None
    column, row = (min(SIDE - WINDOW, max(0, (min(s) + max(s) + 1 - WINDOW) // 2)) for s in spans)
    return column, row


def _window(area: Area, view: View, ghost: Place | None, column: int, row: int) -> None:
    whole = Area.page(framed_side(CELL), framed_side(CELL))
    draw_sea(whole, 0, 0, CELL, view, since=view.turn, ghost=ghost)
    left, top, side = RULER + column * CELL, RULER + row * CELL, WINDOW * CELL
    area.image.paste(whole.image.crop((left, top, left + side, top + side)), area.pixel(LABELS, LABELS))
    for number in range(WINDOW):
        along = LABELS + number * CELL + CELL // 2
        area.text(along, LABELS // 2, COLUMNS[column + number], 32, MUTED, "centre")
        area.text(LABELS // 2, along, row + number + 1, 32, MUTED, "centre", room=LABELS - 4)


def _foot(area: Area, view: View, move: Place | Pass, words: Words) -> None:
    middle, y = area.width // 2, 80
    area.text(
        middle, 22, words("picture-pass" if isinstance(move, Pass) else "picture-covers"), 36, MUTED, "centre"
    )
    if isinstance(move, Pass):
        cards.pattern_card(area.part(middle - 58, y - 38, 116, 80), move.shape)
    elif things := list(covered_by(view.board, move).values()):
        for number, thing in enumerate(things):
            area.icon(middle + (2 * number + 1 - len(things)) * 42, y, 76, *thing)
    else:
        area.text(middle, y, words("picture-open-water"), 40, CREAM, "centre")
