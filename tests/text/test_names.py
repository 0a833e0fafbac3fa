from dataclasses import replace

import pytest

from bot.core.model import Person, Seat
from bot.text.catalogues import words_in
from bot.text.wording.names import Names, called
from tests.chat.tables import table_at
from tests.records import recorded


@pytest.mark.parametrize(
    ("nicknames", "names"),
    [
        (["Ian", "lan"], ["Ian (@u0)", "lan (@u1)"]),
        (["BOB", "B0B", "Rob"], ["BOB (@u0)", "B0B (@u1)", "Rob"]),
        (["Sam", "Ѕаm"], ["Sam (@u0)", "Ѕаm (@u1)"]),
        (["Sam", "Sam\u200c"], ["Sam (@u0)", "Sam\u200c (@u1)"]),
        (["Sam", "Sam", "Sam (@u0)"], ["Sam (@u0)", "Sam (@u1)", "Sam (@u0) 2"]),
        (["C0mputer (easy)", "Komputer"], ["C0mputer (easy) (@u0)", "Komputer (@u1)"]),
        (["\ufffc", "\u2800\u0301", "\u200c"], ["u0", "u1", "u2"]),
        (["\u202eadA", "علی\u200cرضا"], ["adA", "علی\u200cرضا"]),
    ],
)
def test_awkward_names_are_made_visible_and_distinct(nicknames, names):
    assert called([Person(n, nickname, f"u{n}") for n, nickname in enumerate(nicknames)]) == names


def test_a_changed_username_is_shown_at_once():
    table = table_at(recorded("2-players-sharp"), 0)
    for username in ("old", "new"):
        twins = Seat(Person(1, "Sam", username)), Seat(Person(2, "Sam", "other"))
        assert Names(replace(table, seats=twins), words_in("en")).drawn[0].display == f"Sam (@{username})"
