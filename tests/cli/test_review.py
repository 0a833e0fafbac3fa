import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from engine import Pass, Place, write_record
from engine.coach import decisions, judge
from tests.engine.coach.conftest import cursory as cursory
from tests.records import recorded

pytestmark = pytest.mark.usefixtures("cursory")


@pytest.fixture
def review(tmp_path):
    def run(record, *options):
        path = tmp_path / "game.json"
        path.write_text(write_record(record), encoding="utf-8")
        return CliRunner().invoke(app, ["review", str(path), *options], catch_exceptions=False)

    return run


def opening(count, **changes):
    record = recorded("2-players-random")
    return record._replace(actions=record.actions[:count], **changes)


def test_json_has_a_line_for_each_placement_or_pass_of_an_unfinished_game(review):
    record = opening(21)

    lines = [json.loads(line) for line in review(record, "--json").stdout.splitlines()]

    moves = [(n, str(move)) for n, move in enumerate(record.actions, 1) if isinstance(move, Place | Pass)]
    assert [(line["action"], line["played"]) for line in lines] == moves
    assert {line["mistake"] for line in lines} == {True, False}
    for line, verdict in zip(lines, map(judge, decisions(record)), strict=True):
        assert list(line) == ["action", "seat", "played", "best", "loss", "mistake"]
        assert (line["seat"], line["best"], line["loss"]) == (verdict.seat, str(verdict.best), verdict.loss)


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "en",
            ["At the start. Chance of winning: Ada ", "After turn 28.", "\nAda: ", "Better: ", "Best move"],
        ),
        ("pl", ["Na początku. Szansa na wygraną: Ada ", "Po turze 28.", "\nAda: ", "Lepszy był "]),
    ],
)
def test_the_text_has_the_chances_and_each_players_turning_points(review, language, expected):
    text = review(opening(None, players=("Ada", "Bartek")), "--language", language).stdout

    assert [part for part in expected if part not in text] == []


def test_a_game_with_no_move_says_so_and_names_stay_text(review):
    record = opening(0, players=("\x1b[2J[red]{ $x }", " "))

    assert review(record, "--json").stdout == ""
    assert review(record).stdout.splitlines()[-3:] == [
        "?[2J[red]{ $x }: No move to review yet.",
        "",
        "Green: No move to review yet.",
    ]


def test_an_illegal_action_is_named_before_any_work_is_done(review):
    record = opening(1)

    result = review(record._replace(actions=record.actions * 2), "--json")

    assert (result.exit_code, result.stdout) == (1, "")
    assert "game.json: action 2" in result.stderr
