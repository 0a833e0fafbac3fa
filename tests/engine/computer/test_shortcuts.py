"""Whatever the computer works out its own quick way must agree with the engine."""

from random import Random

import pytest

from engine import STANDARD
from engine.actions import Place, Step
from engine.cards import ReefCard
from engine.computer import evaluation, instinct, plays
from engine.computer.evaluation import Evaluation, banked
from engine.computer.instinct import Instinct
from engine.computer.kingdoms import Races
from engine.computer.missions import completions
from engine.computer.survey import reach_of, survey_of
from engine.computer.weights import KNOTS, blend, dot, read_tables, tuned
from engine.dealing import HEADS
from engine.payments import payments
from tests.engine.computer.positions import positions

NAMES = ["2-players-sharp", "3-players-random", "5-players-mixed", "edge-duel-segments", "edge-tail-alone"]


def turns(name):
    return [game for game in positions(name) if game.step is Step.PLAY]


def test_the_payments_tried_are_legal_and_leave_out_no_mission_that_can_be_paid():
    rng = Random(0)
    paid = 0
    for _ in range(300):
        mission = rng.choice(STANDARD.missions)
        ships = tuple(rng.choice([0, 0, 1, 2, 3]) for _ in range(4))
        reef = tuple(rng.choices(list(ReefCard), k=rng.randrange(4)))
        legal = {tuple(sorted(payment)) for payment in payments(mission, ships, reef)}
        tried = {action.payment for action in completions((mission,), ships, reef)}

        assert tried <= legal
        assert bool(tried) == bool(legal)
        paid += bool(tried)
    assert 50 < paid < 250


@pytest.mark.parametrize("name", NAMES)
def test_banked_points_and_remembered_races_add_up_to_the_score(name):
    races = Races()
    for game in positions(name):
        for seat, score in enumerate(game.scores()):
            kingdoms = sum(race.points[seat] for race in races.of(game))
            assert banked(game, seat) + kingdoms + score.most_missions == score.total


@pytest.mark.parametrize("name", NAMES)
def test_every_legal_placement_lies_in_the_players_room_and_has_the_surveyed_haul(name):
    for game in turns(name):
        room, survey = reach_of(game.waters).room, survey_of(game.board)
        for place in game.placements():
            assert place.mask & ~room == 0
            assert survey.haul(place.mask) == game.board.haul(place.mask)


@pytest.mark.parametrize("name", NAMES)
def test_the_instinct_counts_the_coins_that_neighbours_get(name):
    column = plays.FEATURES.index("neighbours")
    for game in turns(name):
        for action, features in Instinct(Evaluation(game, tuned(len(game.players)))).options(game):
            if isinstance(action, Place):
                assert features[column] == sum(game.view(game.mover).preview(action).placed.paid)


@pytest.mark.parametrize("name", NAMES)
def test_a_play_is_scored_by_the_features_that_tuning_sees(name):
    for game in turns(name):
        weights = tuned(len(game.players)).steps[Step.PLAY][game.players[game.mover].heads]
        races = Races().of(game)
        for play in plays.plays(game, races, weights, 5)[0]:
            assert play[0] == pytest.approx(dot(weights, plays.all_features(game, races, play)))


@pytest.mark.parametrize("players", HEADS)
def test_each_feature_has_its_tuned_weights_in_the_same_order(players):
    tables = {name: tuple(table) for name, table in read_tables(players).items()}
    assert tables == {"first": evaluation.FEATURES, "last": evaluation.FEATURES, **instinct.FEATURES}

    for game in positions(f"{players}-players-sharp"):
        judge = Evaluation(game, tuned(players))
        assert set(map(len, judge.features(game))) == {len(evaluation.FEATURES)}
        assert {len(features) for _, features in Instinct(judge).options(game)} == {len(tables[game.step])}


def test_weights_go_straight_between_the_knots():
    for heads in range(max(HEADS.values()) + 1):
        assert dot(blend(heads), KNOTS) == pytest.approx(heads)
        assert sum(blend(heads)) == pytest.approx(1)
