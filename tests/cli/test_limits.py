"""Records that are legal, but too large to list or to print."""

import json
from itertools import product
from random import Random

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine import Complete, Skip, Step, read_record
from engine.cards import SHIPS, ReefCard
from engine.payments import can_pay
from engine.reading.hoards import part_payments
from tests.engine.diagram import mission, play, position
from tests.records import FOLDER

DATA = json.loads((FOLDER / "2-players-mixed.json").read_bytes())


def run(tmp_path, data, *arguments):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(data))
    return CliRunner().invoke(app, [*map(str, arguments), str(path)], catch_exceptions=False)


def hoarding(ships, steps):
    """Up to its last of so many mission steps, a game in a sea of reefs in which nobody pays."""
    rng, cards = Random(0), [card for card in ReefCard if card.ships]
    setup = DATA["setup"] | {
        "board": ["".join(sign if sign in "#~" else "*" for sign in row) for row in DATA["setup"]["board"]],
        "reef": rng.choices(cards, k=300),
        "missions": [{"id": f"M{n}", "ships": rng.choices(SHIPS, k=ships), "points": 20} for n in range(4)],
    }
    data = DATA | {"setup": setup, "actions": []}
    game = read_record(json.dumps(data).encode()).last_position()
    while steps := steps - (game.step is Step.MISSION):
        action = Skip() if game.step is Step.MISSION else game.legal_actions()[0]
        game, _ = game.after(action)
        data["actions"].append(str(action))
    return data


def test_a_hoard_with_too_many_payments_is_refused_only_where_they_would_be_listed(tmp_path):
    data = hoarding(16, steps=16)
    refused = run(tmp_path, data, "replay", "--json")
    assert (refused.exit_code, refused.stdout) == (1, "")
    assert "1,000,000 part payments" in refused.stderr
    for command in (["replay"], ["suggest"], ["picture", "--seat", 1, "-o", tmp_path / "board.png"]):
        assert run(tmp_path, data, *command).exit_code == 0


def test_large_missions_alone_are_not_refused(tmp_path):
    listed = run(tmp_path, hoarding(16, steps=1), "replay", "--json")
    assert json.loads(listed.stdout.splitlines()[-1])["step"] == "mission"


def test_part_payments_are_counted_as_they_would_be_listed():
    card = mission("red green green")
    holdings = {"missions": [card], "fleet": "red red blue blue blue", "reef": "wild wild ships-green-red"}
    game = play(position("E F G\n7 . . .", hand="I3 I4", **holdings)[0], "place E7 F7 G7")
    short = [
        not can_pay(card, (red, 0, blue, 0), (ReefCard.WILD,) * wilds + (ReefCard.GREEN_RED,) * pairs)
        for red, blue, wilds, pairs in product(range(3), range(4), range(3), range(2))
    ]
    assert isinstance(game.legal_actions()[0], Complete)
    assert part_payments(game, 1000) == sum(short)


@pytest.mark.parametrize(("length", "status"), [(2397, 0), (2398, 1), (3000, 1)])
def test_a_name_too_long_for_the_log_is_refused_there_alone(tmp_path, length, status):
    data = DATA | {"players": ["W" * length, "Ada"]}
    log = run(tmp_path, data, "replay")
    assert (log.exit_code, "over 2,400 characters" in log.stderr) == (status, bool(status))
    assert run(tmp_path, data | {"actions": []}, "replay", "--json").exit_code == 0


def test_five_names_at_the_limit_fit_into_every_sentence(tmp_path):
    data = json.loads((FOLDER / "5-players-mixed.json").read_bytes())
    assert run(tmp_path, data | {"players": [letter * 480 for letter in "ABCDE"]}, "replay").exit_code == 0
