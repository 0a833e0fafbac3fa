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
    Level.NORMAL: dict.fromkeys(Step, Effort(candidates=12, finalists=4, work=8_000)),
    Level.HARD: {
        Step.PLAY: Effort(candidates=30, finalists=16, work=520_000, ahead=True, depth=4),
        Step.REEF: Effort(candidates=2, finalists=2, work=30_000, ahead=True),
        Step.MISSION: Effort(candidates=12, finalists=4, work=70_000, ahead=True),
        Step.DRAW: Effort(candidates=6, finalists=6, work=170_000, ahead=True),
    },
}


def decide(view: View, level: Level, rng: Random) -> Action:
    """The decision that is due from the view's seat. The same view and seed give the same action."""
    if not view.to_move:
        raise ValueError("the game is over" if view.over else "this seat has no decision to make")
    action = (
        greedy.choose(view, rng) if level == Level.EASY else Search(view, rng).best(EFFORTS[level][view.step])
    )
    return Place.traced(action.mask) if isinstance(action, Place) else action
