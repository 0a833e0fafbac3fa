"""What a review finds, and which of it is worth showing."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from engine.actions import Pass, Place
from engine.coach.reasons import Reason, Why
from engine.geometry import Kingdom
from engine.notation import parse_action

MOST_TURNING_POINTS = 3
LEAST_SWING = 0.03
"""A mistake that costs less of the chance of winning was made in a decided game."""
NEAR_BEST = 1.5
"""A move that loses fewer points than this is as good as any."""


class Verdict(NamedTuple):
    """On one placement or pass."""

    action: int
    """Its number in the record, from 1."""
    turn: int
    """How many turns were finished before it. `chances` has that position at this index."""
    seat: int
    played: Place | Pass
    best: Place | Pass
    """The move played, if none was found to be better."""
    loss: float
    """In points of lead over the rivals' mean, and never below 0."""
    swing: float
    """How much of the chance of winning it cost, from 0 to 1."""
    edge: float
    """By how many points it beat the middle one of the moves that looked good."""
    mistake: bool
    reasons: tuple[Reason, ...]
    """What is wrong with a mistake, and what speaks for any other move. One or two, the weightier first."""

    def course(self, chances: Sequence[Sequence[float]]) -> tuple[float, float]:
        """Its player's chance before and after the turn. A record's unfinished turn changes nothing."""
        around = chances[self.turn : self.turn + 2]
        return around[0][self.seat], around[-1][self.seat]

    def to_json(self) -> dict[str, Any]:
        reasons = [reason._asdict() for reason in self.reasons]
        return self._asdict() | {"played": str(self.played), "best": str(self.best), "reasons": reasons}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Verdict:
        fields = data | {key: parse_action(data[key]) for key in ("played", "best")}
        fields["reasons"] = tuple(map(_reason, data["reasons"]))
        return cls._make(fields[name] for name in cls._fields)


def _reason(data: dict[str, Any]) -> Reason:
    kingdom = data["kingdom"] and Kingdom(data["kingdom"])
    return Reason(Why(data["why"]), data["amount"], data["instead"], data["seat"], kingdom)


def turning_points(verdicts: Iterable[Verdict], seat: int) -> list[Verdict]:
    """The seat's few mistakes that changed the result most, in the order in which they were made."""
    costly = [v for v in verdicts if v.seat == seat and v.mistake and v.swing >= LEAST_SWING]
    costly.sort(key=lambda verdict: (-verdict.swing, verdict.action))
    return sorted(costly[:MOST_TURNING_POINTS], key=lambda verdict: verdict.action)


def best_move(verdicts: Iterable[Verdict], seat: int, chances: Sequence[Sequence[float]]) -> Verdict | None:
    """Of the seat's soundest moves, the one that stood out most. None if it has made no sound one.

    One in whose turn the chance of winning fell comes last among them, as the chart would belie the praise.
    """

    def merit(verdict: Verdict) -> tuple[float, bool, float, int]:
        before, after = verdict.course(chances)
        return -max(verdict.loss, NEAR_BEST), after >= before, verdict.edge, -verdict.action

    return max((v for v in verdicts if v.seat == seat and not v.mistake), key=merit, default=None)
