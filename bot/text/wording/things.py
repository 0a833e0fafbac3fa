"""The names of the game's pieces."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from bot.text.catalogues import Words
from engine.actions import Payment
from engine.board import Haul
from engine.cards import SHIPS, Fleet, Mission, ReefCard, Ship, fleet_of
from engine.geometry import Cell
from engine.shapes import Shape
from render.naming import reef_name as reef_name


def cells_text(cells: Iterable[Cell]) -> str:
    return " ".join(map(str, cells))


def shape_name(words: Words, shape: Shape) -> str:
    """A plain name: the codes are for records, and nine of them are also cells."""
    return words(f"shape-{shape}")


def fleet_parts(words: Words, fleet: Fleet) -> list[str]:
    return [
        words(f"ships-{colour}", count=count) for colour, count in zip(SHIPS, fleet, strict=True) if count
    ]


def fleet_text(words: Words, fleet: Fleet) -> str:
    return ", ".join(fleet_parts(words, fleet)) or words("no-ships")


def item_name(words: Words, item: Ship | ReefCard) -> str:
    return reef_name(words, item) if isinstance(item, ReefCard) else words(f"colour-{item}")


def payment_text(words: Words, payment: Payment) -> str:
    parts = fleet_parts(words, tuple(map(payment.count, SHIPS)))
    for card, count in Counter(item for item in payment if isinstance(item, ReefCard)).items():
        parts.append(reef_name(words, card) if count == 1 else f"{count} × {reef_name(words, card)}")
    return ", ".join(parts)


def mission_prize(words: Words, mission: Mission) -> str:
    return words("mission-prize-reef" if mission.reef else "points", count=mission.points)


def mission_text(words: Words, mission: Mission) -> str:
    return words(
        "mission", ships=fleet_text(words, fleet_of(mission.ships)), prize=mission_prize(words, mission)
    )


def haul_parts(words: Words, haul: Haul) -> list[str]:
    """What a haul gains, without its toll."""
    extras = (("gold", haul.gold), ("reefs", haul.reefs))
    counts = [count for count in haul.ships if count]
    ships = (
        [words("haul-ships", ships=words.listing(fleet_parts(words, haul.ships)), count=counts[-1])]
        if counts
        else []
    )
    return ships + [words(key, count=count) for key, count in extras if count]


@lru_cache(maxsize=2048)  # Each menu and list of suggestions has dozens, and the same ones recur.
def haul_text(words: Words, haul: Haul) -> str:
    gains = ", ".join(haul_parts(words, haul)) or words("nothing")
    return words("haul-with-toll", gains=gains, toll=haul.toll) if haul.toll else gains
