"""Chooses by trying: candidates are played out in imagined deals, and each round drops the weaker half."""

from random import Random
from typing import NamedTuple

from engine.actions import Action, Step
from engine.computer.evaluation import Evaluation, promise
from engine.computer.instinct import Instinct
from engine.computer.missions import completions
from engine.computer.weights import tuned
from engine.computer.worlds import imagine
from engine.game import Game
from engine.view import View

FORECAST_WORK = 110
"""For each player, in the instinct's unit of work."""

WIDTH = 60
"""How many placements the instinct looks at closely when it picks the candidates."""


class Effort(NamedTuple):
    """How hard to think about one decision."""

    candidates: int
    turns: int
    """How many turns are played out after the one in hand."""
    work: int


class Search:
    def __init__(self, view: View, rng: Random) -> None:
        self.view, self.rng = view, rng
        self.root = imagine(view, rng)
        self.evaluation = Evaluation(self.root, tuned(len(view.players)))
        self.instinct = Instinct(self.evaluation)
        self._other_work = 0

    @property
    def work(self) -> int:
        return self._other_work + self.instinct.work

    def best(self, effort: Effort) -> Action:
        actions = self._candidates(effort)
        totals = dict.fromkeys(actions, 0.0)
        rounds = (len(actions) - 1).bit_length()
        start = self.work
        for number in range(1, rounds + 1):
            # All candidates meet the same deals, so that luck cancels out between them.
            while True:
                world = imagine(self.view, self.rng)
                self._other_work += sum(map(len, self.view.unseen))
                for action in actions:
                    totals[action] += self._play_out(world, action, effort.turns)
                if self.work >= start + effort.work * number / rounds:
                    break
            actions = sorted(actions, key=totals.__getitem__, reverse=True)[: (len(actions) + 1) // 2]
        return actions[0]

    def _play_out(self, world: Game, action: Action, turns: int) -> float:
        end = self.instinct.finish_turn(world.after(action)[0], world.turn + turns)
        self._other_work += FORECAST_WORK * len(end.players)
        return promise(end, self.evaluation.forecast(end), world.mover)

    def _candidates(self, effort: Effort) -> list[Action]:
        view = self.view
        actions = self.instinct.ranked(self.root, WIDTH)
        if view.step is Step.MISSION:
            actions += completions(view.missions, view.own.ships, view.reef)
        return list(dict.fromkeys(actions))[: effort.candidates]
