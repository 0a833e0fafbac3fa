"""The board: water, what lies in it, and the dragons."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from PIL import Image

from engine import View
from engine.actions import Place
from engine.board import Board
from engine.cards import SHIPS
from engine.geometry import COLUMNS, KINGDOMS, SIDE, STRIDE, Kingdom, cells_of
from render.art import ships, tokens
from render.art.island import island
from render.canvas import Area, Icon, icon
from render.dragons import draw_dragon, draw_patch
from render.palette import sprite_of
from render.pen import Pen
from render.theme import CURRENT, GHOST, GOLD, HIDES, INK, NIGHT, REALMS, WATER, WHITE

CELL, SMALL_CELL = 64, 40
RULER = 38
"""The room for the coordinates on each side."""

PIECES: dict[str, Icon] = {
    "$": (tokens.gold,),
    "*": (tokens.reef,),
    "@": (tokens.whirlpool,),
    "F": (ships.flag,),
    **{colour[0]: (ships.ship_afloat, colour) for colour in SHIPS},
}
"""The drawing for each sign of a board's rows."""


def framed_side(cell: int) -> int:
    return SIDE * cell + 2 * RULER


def draw_sea(
    page: Area, x: int, y: int, cell: int, view: View, *, since: int, ghost: Place | None = None
) -> None:
    """The position in its frame, which starts at (x, y). Dragons from turn `since` on are marked."""
    sea = draw_board(page, x, y, cell, view.board, view.covered)
    dragons = [(seat, dragon) for seat, player in enumerate(view.players) for dragon in player.dragons]
    newest = max((dragon.turn for _, dragon in dragons), default=0)
    for _, (mask, _, turn) in dragons:
        if turn >= since:
            mark_as_new(sea, cell, mask, newest=turn == newest, quiet=ghost is not None)
    for seat, (mask, head, _) in dragons:
        draw_dragon(sea, cell, mask, head, seat)
    if ghost:
        draw_ghost(sea, cell, view.board, ghost, view.mover if view.seat is None else view.seat)


def first_unseen_turn(view: View) -> int:
    """The turn after the last one of the viewer, or for the public of the player to move."""
    count = len(view.players)
    if view.over:
        return view.turn - 1
    seat = view.mover if view.seat is None else view.seat
    return view.turn - (view.turn - seat - 1) % count


def mark_as_new(sea: Area, cell: int, mask: int, *, newest: bool, quiet: bool = False) -> None:
    """Outlines a dragon. The newest lies on white, or if that would outshine a ghost, has a bolder line."""
    draw_patch(sea, cell, mask, WHITE, 0)
    if quiet or not newest:
        draw_patch(sea, cell, mask, CURRENT, cell // (8 if newest else 16))


def draw_ghost(sea: Area, cell: int, board: Board, ghost: Place, seat: int) -> None:
    """A pale dragon in a golden halo, with its coordinates lit and what it would cover still in sight."""
    for colour, inset in ((INK, -cell // 5), (GOLD, -cell // 7), (HIDES[seat].shade, 0)):
        draw_patch(sea, cell, ghost.mask, colour, inset)
    draw_dragon(sea, cell, ghost.mask, ghost.head, seat, GHOST)
    for spot in cells_of(ghost.mask):
        sign = board.rows[spot.row][spot.column]
        x, y = spot.column * cell + cell * 3 // 4, spot.row * cell + cell * 3 // 4
        if spot.mask & board.tolls:
            sea.icon(x, y, cell // 2, tokens.toll)
        elif sign in PIECES:
            sea.icon(x, y, cell * 5 // 8, *PIECES[sign])
    frame = sea.part(-RULER, -RULER, framed_side(cell), framed_side(cell))
    columns, rows = {spot.column for spot in ghost.cells}, {spot.row for spot in ghost.cells}
    for x, y, label in _labels(cell, columns, rows):
        tag = frame.fill(x - RULER // 2, y - RULER // 2, RULER, RULER, GOLD)
        tag.text(RULER // 2, RULER // 2, label, _label_size(cell), INK, "centre", room=RULER - 2)


def draw_board(page: Area, x: int, y: int, cell: int, board: Board, covered: int) -> Area:
    """Draws all but the dragons, and returns the area of the cells."""
    page.image.paste(_chart(board.island, board.current, cell), (page.left + x, page.top + y))
    sea = page.part(x + RULER, y + RULER, SIDE * cell, SIDE * cell, WATER)
    on_current = sea._replace(ground=CURRENT)
    for row, signs in enumerate(board.rows):
        for column, sign in enumerate(signs):
            spot = row * STRIDE + column
            if sign == "#" or covered >> spot & 1:
                continue
            if sign == "~":
                on_current.icon(column * cell + cell // 2, row * cell + cell // 2, cell * 5 // 8, tokens.toll)
            elif sign != ".":
                draw_piece(sea, column * cell, row * cell, cell, sign)
            elif (column * 3 + row * 5) % 7 == 0 and (kingdom := _kingdom_at(spot)):
                sea.put(column * cell, row * cell, icon(tokens.ripple, cell, REALMS[kingdom].water, kingdom))
    return sea


def draw_piece(area: Area, x: int, y: int, cell: int, sign: str) -> None:
    drawing, *details = PIECES[sign]
    area.put(x, y, icon(drawing, cell, WATER, *details))
    if sign == "@":
        area.icon(x + cell * 25 // 32, y + cell * 25 // 32, cell * 7 // 16, tokens.toll)


def draw_water(area: Area, cell: int, kingdom: Kingdom) -> None:
    realm = REALMS[kingdom]
    area.fill(0, 0, area.width, area.height, realm.water)
    for row in range(area.height // cell):
        for column in range(1 - row % 2, area.width // cell, 2):
            area.fill(column * cell, row * cell, cell, cell, realm.chequer)


def _kingdom_at(spot: int) -> Kingdom | None:
    return next((kingdom for kingdom in KINGDOMS if kingdom.mask >> spot & 1), None)


@lru_cache(maxsize=4)
def _chart(land: int, current: int, cell: int) -> Image.Image:
    """The empty sea and its frame. Every dealt game has the same one."""
    side, half = framed_side(cell), 7 * cell
    page = Area.page(side, side)
    sea = page.fill(RULER, RULER, SIDE * cell, SIDE * cell, CURRENT)
    for number, kingdom in enumerate(KINGDOMS):
        east, south = number % 2, number // 2
        x, y = east * (side - half - RULER), south * (side - half - RULER)
        page.fill(x, y, half + RULER, half + RULER, REALMS[kingdom].frame)
        draw_water(sea.part(east * 8 * cell, south * 8 * cell, half, half), cell, kingdom)
    for x, y, label in _labels(cell, range(SIDE), range(SIDE)):
        kingdom = KINGDOMS[(x > side // 2) + 2 * (y > side // 2)]
        ruler = page._replace(ground=NIGHT if side // 2 in (x, y) else REALMS[kingdom].frame)
        ruler.text(x, y, label, _label_size(cell), align="centre", room=RULER - 2)
    flowing = icon(tokens.rapids, cell, CURRENT).pixels
    for spot in cells_of(current):
        tile = flowing.transpose(Image.Transpose.TRANSPOSE) if spot.column == SIDE // 2 else flowing
        page.image.paste(tile, (RULER + spot.column * cell, RULER + spot.row * cell))
    if land:
        _draw_island(sea, land, cell)
    return page.image


def _labels(cell: int, columns: Iterable[int], rows: Iterable[int]) -> Iterator[tuple[int, int, str]]:
    """Where coordinates stand in the frame, each on two sides."""
    for edge in (RULER // 2, framed_side(cell) - RULER // 2):
        yield from ((RULER + column * cell + cell // 2, edge, COLUMNS[column]) for column in columns)
        yield from ((edge, RULER + row * cell + cell // 2, str(row + 1)) for row in rows)


def _label_size(cell: int) -> int:
    return 36 if cell == CELL else 28


def _draw_island(sea: Area, land: int, cell: int) -> None:
    spots = [complex(spot.column, spot.row) for spot in cells_of(land)]
    left, right = min(spot.real for spot in spots) - 1, max(spot.real for spot in spots) + 2
    top, bottom = spots[0].imag - 1, spots[-1].imag + 2
    pen = Pen.on(int(right - left) * cell, int(bottom - top) * cell, WATER, cell / 100)
    island(pen.at((0.5 + 0.5j - complex(left, top)) * 100), spots)
    sea.put(int(left) * cell, int(top) * cell, sprite_of(pen, WATER))
