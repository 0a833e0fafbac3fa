from collections import Counter

import pytest

from engine import read_record
from engine.actions import Step
from tests.engine import oracle
from tests.records import GAMES


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_the_bitboards_find_the_same_placements_as_plain_sets_of_cells(path):
    for game, _ in read_record(path.read_bytes()).replay():
        if game.step is Step.PLAY:
            found = Counter(oracle.points(place.mask) for place in game.placements())
            assert found == Counter(oracle.placements(game))
