from itertools import combinations

import pytest

from engine.cards import Ship
from engine.geometry import STRIDE, beside, cells_of, first_cell
from engine.shapes import Shape
from render.art import ships, tokens
from render.art.pose import pose_of
from render.canvas import Area, icon
from render.dragons import draw_dragon
from render.sea import SMALL_CELL
from render.theme import HIDES, INK, MAW, WATER
from tests.render.looking import opened, share


def placements(shape):
    return [orientation.mask << STRIDE + 4 for orientation in shape.orientations]


@pytest.mark.parametrize("shape", Shape)
def test_a_dragon_fills_its_cells_and_no_others_however_it_lies_and_wherever_its_head_is(shape):
    def square(cell):
        x, y = cell.column * SMALL_CELL, cell.row * SMALL_CELL
        return image.crop((x, y, x + SMALL_CELL, y + SMALL_CELL))

    for mask in placements(shape):
        for head in cells_of(mask):
            page = Area.page(10 * SMALL_CELL, 7 * SMALL_CELL)
            draw_dragon(page, SMALL_CELL, mask, head, 1)
            image = opened(page.png())
            assert all(share(square(cell), *HIDES[1], INK) > 0.3 for cell in cells_of(mask))
            assert all(share(square(cell), *HIDES[1], INK) < 0.06 for cell in cells_of(beside(mask) & ~mask))
            assert max(cells_of(mask), key=lambda cell: share(square(cell), MAW)) == head


def test_a_head_on_an_end_faces_away_from_its_body():
    for mask in (mask for shape in Shape for mask in placements(shape)):
        for head in cells_of(mask):
            if (neck := beside(head.mask) & mask).bit_count() == 1:
                steps = {
                    cell: complex(cell.column - head.column, cell.row - head.row) for cell in cells_of(mask)
                }
                _, bearing = pose_of(frozenset(steps.values()))
                assert bearing.facing == -steps[first_cell(neck)]


@pytest.mark.parametrize(("drawing", "kinds"), [(tokens.mark, range(5)), (ships.ship, Ship)])
def test_seats_and_ships_differ_in_outline_and_not_only_in_colour(drawing, kinds):
    outlines = [bytes(icon(drawing, 64, WATER, kind).mask) for kind in kinds]
    for first, second in combinations(outlines, 2):
        assert sum(a != b for a, b in zip(first, second, strict=True)) > 0.08 * len(first)
