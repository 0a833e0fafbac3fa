from collections import defaultdict

import pytest

from bot.text.languages import LANGUAGES
from bot.text.typed import Ambiguous, read_move
from bot.text.typed.causes import NothingFits, OtherShape, OutOfReach
from bot.text.typed.vocabulary import spellings
from engine import Cell, errors
from engine.actions import Step
from engine.shapes import Shape
from tests.engine.diagram import mission, position
from tests.text.typed.positions import DRAW, MISSION, PLAY, REEF, SEA, paying, playing


def read(text, view):
    return str(read_move(text, view))


def options(text, view):
    with pytest.raises(Ambiguous) as question:
        read_move(text, view)
    return [str(action) for action in question.value.options]


@pytest.mark.parametrize(
    "text",
    [
        *(
            "place G7 G6 F6 E6",
            "g7 g6 f6 e6",
            "g7g6f6e6",
            "G7,G6, F6;E6.",
            "G7-G6-F6-E6",
            "G7 – G6 – F6 – E6",
        ),
        *(
            "7G 6G 6F 6E",
            "7g6g6f6e",
            "g7 6g f6 6e",
            "g 7 g 6 f 6 e 6",
            "7 g, 6 g, 6 f, 6 e",
            "G07 G06 F06 E06",
        ),
        *("G7-G6-E6", "G7 G6-E6", "g7-g6 g6-e6", "G7 G6..E6", "G7, G6 to E6", "G7 i od G6 do E6"),
        *(
            "Połóż smoka na G7, G6, F6 i E6",
            "poloz g7g6f6e6",
            "placeg7g6f6e6",
            "/dragons play move: g7g6f6e6",
        ),
        *(
            "hook G7 G6 F6 E6",
            "L4 G7 G6 F6 E6",
            "G7 G6 F6 E6 gold",
            "Ｇ７ G6\xa0F6\u200b\nE6",
            "`G7 G6 F6 E6`",
        ),
    ],
)
def test_a_placement_is_read_however_it_is_typed_with_its_first_cell_as_the_head(text):
    assert read(text, PLAY) == "place G7 G6 F6 E6"


@pytest.mark.parametrize(
    ("text", "cells"),
    [
        ("G4-G7", "G4 G5 G6 G7"),
        ("g7-4", "G7 G6 G5 G4"),
        ("4G-7G", "G4 G5 G6 G7"),
        ("J10-G10", "J10 I10 H10 G10"),
        ("E5-G5 F5-F7", "E5 F5 G5 F6 F7"),
        ("E6-G6-E7-F7-G7", "E6 G6 E7 F7 G7"),
    ],
)
def test_a_dash_makes_a_straight_run_unless_the_cells_are_a_shape_already(text, cells):
    assert read(text, playing("I4 U5")) == f"place {cells}"


def test_a_shape_code_that_is_also_a_cell_is_a_cell_at_the_start_of_a_turn():
    assert read("I4 I5 I6 I7", PLAY) == "place I4 I5 I6 I7"
    assert all("I4" in option.split() and option.startswith("place") for option in options("I4", PLAY))
    assert (read("pass I4", PLAY), read("I4", DRAW)) == ("pass I4", "draw I4")


def test_half_a_placement_is_asked_about_even_with_one_way_to_finish_it():
    assert options("G6 F6 E6 G", PLAY) == ["place E6 F6 G6 G7"]
    assert options("G7 G6 G5", PLAY)[0] == "place F5 G5 G6 G7"
    halves = {Cell.parse("G7"), Cell.parse("G6")}
    assert len(options("G7 G6", PLAY)) == sum(halves <= set(place.cells) for place in PLAY.placements())


def test_a_haul_alone_is_asked_about():
    assert options("złoto czerwony", PLAY) == ["place F5 G5 G6 G7", "place F5 F6 G6 H6"]


@pytest.mark.parametrize("cells", ["A1 A2 A3 A4", "F6 G6 F7 G7", "G7 G6 A1"])
def test_a_placement_that_breaks_a_rule_is_left_to_the_engine(cells):
    assert read(cells, PLAY) == f"place {cells}"


def test_out_of_turn_a_placement_is_read_as_in_turn():
    view = position(SEA, hand="L4 I4")[0]._replace(turn=1).view(0)
    assert read("g4-g7", view) == "place G4 G5 G6 G7"
    assert options("G7 G6", view) == options("G7 G6", PLAY)


@pytest.mark.parametrize("text", ["pass L4", "PASS l4", "passL4", "pass the hook", "spasuj hak", "pas: hak"])
def test_a_pass_names_its_card_by_code_or_name(text):
    assert read(text, PLAY) == "pass L4"


def test_a_bare_pass_is_asked_about_only_with_two_different_cards():
    assert options("pass", PLAY) == options("pass 4", PLAY) == ["pass L4", "pass I4"]
    assert read("pas", playing("T4 T4")) == read("pass4", playing("T4 X5")) == "pass T4"


def test_a_name_that_may_be_short_for_another_card_is_asked_about():
    assert options("pass line", playing("I3 I5")) == ["pass I3", "pass I5"]
    assert read("pass line", playing("I4 I5")) == "pass I4"


@pytest.mark.parametrize(
    ("text", "card"),
    [
        *((text, "tail-nw") for text in ("tail", "NW", "keep northwest", "ogon polnocny zachod")),
        *((text, "ships-green-red") for text in ("red", "red green", "zielony+czerwony", "zatrzymaj okręty")),
        ("dżoker", "wild"),
        ("tail ne", "tail-ne"),
    ],
)
def test_a_reef_card_is_named_by_whatever_tells_it_from_the_other(text, card):
    assert read(text, REEF) == f"keep {card}"


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("M01 red green", "mission M01 green red"),
        ("m1: czerwony i zielony", "mission M01 green red"),
        ("r g for M01", "mission M01 green red"),
        ("complete mission m07 with 2x red", "mission M07 red red"),
        ("misję M07 2 czerwone", "mission M07 red red"),
        ("8 points: pay 2 blue, wild", "mission M21 blue blue wild"),
        ("4 points red wild", "mission M01 red wild"),
        ("M01 green, red+blue card", "mission M01 green ships-blue-red"),
        ("M01 green red+blue", "mission M01 green ships-blue-red"),
        ("M01 red green wild", "mission M01 green red wild"),
        ("M22", "mission M22"),
        ("misja M99 czerwony", "mission M99"),
        *((text, "skip") for text in ("skip", "no mission", "pomin", "Nie")),
    ],
)
def test_a_mission_is_read_with_its_payment(text, action):
    assert read(text, MISSION) == action


def test_a_mission_without_a_payment_is_asked_about_cheapest_first_unless_there_is_just_one():
    assert options("M07", MISSION)[:2] == ["mission M07 red red", "mission M07 red wild"]
    assert options("mission M07", MISSION) == options("M07", MISSION)
    assert read("mission M07", paying(fleet="red red", reef="")) == "mission M07 red red"


def test_a_payment_that_fits_two_missions_is_asked_about():
    view = paying(fleet="red", reef="wild")
    assert options("red wild", view) == ["mission M01 red wild", "mission M07 red wild"]


def test_a_plus_that_may_be_a_card_or_two_ships_is_asked_about():
    assert options("M01 red+blue blue", MISSION) == [
        "mission M01 blue blue red",
        "mission M01 blue ships-blue-red",
    ]


def test_a_pass_at_the_mission_step_is_asked_about_as_a_skip():
    assert options("pass", MISSION) == ["skip"]


def test_a_missions_id_may_be_a_word():
    view = paying(missions=[mission("red", id="skip"), mission("blue", id="red")], reef="")
    assert [read(text, view) for text in ("skip", "misja skip czerwony", "misja red niebieski")] == [
        "skip",
        "mission skip red",
        "mission red blue",
    ]


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("4", "4"),
        ("draw5", "5"),
        ("talia 5", "5"),
        ("dobierz z talii 5", "5"),
        ("f5", "F5"),
        ("galaz", "F5"),
        ("Dobierz długa linia", "I5"),
    ],
)
def test_a_draw_names_a_deck_or_a_card(text, source):
    assert read(text, DRAW) == f"draw {source}"


@pytest.mark.parametrize("view", [PLAY, REEF, MISSION, DRAW], ids=lambda view: view.step)
@pytest.mark.parametrize(
    "text",
    ["place A1 A2 A3", "pass T4", "draw L3", "draw 3", "keep ships-blue-red", "mission M07 red wild", "skip"],
)
def test_an_action_as_a_record_writes_it_is_read_at_any_step(text, view):
    assert read(text, view) == text


def test_a_bare_verb_or_dragon_of_another_step_is_left_to_the_engine():
    assert (read_move("dobierz", PLAY).step, read_move("G7 G6 F6", DRAW).step) == (Step.DRAW, Step.PLAY)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", errors.Unreadable("")),
        ("hello", errors.Unreadable("hello")),
        ("G7 G6 F6 E6 line", OtherShape(Shape.L4, Shape.I4)),
        ("G7 G6 F6 E6 D", errors.Unreadable("G7 G6 F6 E6 D")),
        ("a1 a2", OutOfReach("A1 A2")),
        ("4 reefs", NothingFits("4 reefs", "play")),
        ("G7 P7", errors.NoSuchCell("P7")),
        ("g14-16", errors.NoSuchCell("G16")),
        ("g7 g6 g7 f6", errors.RepeatedCell(Cell.parse("G7"))),
        ("g7-g6-g7 f6", errors.RepeatedCell(Cell.parse("G7"))),
        ("9" * 6000, errors.Unreadable("9" * 40 + "…")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_text_that_is_no_move_is_refused_with_its_cause(text, error):
    with pytest.raises(errors.MalformedAction) as refusal:
        read_move(text, PLAY)
    assert refusal.value == error


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_phrase_means_two_things_in_one_language(language):
    meanings = defaultdict(set)
    for phrase, meaning in spellings(language):
        meanings[phrase].add(meaning)
    assert {phrase: meant for phrase, meant in meanings.items() if len(meant) > 1} == {}
