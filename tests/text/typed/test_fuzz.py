from random import Random

import pytest

from bot.text.catalogues import words_in
from bot.text.typed import Ambiguous, label, read_move, suggestions
from bot.text.typed.vocabulary import vocabulary
from engine import MoveError
from tests.engine.diagram import position
from tests.engine.files import FUZZ_ROUNDS
from tests.engine.playouts import random_game
from tests.text.typed.positions import DRAW, MISSION, PLAY, REEF

VIEWS = {
    "play": PLAY,
    "reef": REEF,
    "mission": MISSION,
    "draw": DRAW,
    "out of turn": position()[0].view(1),
    "public": position()[0].view(),
    "over": random_game(0)[1].view(0),
}
SCRAPS = [
    *(
        "G7",
        "G6",
        "F6",
        "7g",
        "G1",
        "L4",
        "T4",
        "O15",
        "M01",
        "m7",
        "0",
        "1",
        "2",
        "4",
        "99",
        "9" * 40,
        "g",
        "x",
    ),
    *("pass", "mission", "keep", "draw", "place", "red", "wild", "-", "..", "+", "[", "]", ":", "·", "×"),
    *("²", "٣", "½", "ß", "İ", "ﷺ", "🐉", "\0", "\n", "\u0301", "\u202e", "\ud800", "{", "{0}", "%s", "\\"),
]


def texts(rng):
    phrases = [" ".join(phrase) for phrase in vocabulary().phrases]
    for _ in range(2 * FUZZ_ROUNDS):
        parts = [rng.choice(rng.choice([SCRAPS, SCRAPS, phrases])) for _ in range(rng.randint(1, 5))]
        text = "".join(part + rng.choice([" ", " ", "", "-", ", "]) for part in parts)
        yield text[: rng.choice([None, -1, rng.randrange(len(text) + 1)])]


@pytest.mark.parametrize("view", VIEWS.values(), ids=VIEWS)
def test_any_text_is_read_or_refused_and_only_legal_actions_are_offered(view):
    words, legal, read = words_in("pl"), set(view.legal_actions()), 0
    if view.seat is not None:
        legal |= set(view.placements())
    for text in texts(Random(1)):
        found = suggestions(text, view, words)
        assert len(found) == len(set(found) & legal) <= 25, text
        try:
            assert len(label(read_move(text, view), view, words)) <= 100
            read += 1
        except Ambiguous as question:
            options = question.options
            assert options, text
            assert not view.to_move or legal.issuperset(options), text
        except MoveError as error:
            cause = str(error)
            assert cause, text
    assert read
