"""What a player's own picture tells them: the score, where they can go, and what a dragon would cover."""

from dataclasses import replace

import pytest
from PIL import Image

from engine.actions import Place, Step
from engine.cards import ReefCard
from engine.geometry import KINGDOMS, SEA, cells_of
from render import board_picture, score_picture
from render.art import tokens
from render.canvas import Area
from render.theme import GOLD, MAW, REALMS, SAILS
from tests.render.looking import EN, cell_box, names_for, opened, position, positions, share

LIT = [colour for realm in REALMS.values() for colour in (realm.water, realm.chequer)]
DARK = [colour for realm in REALMS.values() for colour in realm.dimmed]


def drawn(view, **options):
    """At the size that `cell_box` knows."""
    image = opened(board_picture(view, names_for(view), EN, **options))
    return image.resize((1200, image.height * 1200 // image.width), Image.Resampling.NEAREST)


@pytest.fixture
def tails(monkeypatch):
    """Where each small tail is drawn: beside a figure that counts it."""
    found, icon = [], Area.icon

    def noting(area, x, y, size, drawing, *details):
        if drawing is tokens.tail and size <= 40:
            found.append(area.pixel(x, y))
        icon(area, x, y, size, drawing, *details)

    monkeypatch.setattr(Area, "icon", noting)
    return found


@pytest.mark.parametrize("seat", [None, 2])
def test_each_row_has_a_total_and_the_missions_points(written, seat):
    view = position("4-players-sharp", 18).view(seat)
    drawn(view)
    rows = [len(written) - written[::-1].index(name.display) for name in names_for(view)]
    expected = ["50", "59", "64", "52"] if seat else [str(score.total) for score in view.scores()]
    assert [written[row] for row in rows] == expected
    assert (expected[2] == "64") == (seat == 2)
    assert [text for text in written[rows[0] :] if text.startswith("+")] == ["+8", "+15", "+15", "+18"]


@pytest.mark.parametrize("compact", [False, True])
@pytest.mark.parametrize(("turn", "seat"), [(0, 0), (18, 2), (18, 0), (30, 2)])
def test_just_the_water_that_no_placement_reaches_is_dimmed(turn, seat, compact):
    view = position("4-players-sharp", turn).view(seat)
    image, reached = drawn(view, compact=compact), {cell for p in view.placements() for cell in p.cells}
    water = sum(kingdom.mask for kingdom in KINGDOMS) & ~view.covered
    for cell in cells_of(water):
        square = image.crop(cell_box(cell))
        assert (share(square, *LIT) > share(square, *DARK)) == (cell in reached), cell


def test_the_public_board_is_never_dimmed():
    image = drawn(position("4-players-sharp", 0).view())
    assert all(share(image.crop(cell_box(cell)), *DARK) < 0.3 for cell in cells_of(KINGDOMS[0].mask & SEA))


def test_a_compact_picture_is_720_wide_and_under_two_thirds_the_bytes():
    for step in (Step.PLAY, Step.REEF, Step.MISSION, Step.DRAW):
        game = position("4-players-sharp", 16, step)
        view = game.view(game.mover)
        full, compact = (board_picture(view, names_for(view), EN, compact=c) for c in (False, True))
        assert opened(compact).width == 720
        assert len(compact) < len(full) * 2 / 3


def test_what_a_ghost_covers_is_on_it_and_shown_large_below():
    view = position("4-players-sharp", 18).view(2)
    ship, sail = view.board.ships[0], next(iter(SAILS.values()))
    ghost = Place.traced(
        next(p.mask for p in view.placements() if p.mask & ship and p.mask & view.board.tolls)
    )
    image = drawn(ghost=ghost, view=view, compact=True)
    for mask, colours in ((ship, sail), (view.board.tolls, [MAW])):
        assert all(share(image.crop(cell_box(c)), *colours) > 0.04 for c in cells_of(mask & ghost.mask))
        assert share(image.crop((20, 1500, 460, 1640)), *colours) > 0.02
    assert all(share(image.crop(cell_box(cell)), GOLD) > 0.03 for cell in ghost.cells)


@pytest.mark.parametrize(("draw", "note"), [(board_picture, "counted-tail"), (score_picture, "tail-own")])
def test_a_figure_that_counts_the_viewers_tail_says_so(written, tails, draw, note):
    game = position("4-players-sharp", 18)
    draw(game.view(), names_for(game), EN)
    draw(game.view(0), names_for(game), EN)
    assert (tails, EN(f"picture-{note}") in written) == ([], False)
    draw(game.view(2), names_for(game), EN)
    assert tails
    assert EN(f"picture-{note}") in written


@pytest.mark.parametrize("draw", [board_picture, score_picture])
def test_after_the_end_everyones_reef_cards_show(draw):
    view = positions("5-players-sharp")[-1].view()
    # These score alike, so only a drawing of the card itself can differ.
    pictures = {
        draw(
            replace(view, known_reefs=tuple((card,) if s == seat else () for s in range(5))),
            names_for(view),
            EN,
        )
        for seat in range(5)
        for card in (ReefCard.RED_RED, ReefCard.BLUE_RED)
    }
    assert len(pictures) == 10


@pytest.mark.parametrize("compact", [False, True])
def test_hoards_of_every_reef_card_can_be_drawn(compact):
    view = replace(positions("5-players-sharp")[-1].view(0), known_reefs=(tuple(ReefCard) * 2,) * 5)
    image = opened(board_picture(view, names_for(view), EN, compact=compact))
    assert image.height > image.width
    assert opened(score_picture(view, names_for(view), EN)).height > 2000


def test_hidden_reef_cards_are_a_question_on_the_score_board(written):
    view = position("4-players-sharp", 18).view()
    score_picture(view, names_for(view), EN)
    assert written.count("?") == sum(map(bool, view.reef_counts)) == 3
