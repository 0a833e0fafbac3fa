"""Computer players. They decide from their seat's view and nothing else."""

from enum import StrEnum
from random import Random

from engine.actions import Action, Place, Step
from engine.computer import greedy
from engine.computer.search import Effort, Search
from engine.view import View

__all__ = ["Level", "decide"]


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


EFFORTS = {
    Level.NORMAL: dict.fromkeys(Step, Effort(candidates=8, turns=0, work=10_000)),
    Level.HARD: dict.fromkeys(Step, Effort(candidates=8, turns=3, work=400_000)),
}


def decide(view: View, level: Level, rng: Random) -> Action:
    """The decision that is due from the view's seat. The same view and seed give the same action."""
    if not view.to_move:
        raise ValueError("the game is over" if view.over else "this seat has no decision to make")
    action = (
        greedy.choose(view, rng) if level == Level.EASY else Search(view, rng).best(EFFORTS[level][view.step])
    )
    return Place.traced(action.mask) if isinstance(action, Place) else action
