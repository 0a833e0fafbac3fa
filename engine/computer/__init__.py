"""Computer players. They decide from their seat's view and nothing else."""

from enum import StrEnum
from random import Random

from engine.actions import Action, Place
from engine.computer import efforts, greedy
from engine.computer.search import Search
from engine.view import View

__all__ = ["Level", "decide"]


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def decide(view: View, level: Level, rng: Random) -> Action:
    """The decision that is due from the view's seat. The same view and seed give the same action."""
    if not view.to_move:
        raise ValueError("the game is over" if view.over else "this seat has no decision to make")
    if level == Level.EASY:
        action = greedy.choose(view, rng)
    elif level == Level.NORMAL:
        action = Search(view, rng).best(efforts.NORMAL[view.step])
    else:
        hard = efforts.HARD_DUEL if len(view.players) == 2 else efforts.HARD_CROWD
        action = Search(view, rng).best(hard[view.step])
    return Place.traced(action.mask) if isinstance(action, Place) else action
