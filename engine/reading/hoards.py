"""How much work it is to list a position's payments. With large missions and hoards it can take hours."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from operator import add

from engine.actions import Step
from engine.cards import NO_SHIPS, Fleet, Mission, ReefCard, Ship, fleet_of, ships_of
from engine.game import Game
from engine.payments import can_pay


def part_payments(game: Game, most: int) -> int:
    """How many choices of ships and cards fall short of a mission that can be paid, counting up to `most`.

    Listing the payments goes through them all. Counting takes those that are worth the same together.
    """
    if game.step is not Step.MISSION:
        return 0
    ships, reef = game.players[game.mover].ships, game.reefs[game.mover]
    stock: Counter[Ship | ReefCard] = Counter(ships_of(ships))
    stock.update(card for card in reef if card.ships or card is ReefCard.WILD)
    return sum(_short_of(mission, stock, most) for mission in game.missions if can_pay(mission, ships, reef))


def _short_of(mission: Mission, stock: Counter[Ship | ReefCard], most: int) -> int:
    choices: Counter[tuple[Fleet, int]] = Counter([(NO_SHIPS, 0)])
    total = 1
    for item, held in stock.items():
        worth = fleet_of((item,) if isinstance(item, Ship) else item.ships)
        for (fleet, wilds), ways in list(choices.items()):
            for _ in range(held):
                fleet, wilds = tuple(map(add, fleet, worth)), wilds + (item is ReefCard.WILD)
                if _covered(mission, fleet, wilds):
                    break
                choices[fleet, wilds] += ways
                total += ways
            if total > most:
                return total
    return total


@lru_cache(maxsize=65536)
def _covered(mission: Mission, fleet: Fleet, wilds: int) -> bool:
    return can_pay(mission, fleet, (ReefCard.WILD,) * wilds)
