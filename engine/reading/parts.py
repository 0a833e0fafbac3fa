"""The parts that records and sets write alike: rows of signs, and missions."""

from __future__ import annotations

from typing import Any, NamedTuple

from engine.cards import Mission
from engine.names import ship_named
from engine.reading.checker import Checker, shown

SHIP_COLOUR = "ship colour (red, green, blue or purple)"
SHAPE = "shape (such as L3, T4 or X5)"
REEF_CARD = "reef card (such as coins, wild, ships-blue-red or tail-nw)"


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
    for number, row in enumerate(check.entries(place, value, side, side, "rows"), 1):
        at = f"{place}, row {number}"
        if not isinstance(row, str):
            check.expected(at, f"a text of {side} signs", row)
            continue
        # Word processors turn three dots into one sign.
        row = "".join(row.split()).replace("…", "...")
        if len(row) != side:
            check.fault(at, f"{shown(row)} has {len(row)} signs, not {side}")
        if row.strip(signs):
            row = "".join(sign if sign in signs else _other_case(sign, signs) for sign in row)
            for column, sign in enumerate(row[:side], 1):
                if sign not in signs:
                    check.fault(f"{at}, column {column}", f"{sign!r} is none of the signs {' '.join(signs)}")
        rows.append(row)
    return tuple(rows)


def _other_case(sign: str, signs: str) -> str:
    return sign.swapcase() if sign.isascii() and sign.swapcase() in signs else sign


def read_missions(check: Checker, place: str, value: Any, limits: MissionLimits) -> tuple[Mission, ...]:
    cards = check.entries(place, value, 0, limits.cards, "missions")
    return tuple(_mission(check, number, card, limits) for number, card in enumerate(cards, 1))


def _mission(check: Checker, number: int, card: Any, limits: MissionLimits) -> Mission:
    place = f"mission {number}"
    fields = check.table(place, card, ("id", "ships", "points"), reef=False)
    name = _mission_id(check, f"{place}, id", fields["id"], limits.id_length)
    if name:
        place += f" ({name})"
    colours = check.entries(f"{place}, ships", fields["ships"], 1, limits.ships, "ships")
    ships = [check.named(f"{place}, ships", colour, ship_named, SHIP_COLOUR) for colour in colours]
    return Mission(
        name,
        tuple(filter(None, ships)),
        check.number(f"{place}, points", fields["points"], *limits.points),
        check.flag(f"{place}, reef", fields["reef"]),
    )


def _mission_id(check: Checker, place: str, value: Any, longest: int) -> str:
    if type(value) is int:
        value = shown(value)
    if not isinstance(value, str) or not value.strip():
        check.expected(place, "a short text such as 'M01'", value)
    elif len(value.split()) > 1 or not value.strip().isprintable():
        check.fault(
            place, f"{shown(value)} has a space or an unprintable character, so no move could name it"
        )
    elif len(value.strip()) > longest:
        check.fault(place, f"{shown(value)} is longer than {longest} characters")
    else:
        return value.strip()
    return ""
