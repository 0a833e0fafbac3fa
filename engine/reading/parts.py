"""The parts that records and sets write alike: rows of signs, and missions."""

from __future__ import annotations

from typing import Any, NamedTuple

from engine.cards import Mission
from engine.names import ship_named
from engine.reading.checker import Checker, shown
from engine.reading.faults import say, within

SHIP_COLOUR, SHAPE, REEF_CARD = say("colour"), say("shape"), say("reef-card")


class MissionLimits(NamedTuple):
    cards: int
    id_length: int
    ships: int
    points: tuple[int, int]


def read_rows(check: Checker, place: str, value: Any, side: int, signs: str) -> tuple[str, ...]:
    """A square of signs, as a list of rows or one text, in any case and with any spaces."""
    if isinstance(value, str):
        value = value.splitlines()
    if isinstance(value, list | tuple):
        value = [row for row in value if not isinstance(row, str) or row.strip()]
    rows = []
    for number, row in enumerate(check.entries(place, value, side, side, say("rows")), 1):
        at = within(place, say("row", number=number))
        if not isinstance(row, str):
            check.expected(at, say("signs", count=side), row)
            continue
        # Word processors turn three dots into one sign.
        row = "".join(row.split()).replace("…", "...")
        if len(row) != side:
            check.fault(at, say("row-length", value=shown(row), count=len(row), wanted=side))
        if row.strip(signs):
            row = "".join(sign if sign in signs else _other_case(sign, signs) for sign in row)
            for column, sign in enumerate(row[:side], 1):
                if sign not in signs:
                    cause = say("sign", value=repr(sign), signs=" ".join(signs))
                    check.fault(within(at, say("column", number=column)), cause)
        rows.append(row)
    return tuple(rows)


def _other_case(sign: str, signs: str) -> str:
    return sign.swapcase() if sign.isascii() and sign.swapcase() in signs else sign


def read_missions(check: Checker, place: str, value: Any, limits: MissionLimits) -> tuple[Mission, ...]:
    cards = check.entries(place, value, 0, limits.cards, say("missions"))
    return tuple(_mission(check, number, card, limits) for number, card in enumerate(cards, 1))


def _mission(check: Checker, number: int, card: Any, limits: MissionLimits) -> Mission:
    place = say("mission", number=number)
    fields = check.table(place, card, ("id", "ships", "points"), reef=False)
    name = _mission_id(check, within(place, "id"), fields["id"], limits.id_length)
    if name:
        place = say("mission-called", number=number, id=name)
    colours = check.entries(within(place, "ships"), fields["ships"], 1, limits.ships, say("ships"))
    ships = [check.named(within(place, "ships"), colour, ship_named, SHIP_COLOUR) for colour in colours]
    return Mission(
        name,
        tuple(filter(None, ships)),
        check.number(within(place, "points"), fields["points"], *limits.points),
        check.flag(within(place, "reef"), fields["reef"]),
    )


def _mission_id(check: Checker, place: str, value: Any, longest: int) -> str:
    if type(value) is int:
        value = shown(value)
    if not isinstance(value, str) or not value.strip():
        check.expected(place, say("id"), value)
    elif len(value.split()) > 1 or not value.strip().isprintable():
        check.fault(place, say("id-unnameable", value=shown(value)))
    elif len(value.strip()) > longest:
        check.fault(place, say("too-long", value=shown(value), most=longest))
    else:
        return value.strip()
    return ""
