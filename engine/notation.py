"""Reads actions as records write them, in any case and spacing."""

from engine.actions import Action, Complete, Draw, Keep, Pass, Place, Skip
from engine.cards import ReefCard, Ship
from engine.errors import NoSuchCard, Unreadable
from engine.geometry import Cell
from engine.names import reef_card_named, shape_named, ship_named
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
    if shape := shape_named(code):
        return shape
    raise NoSuchCard(code)


def _reef_card(code: str) -> ReefCard:
    if card := reef_card_named(code):
        return card
    raise NoSuchCard(code)


def _item(code: str) -> Ship | ReefCard:
    return ship_named(code) or _reef_card(code)
