"""Moves as players type them, in any of our languages. Nothing here knows Discord's types."""

from bot.text.typed.labels import label
from bot.text.typed.reading import Ambiguous, read_move
from bot.text.typed.steps import first_of_several, letter_named, takes_back
from bot.text.typed.suggesting import suggestions

__all__ = ["Ambiguous", "first_of_several", "label", "letter_named", "read_move", "suggestions", "takes_back"]
