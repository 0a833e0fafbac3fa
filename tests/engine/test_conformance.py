import json

import pytest

from engine import read_record
from tests.records import GAMES


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_a_recorded_game_has_the_expected_choices_and_score(path):
    expect = json.loads(path.read_bytes())["expect"]
    positions = [game for game, _ in read_record(path.read_bytes()).replay()]

    assert [len(game.legal_actions()) for game in positions] == expect["legal_counts"]
    assert [score._asdict() for score in positions[-1].scores()] == expect["scores"]
