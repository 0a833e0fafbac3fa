from collections import Counter
from random import Random

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.matches import Fixture, fixtures, interval, play
from engine import STANDARD, Game, Tiebreak, parse_action, write_record
from engine.actions import Step
from engine.computer import Level, decide
from tests.records import FOLDER, recorded


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def unfinished(tmp_path):
    def cut(actions):
        record = recorded("3-players-sharp")
        record = record._replace(actions=record.actions[:actions])
        path = tmp_path / f"{actions}.json"
        path.write_text(write_record(record), encoding="utf-8")
        return path, record.last_position()

    return cut


@pytest.mark.parametrize("level", ["easy", "Normal"])
def test_suggest_prints_the_seeded_decision_for_each_file(unfinished, level):
    paths, games = zip(*map(unfinished, range(20, 26)), strict=True)

    result = run("suggest", "--level", level, "--seed", 3, *paths)

    expected = [decide(game.view(game.mover), Level(level.lower()), Random(3)) for game in games]
    assert (result.exit_code, result.stdout.splitlines()) == (0, list(map(str, expected)))


def test_suggest_gives_a_move_that_replays_without_any_option(unfinished):
    path, game = unfinished(0)

    assert parse_action(run("suggest", path).stdout) in game.legal_actions()


@pytest.mark.parametrize(
    ("name", "cause"), [("2-players-sharp.json", "the game is over"), ("gone.json", "No such file")]
)
def test_suggest_names_the_file_and_the_cause_in_one_line(name, cause):
    result = run("suggest", FOLDER / name)

    assert (result.exit_code, result.stdout) == (1, "")
    (line,) = result.stderr.splitlines()
    assert line.startswith(f"{FOLDER / name}: {cause}")


def test_a_match_reports_each_level_and_seat_and_is_the_same_on_any_number_of_processes():
    def rows(jobs):
        result = run("match", "easy", "normal", "easy", "--games", 2, "--jobs", jobs)
        assert result.stdout.startswith("3 games on 1 deals")
        return [" ".join(line.split()) for line in result.stdout.splitlines() if " to " in line]

    easy, normal, *seats = rows(1)

    assert easy.startswith("2 x easy 0.0 % 0.0 to 56.2")
    assert normal.startswith("normal 100.0 % 43.8 to 100.0")
    assert [seat.split()[1:3] for seat in seats] == [
        ["orange", "33.3"],
        ["green", "33.3"],
        ["purple", "33.3"],
    ]
    assert rows(2)[2:] == seats


@pytest.mark.parametrize("count", [1, 6])
def test_a_match_takes_two_to_five_levels(count):
    result = run("match", *["easy"] * count)

    assert result.exit_code == 1
    assert f"takes 2 to 5 levels, one for each player, not {count}" in result.stderr


def test_each_level_plays_each_deal_from_each_seat():
    planned = fixtures([Level.EASY, Level.CASUAL, Level.HARD], 5, 0, Tiebreak.SEGMENTS, fair_start=True)

    seatings = Counter((game.start, *seated) for game in planned for seated in enumerate(game.levels))
    assert len(planned) == 6
    assert len({game.start for game in planned}) == 2
    assert len(seatings) == 2 * 3 * 3
    assert {(game.start.tiebreak, game.start.players[2].coins) for game in planned} == {
        (Tiebreak.SEGMENTS, 11)
    }


def test_a_shared_win_is_split():
    end = Game.deal(STANDARD, 3, Random(0))._replace(step=Step.OVER)
    end = end._replace(players=(end.players[0]._replace(coins=0), *end.players[1:]))

    assert [result.win for result in play(Fixture((Level.EASY,) * 3, end, ""))] == [0, 0.5, 0.5]


@pytest.mark.parametrize(("wins", "games", "expected"), [(50, 100, (0.404, 0.596)), (0, 10, (0, 0.278))])
def test_the_interval_is_wilsons(wins, games, expected):
    assert interval(wins, games) == pytest.approx(expected, abs=0.001)
