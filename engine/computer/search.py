"""Chooses by trying: candidates are played out in imagined deals, and each round drops the weaker half."""

from random import Random
from typing import NamedTuple

from engine.actions import Action, Step
from engine.computer.evaluation import Evaluation, promise
from engine.computer.instinct import Instinct
from engine.computer.missions import completions
from engine.computer.weights import tuned
from engine.computer.worlds import imagine
from engine.view import View

FORECAST_WORK = 110
"""For each player, in the instinct's unit of work."""

WIDTH = 60
"""How many placements the instinct looks at closely when it picks the candidates."""


class Effort(NamedTuple):
    """How hard to think about one decision."""

    candidates: int
    finalists: int
    work: int
    """What the race between the finalists may cost."""
    ahead: bool = False
    """Whether that race plays on, up to and including the mover's next turn."""
    depth: int = 0
    """The second half of the race plays at least this many turns on. It sees more, through more luck."""
    glances: int = 3
    """In how many deals each candidate is first judged as it stands. They count on, and steady the race."""


class Search:
    """Makes one decision."""

    def __init__(self, view: View, rng: Random) -> None:
        self._view, self._rng = view, rng
        self._root = imagine(view, rng)
        self._evaluation = Evaluation(self._root, tuned(len(view.players)))
        self._instinct = Instinct(self._evaluation)
        self._totals: dict[Action, float] = {}
        self._own_work = 0

    @property
    def work(self) -> int:
        return self._own_work + self._instinct.work

    def best(self, effort: Effort) -> Action:
        actions = self._candidates()[: effort.candidates]
        self._totals = dict.fromkeys(actions, 0.0)
        for _ in range(effort.glances):
            self._try_out(actions, 0)
        actions = self._leaders(actions, effort.finalists)

        turns = len(self._view.players) if effort.ahead else 0
        start, rounds = self.work, (len(actions) - 1).bit_length()
        for number in range(1, rounds + 1):
            if number > rounds // 2:
                turns = max(turns, effort.depth)
            while self.work < start + effort.work * number // rounds:
                self._try_out(actions, turns)
            actions = self._leaders(actions, (len(actions) + 1) // 2)
        return actions[0]

    def _candidates(self) -> list[Action]:
        view = self._view
        actions = self._instinct.ranked(self._root, WIDTH)
        if view.step is Step.MISSION:
            actions += completions(view.missions, view.own.ships, view.reef)
        return list(dict.fromkeys(actions))

    def _try_out(self, actions: list[Action], turns: int) -> None:
        """All the actions meet the same deal, so that luck cancels out between them."""
        world = imagine(self._view, self._rng)
        for action in actions:
            end = self._instinct.finish_turn(world.after(action)[0], world.turn + turns)
            self._totals[action] += promise(end, self._evaluation.forecast(end), world.mover)
        self._own_work += sum(map(len, self._view.unseen)) + FORECAST_WORK * len(world.players) * len(actions)

    def _leaders(self, actions: list[Action], count: int) -> list[Action]:
        return sorted(actions, key=self._totals.__getitem__, reverse=True)[:count]
