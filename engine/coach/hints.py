"""Advice for the player to move."""

from random import Random
from typing import NamedTuple

from engine.actions import Action
from engine.coach.merits import merits
from engine.coach.reasons import Reason
from engine.computer import Level, decide
from engine.view import View


class Hint(NamedTuple):
    action: Action
    reasons: tuple[Reason, ...]
    """One or two, the weightier first."""


def hint(view: View) -> Hint:
    """What hard would do at this step, and what speaks for it. Asking again gives the same hint."""
    action = decide(view, Level.HARD, Random(f"hint {view.turn}"))
    return Hint(action, merits(view, action))
