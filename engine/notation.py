"""Reads actions as records write them, in any case and spacing."""

from engine.actions import Action, Complete, Draw, Keep, Pass, Place, Skip
from engine.cards import SHIPS, ReefCard, Ship
from engine.errors import NoSuchCard, Unreadable
from engine.geometry import Cell
from engine.shapes import Shape


def parse_action(text: str) -> Action:
    verb, *words = text.split() or [""]
    match verb.lower(), words:
        case "place", [_, *_]:
            return Place.on(map(Cell.parse, words))
        case "pass", [code]:
            return Pass(_shape(code))
        case "keep", [code]:
            return Keep(_reef_card(code))
        case "mission", [mission, *items]:
            return Complete(mission, tuple(map(_item, items)))
        case "skip", []:
            return Skip()
        case "draw", [code]:
            return Draw(int(code) if code in ("3", "4", "5") else _shape(code))
    raise Unreadable(text)


def _shape(code: str) -> Shape:
    try:
        return Shape(code.upper())
    except ValueError:
        raise NoSuchCard(code) from None


def _reef_card(code: str) -> ReefCard:
    try:
        return ReefCard(code.lower())
    except ValueError:
        raise NoSuchCard(code) from None


def _item(code: str) -> Ship | ReefCard:
    return Ship(code.lower()) if code.lower() in SHIPS else _reef_card(code)
