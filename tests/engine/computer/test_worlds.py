from random import Random

import pytest

from engine.computer.worlds import imagine
from tests.engine.computer.positions import positions
from tests.records import GAMES


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_an_imagined_game_looks_just_like_the_real_one_to_the_mover(path):
    for game in positions(path.stem):
        view = game.view(game.mover)

        assert imagine(view, Random(0)).view(game.mover) == view


def test_each_guess_deals_the_unseen_cards_anew():
    game = next(game for game in positions("4-players-sharp") if any(game.reefs[1:]) and game.mover == 0)
    rng = Random(0)
    worlds = [imagine(game.view(0), rng) for _ in range(20)]

    for part in "hands", "reefs", "decks", "mission_deck", "reef_deck":
        assert len({getattr(world, part) for world in worlds}) > 3
