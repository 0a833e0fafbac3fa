import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app
from tests.records import FOLDER, GAMES

GAME = FOLDER / "edge-two-reefs.json"
DATA = json.loads(GAME.read_bytes())
PROGRAM = [sys.executable, "-c", "from bot.cli import main; main()", "replay"]


def replay(*arguments):
    return CliRunner().invoke(app, ["replay", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def saved(tmp_path):
    def save(**changes):
        path = tmp_path / "game.json"
        path.write_text(json.dumps(DATA | changes))
        return path

    return save


def test_json_gives_a_line_for_each_position_of_each_file():
    other = FOLDER / "edge-shared-rank.json"
    result = replay("--json", GAME, other)
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    expect = json.loads(other.read_bytes())["expect"]

    assert [len(line["legal"]) for line in lines] == DATA["expect"]["legal_counts"] + expect["legal_counts"]
    assert lines[-1] == {"step": "over", "seat": None, "legal": [], "scores": expect["scores"]}
    assert (result.exit_code, result.stderr) == (0, "")


def test_json_lists_actions_sorted_with_cells_in_reading_order_and_payments_in_alphabetical():
    lines = [json.loads(line) for line in replay("--json", GAME).stdout.splitlines()]
    assert (lines[0]["step"], lines[0]["seat"]) == ("play", 0)
    assert lines[0]["legal"][:2] == ["pass O4", "pass S4"]
    assert "place F9 G9 E10 F10" in lines[0]["legal"]
    assert all(line["legal"] == sorted(set(line["legal"])) for line in lines)
    payments = [text.split()[2:] for line in lines for text in line["legal"] if text.startswith("mission")]
    assert payments
    assert payments == list(map(sorted, payments))


@pytest.mark.parametrize("bad", ["pass X5", "fly away", "place G7 G7 G6", None, "skip\nskip"])
def test_the_positions_before_a_bad_action_are_printed_and_the_run_ends_there(saved, bad):
    path = saved(actions=[*DATA["actions"][:16], bad, "nonsense"])
    result = replay("--json", path, GAME)
    assert result.exit_code == 1
    assert result.stdout.splitlines() == replay("--json", GAME).stdout.splitlines()[:17]
    (line,) = result.stderr.splitlines()
    assert line.startswith(f"{path}: action 17")


def test_a_file_that_is_no_record_is_named_in_one_line(saved, tmp_path):
    for path in (saved(format=2), tmp_path / "missing.json", tmp_path):
        result = replay(path)
        (line,) = result.stderr.splitlines()
        assert (result.exit_code, result.stdout, line.startswith(f"{path}: ")) == (1, "", True)


def test_the_log_numbers_the_turns_and_ends_with_the_scores():
    lines = [line.split() for line in replay(GAME).stdout.splitlines() if line.strip()]
    turns = [line for line in lines if line[0].rstrip(".").isdigit()]
    assert [line[:2] for line in turns] == [[f"{n + 1}.", DATA["players"][n % 5]] for n in range(35)]
    assert "E10 G9 F10 F9" in " ".join(turns[0])
    for row, key in zip(lines[-2:], ("total", "rank"), strict=True):
        assert row == [key.title(), *(str(score[key]) for score in DATA["expect"]["scores"])]


def test_the_log_of_an_unfinished_game_says_who_is_due(saved):
    assert "Ada is at the reef step" in replay(saved(actions=DATA["actions"][:1])).stdout


def test_names_stay_text(saved):
    output = replay(saved(players=["[/b]", "[red]x", ":cat:", "a\nb\x1b", "\ud800"], actions=[])).stdout
    assert ["[/b]", "[red]x", ":cat:", "a", "b?", "?"] in [line.split() for line in output.splitlines()]


@pytest.mark.parametrize(("encoding", "name"), [("cp1252", b"?ucja"), ("ascii", "Łucja".encode())])
def test_a_narrow_console_gets_the_whole_log(saved, encoding, name):
    path = saved(players=["Łucja", "🐉", "C", "D", "E"])
    run = subprocess.run(
        [*PROGRAM, path], capture_output=True, env=os.environ | {"PYTHONIOENCODING": encoding}
    )
    assert (run.returncode, run.stderr) == (0, b"")
    assert name in run.stdout
    assert b"Rank" in run.stdout


@pytest.mark.parametrize("options", [["--json"], []])
def test_a_reader_that_stops_early_causes_no_complaint(options):
    with subprocess.Popen(
        [*PROGRAM, *options, *GAMES], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as run:
        run.stdout.close()
        assert run.stderr.read() == b""
