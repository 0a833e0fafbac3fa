"""Lists placements the plain way, with sets of (column, row), to check the bitboards and to race them.

It shares no geometry with the engine: it reads the board's rows and the shapes' pictures.
"""

from functools import cache

from engine.cards import ReefCard
from engine.geometry import cells_of

SEA = {(x, y) for x in range(15) for y in range(15)}


def points(mask):
    return frozenset((cell.column, cell.row) for cell in cells_of(mask))


def neighbours(cells):
    return {(x + dx, y + dy) for x, y in cells for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}


@cache
def orientations(picture):
    cells = [(x, y) for y, row in enumerate(picture.split("/")) for x, sign in enumerate(row) if sign == "#"]
    found = set()
    for _ in range(4):
        cells = [(-y, x) for x, y in cells]
        for way in cells, [(-x, y) for x, y in cells]:
            left, top = min(x for x, _ in way), min(y for _, y in way)
            found.add(frozenset((x - left, y - top) for x, y in way))
    return found


def placements(game):
    """The cells of each dragon that the mover may place."""
    rows, seat = game.board.rows, game.mover
    island = {(x, y) for x, y in SEA if rows[y][x] == "#"}
    tolls = {(x, y) for x, y in SEA if rows[y][x] in "~@"}
    own = points(game.players[seat].covered)
    others = set().union(*(points(p.covered) for other, p in enumerate(game.players) if other != seat))
    free = SEA - island - others - own - neighbours(own)
    shore = neighbours(island | others)
    purse = game.players[seat].coins + 4 * game.reefs[seat].count(ReefCard.COINS)

    found = []
    for shape in set(game.hands[seat]):
        for way in orientations(shape.picture):
            for left, top in SEA:
                cells = {(left + x, top + y) for x, y in way}
                if cells <= free and cells & shore and 2 * len(cells & tolls) <= purse:
                    found.append(frozenset(cells))
    return found
