import os
import subprocess
import sys
from random import Random

import pytest

from engine import STANDARD, Cell, Game, Tiebreak
from engine.actions import Complete, Pass, Place, Step
from engine.cards import SHIPS, Mission, ReefCard
from engine.computer import Level, decide, efforts
from engine.computer.search import Search
from tests.engine.computer.positions import duel, positions, reshuffled
from tests.records import GAMES, recorded

ODD_GAMES = [path.stem for path in GAMES if path.stem.startswith("edge")]


def play(game, levels, rng):
    while not game.over:
        game, _ = game.after(decide(game.view(game.mover), levels[game.mover], rng))
    return game


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("name", ODD_GAMES)
def test_every_decision_is_legal_on_odd_boards_and_short_decks(name, level):
    for game in positions(name)[::2]:
        assert decide(game.view(game.mover), level, Random(0)) in game.legal_actions()


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize(("players", "tiebreak"), list(zip((2, 3, 4, 5), [*Tiebreak] * 2, strict=True)))
def test_mixed_levels_finish_a_game_and_the_easy_seat_does_not_win(players, tiebreak):
    rng = Random(players)
    levels = [Level.EASY, Level.NORMAL, Level.HARD, Level.NORMAL, Level.HARD]

    assert play(Game.deal(STANDARD, players, rng, tiebreak=tiebreak), levels, rng).scores()[0].rank > 1


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("level", Level)
def test_shuffling_the_hidden_cards_changes_no_decision(level):
    games = positions("3-players-sharp")[::4]
    assert {game.step for game in games} == set(Step) - {Step.OVER}
    for game in games:
        twin = reshuffled(game, Random(1))

        assert twin.decks != game.decks
        assert decide(twin.view(twin.mover), level, Random(2)) == decide(
            game.view(game.mover), level, Random(2)
        )


def test_a_seed_gives_the_same_decisions_whatever_the_hash_seed_and_whatever_was_decided_before():
    script = """
import sys
from random import Random
from engine.computer import Level, decide
from tests.engine.computer.positions import positions
for number, game in list(enumerate(positions("2-players-sharp")))[:: int(sys.argv[1])]:
    if number % 3 == 0:
        print(number, *(decide(game.view(game.mover), Level(name), Random(5)) for name in ("easy", "normal")))
"""

    def decisions(hash_seed, direction):
        command, env = [sys.executable, "-c", script, direction], os.environ | {"PYTHONHASHSEED": hash_seed}
        return sorted(subprocess.check_output(command, env=env, text=True).splitlines())

    forwards = decisions("1", "1")
    assert len(forwards) > 20
    assert decisions("2", "-1") == forwards


@pytest.mark.parametrize("level", Level)
def test_only_the_mover_of_a_live_game_can_decide(level):
    with pytest.raises(ValueError, match="the game is over"):
        decide(recorded("2-players-sharp").last_position().view(0), level, Random(0))
    for seat in 1, None:
        with pytest.raises(ValueError, match="no decision to make"):
            decide(positions("2-players-sharp")[0].view(seat), level, Random(0))


def test_easy_takes_the_richest_haul_and_traces_the_dragon_from_an_end():
    game = duel(heads=5, hands=["I3 O4", "I3 L3"], signs={"r": "G5 G6", "$": "I7 J7"})

    action = decide(game.view(0), Level.EASY, Random(0))

    assert action.order == tuple(map(Cell.parse, ["G5", "G6", "G7"]))


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("level", Level)
def test_a_player_who_can_place_nothing_passes(level):
    game = duel(heads=5, hands=["I3 O4", "I3 L3"], signs={"@": "G7 I7 G9 I9"})
    game = game._replace(players=(game.players[0]._replace(coins=0), game.players[1]))

    assert isinstance(decide(game.view(0), level, Random(0)), Pass)


def test_normal_gives_up_gold_for_a_majority():
    game = duel(heads=1, hands=["I3 L3", "I3 L3"], signs={"@": "A1 B1 C1 D1", "$": "I9 J9"})

    assert decide(game.view(0), Level.EASY, Random(0)).mask & Cell.parse("J9").mask
    assert decide(game.view(0), Level.NORMAL, Random(0)).mask & Cell.parse("G7").mask


@pytest.mark.usefixtures("hasty")
def test_normal_does_not_lead_the_next_player_to_treasure():
    gold = "E7 F7 G7 I7 J7 K7 E9 F9 G9 I9 J9 K9"
    game = duel(heads=6, hands=["I3 I4", "I3 L3"], signs={"$": gold, "r": "E5 F5 F6 J5 K5 J6"})

    action = decide(game.view(0), Level.NORMAL, Random(0))

    assert isinstance(action, Place)
    assert min(cell.row for cell in action.cells) > 6


@pytest.mark.parametrize("level", Level)
@pytest.mark.usefixtures("hasty")
def test_a_huge_mission_is_paid_from_a_huge_fleet_without_listing_every_payment(level):
    game = next(game for game in positions("2-players-sharp") if game.step is Step.MISSION)
    cards = tuple(card for card in ReefCard if not card.kingdom) * 2
    game = game._replace(
        players=tuple(player._replace(ships=(12, 12, 12, 12)) for player in game.players),
        reefs=(cards, cards),
        missions=(Mission("armada", SHIPS * 4, 500),),
    )

    action = decide(game.view(game.mover), level, Random(0))

    assert isinstance(action, Complete)
    assert game.after(action)[0].players[game.mover].missions[-1].id == "armada"


def test_hard_spends_its_budget_of_work_and_little_more():
    game = positions("5-players-sharp")[0]
    effort = efforts.HARD_CROWD[Step.PLAY]
    search = Search(game.view(0), Random(0))

    search.ranked(effort)

    assert effort.work <= search.work < 1.4 * effort.work
