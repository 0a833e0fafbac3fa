"""The names of ships and cards in files: in any case, and with the colours in English or Polish."""

import re

from engine.cards import ReefCard, Ship
from engine.shapes import Shape
from engine.text import fold

_STEMS = {
    "czerwon": Ship.RED,
    "zielon": Ship.GREEN,
    "niebiesk": Ship.BLUE,
    "blekitn": Ship.BLUE,
    "fioletow": Ship.PURPLE,
    "purpurow": Ship.PURPLE,
}
_ENDINGS = ("y", "i", "a", "e", "ie", "ych", "ich")
_SHIPS = {ship.value: ship for ship in Ship} | {
    stem + ending: ship for stem, ship in _STEMS.items() for ending in _ENDINGS
}
_SHAPES = {shape.value: shape for shape in Shape}
_REEF_CARDS = {card.value: card for card in ReefCard}


def ship_named(name: str) -> Ship | None:
    return _SHIPS.get(name) or _SHIPS.get(fold(name).strip())


def shape_named(name: str) -> Shape | None:
    return _SHAPES.get(name) or _SHAPES.get(fold(name).strip().upper())


def reef_card_named(name: str) -> ReefCard | None:
    if name in _REEF_CARDS:
        return _REEF_CARDS[name]
    kind, *details = re.split(r"[-_–\s]+", fold(name).strip())
    return _REEF_CARDS.get("-".join([kind, *sorted(_SHIPS.get(detail, detail) for detail in details)]))
