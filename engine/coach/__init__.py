"""The coach: hints during a game, and its review afterwards. It has no words, only facts.

A review is `judge` for each of a record's `decisions`, in any order and in any process.
"""

from engine.coach.hints import Hint, hint
from engine.coach.judging import Decision, decisions, judge
from engine.coach.odds import chances
from engine.coach.reasons import Reason, Why
from engine.coach.verdicts import Verdict, best_move, turning_points

__all__ = [
    "Decision",
    "Hint",
    "Reason",
    "Verdict",
    "Why",
    "best_move",
    "chances",
    "decisions",
    "hint",
    "judge",
    "turning_points",
]
