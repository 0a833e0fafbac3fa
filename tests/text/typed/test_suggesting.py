import pytest

from bot.text.catalogues import LANGUAGES, words_in
from bot.text.typed import label, suggestions
from engine import Cell
from engine.actions import Pass, Place, Skip
from tests.engine.diagram import position
from tests.text.typed.positions import DRAW, MISSION, PLAY, REEF, SEA, hoarder


def suggested(text, view=PLAY):
    return suggestions(text, view, words_in("en"))


def covers(place, *cells):
    return set(map(Cell.parse, cells)) <= set(place.cells)


def test_the_richest_hauls_come_first_with_their_heads_on_an_end_and_the_passes_last():
    *places, first, second = suggested("")
    worths = sorted((PLAY.board.haul(place.mask).worth for place in PLAY.placements()), reverse=True)
    assert [PLAY.board.haul(place.mask).worth for place in places] == worths[:23]
    assert all(place.cells == Place.traced(place.mask).cells for place in places)
    assert [first, second] == [Pass(shape) for shape in PLAY.hand]


@pytest.mark.parametrize(
    ("text", "fits"),
    [
        ("G7", lambda place: covers(place, "G7")),
        ("place 7g, g6", lambda place: covers(place, "G7", "G6")),
        ("G7 G", lambda place: covers(place, "G7") and sum(cell.column == 6 for cell in place.cells) > 1),
        ("G7 5", lambda place: covers(place, "G7") and any(cell.row == 4 for cell in place.cells)),
        ("G9 G1", lambda place: covers(place, "G9", "G10")),
        ("G7 wi", lambda place: covers(place, "G7")),
        ("red", lambda place: covers(place, "F5")),
        ("czerw", lambda place: covers(place, "F5")),
        ("gold", lambda place: covers(place, "G6")),
        ("rafa", lambda place: covers(place, "I6")),
        ("re", lambda place: covers(place, "F5") or covers(place, "I6")),
        ("zloto G7", lambda place: covers(place, "G6", "G7")),
        ("2 ships", lambda place: covers(place, "F5", "F7")),
        ("line G7", lambda place: covers(place, "G7", "G4") or covers(place, "G7", "D7")),
    ],
)
def test_cells_and_words_narrow_the_placements_even_half_typed(text, fits):
    assert set(suggested(text)) == set(filter(fits, PLAY.placements())) != set()


@pytest.mark.parametrize("text", ["pa", "pas", "pass", "spas", "pass 4"])
def test_the_start_of_a_pass_finds_the_passes(text):
    assert suggested(text) == [Pass(shape) for shape in PLAY.hand]


@pytest.mark.parametrize("text", ["hello", "A1", "Z99", "G7 G7", "draw 3", "2 red"])
def test_what_fits_no_legal_action_suggests_nothing(text):
    assert suggested(text) == []


def test_out_of_turn_placements_are_suggested_to_plan_and_to_the_public_nothing():
    game, _ = position(SEA)
    waiting = game.view(1)
    assert (
        set(suggested("G7 G6", waiting))
        == {p for p in waiting.placements() if covers(p, "G7", "G6")}
        != set()
    )
    assert suggested("pass", waiting) == suggested("", game.view()) == []


def test_each_missions_cheapest_payment_and_the_skip_come_before_a_hoarders_other_payments():
    view = hoarder(0)
    legal, found = view.legal_actions(), suggested("", view)
    cheapest = {next(a for a in legal[:-1] if a.mission == mission.id) for mission in view.missions}
    assert len(legal) > 300
    assert (set(found[:4]), found[4], len(found)) == (cheapest, Skip(), 25)


def test_a_named_mission_is_narrowed_by_its_payment():
    assert list(map(str, suggested("m7 wi", MISSION)))[:2] == [
        "mission M07 red wild",
        "mission M07 blue blue wild",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("view", [PLAY, REEF, MISSION, DRAW], ids=lambda view: view.step)
def test_an_action_typed_in_full_is_suggested_first(view, language):
    for action in view.legal_actions():
        assert suggested(str(action), view)[0] == action
        assert suggested(label(action, view, words_in(language)), view)[0] == action
