"""Seeded games of random moves, for property tests."""

from functools import cache
from random import Random

from engine import STANDARD, Game, Tiebreak
from engine.actions import Pass, Place


@cache
def random_game(seed):
    """Each position with the action taken there and its events, and the last position."""
    rng = Random(seed)
    game = Game.deal(
        STANDARD, 2 + seed % 4, rng, tiebreak=rng.choice(list(Tiebreak)), fair_start=seed % 3 == 0
    )
    steps = []
    while not game.over:
        assert len(steps) < 400, "the game does not end"
        # The best of a few, since blind play seldom gets to a reef or a mission.
        action = max(rng.choices(game.legal_actions(), k=3), key=lambda action: _appeal(game, action))
        after, events = game.after(action)
        steps.append((game, action, events))
        game = after
    return steps, game


def _appeal(game, action):
    return game.board.haul(action.mask).worth if isinstance(action, Place) else isinstance(action, Pass)
