import pytest

from bot.text.catalogues import LANGUAGES, words_in
from bot.text.wording.reviews import chances_text, hint_text, reasons_text, seat_paragraphs
from engine import parse_action
from engine.coach import Hint, Reason, Verdict, Why
from engine.geometry import Kingdom
from tests.engine.computer.positions import positions

LEVEL = [(0.5, 0.5)] * 6
NAMES = ["Ada", "Bartek"]
PLACE, PASS = parse_action("place G7 F7 E7"), parse_action("pass L4")
FAULTS = Reason(Why.OPENED_REEFS, 2, seat=1), Reason(Why.GAVE_UP_KINGDOM, kingdom=Kingdom.NE)
MISTAKE = Verdict(9, 4, 0, PLACE, PASS, 6.4, 0.2, -1, True, FAULTS)
SOUND = Verdict(1, 0, 0, PLACE, PLACE, 0, 0, 3, False, (Reason(Why.TAKES_REEFS, 1),))


def test_a_seats_review_in_english():
    assert seat_paragraphs(words_in("en"), [SOUND, MISTAKE], 0, NAMES, LEVEL) == [
        "One turning point.",
        "Turn 5: the dragon on G7 F7 E7 cost about 6 points.\n"
        "It opened 2 reefs to Bartek. It passed up the lead in the north-east.\n"
        "Better: passing with the hook.",
        "Best move, turn 1: the dragon on G7 F7 E7.\nIt takes 1 reef.",
    ]


def test_a_verdict_that_the_chart_seems_to_belie_says_how_that_can_be():
    course = [(own, 1 - own) for own in (0.46, 0.38, 0.4, 0.4, 0.4, 0.5)]
    _, mistake, best = seat_paragraphs(words_in("en"), [SOUND, MISTAKE], 0, NAMES, course)

    assert "still rose in that turn" in mistake
    assert "still fell in that turn" in best


def test_a_seats_review_in_polish():
    assert seat_paragraphs(words_in("pl"), [SOUND, MISTAKE], 0, NAMES, LEVEL)[1:] == [
        "Tura 5: smok na G7 F7 E7 kosztował około 6 punktów.\n"
        "Otworzył rywalowi (Bartek) drogę do 2 raf. "
        "Przepuścił okazję do objęcia prowadzenia na północnym wschodzie.\n"
        "Lepszy był pas z oddaniem karty „hak”.",
        "Najlepszy ruch, tura 1: smok na G7 F7 E7.\nDaje 1 rafę.",
    ]


@pytest.mark.parametrize(
    ("verdicts", "opening"),
    [([SOUND], "No real mistake"), ([MISTAKE._replace(swing=0)], "No turning point"), ([], "No move")],
)
def test_a_review_without_a_turning_point_says_why(verdicts, opening):
    assert seat_paragraphs(words_in("en"), verdicts, 0, NAMES, LEVEL)[0].startswith(opening)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("count", [0, 1, 2, 5])
def test_every_reason_is_a_sentence_of_its_own(language, count):
    texts = {reasons_text(words_in(language), [Reason(why, count, 8, 0, Kingdom.SW)], NAMES) for why in Why}

    assert len(texts) == len(Why)
    assert all(text[0].isupper() and text.endswith(".") and "\n" not in text for text in texts)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hint_tells_every_kind_of_action_apart(language):
    for game in positions("2-players-sharp")[:40]:
        view, actions = game.view(game.mover), game.legal_actions()[-8:]
        hints = [Hint(action, (Reason(Why.PLAYS_OUT_WELL),)) for action in actions]

        assert len({hint_text(words_in(language), hint, view, NAMES) for hint in hints}) == len(actions)


def test_only_a_finished_game_has_a_certain_winner():
    assert chances_text(words_in("en"), (0.999, 0.001), NAMES) == "Chance of winning: Ada 99 %, Bartek 1 %."
    assert chances_text(words_in("en"), (1.0, 0.0), NAMES) == "Chance of winning: Ada 100 %, Bartek 0 %."
