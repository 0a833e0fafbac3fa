"""Why a request or a move was refused."""

import re

from bot.core.model import Refusal
from bot.text.catalogues import Words
from bot.text.wording.names import inert, isolated
from bot.text.wording.things import item_name, shape_name
from engine import Cell, MoveError
from engine.cards import ReefCard, Ship
from engine.reading.faults import Said
from engine.shapes import Shape

LONGEST_ECHO = 200
WARNING = "⚠️ "


class Verbatim(str):
    """A fact that is the bot's own, such as a link, and so is neither cut nor escaped."""


def move_error_key(kind: type[MoveError]) -> str:
    return "move" + re.sub("[A-Z]", lambda capital: "-" + capital[0].lower(), kind.__name__)


def refusal_text(words: Words, error: Refusal | MoveError) -> str:
    key, facts = (
        (error.key, error.facts) if isinstance(error, Refusal) else (move_error_key(type(error)), vars(error))
    )
    return WARNING + words(key, **{name: _fact(words, value) for name, value in facts.items()})


def fault_text(words: Words, fault: str) -> str:
    """A fault of a set, or a part of one. What its file says stays as it is written."""
    if not isinstance(fault, Said):
        return fault
    return words(f"set-{fault.kind}", **{name: fault_text(words, fact) for name, fact in fault.facts.items()})


def _fact(words: Words, value: object) -> str | int:
    match value:
        case Cell():
            return str(value)
        case Shape():
            return shape_name(words, value)
        case Ship() | ReefCard():
            return item_name(words, value)
        case Said():
            return inert(fault_text(words, value))
        case int() | Verbatim():
            return value
    return isolated(inert(str(value)[:LONGEST_ECHO]))
