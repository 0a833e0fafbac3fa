"""Paying for missions."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine import errors
from engine.actions import Payment
from engine.cards import SHIPS, Fleet, Mission, ReefCard, Ship, ships_of

_COLOURS: dict[Ship | ReefCard, tuple[int, ...]] = {
    **{ship: (colour,) for colour, ship in enumerate(SHIPS)},
    **{card: tuple(map(SHIPS.index, card.ships)) for card in ReefCard},
}
"""The ships that each token or card shows, as indices into a fleet."""


def can_pay(mission: Mission, ships: Fleet, reef: tuple[ReefCard, ...]) -> bool:
    """Answers by counting, which is far quicker than listing the payments."""
    return _enough(mission, list(ships), reef)


def _covers(mission: Mission, payment: Payment) -> bool:
    return _enough(mission, [0] * len(SHIPS), payment)


def _enough(mission: Mission, spare: list[int], more: Payment) -> bool:
    jokers = more.count(ReefCard.WILD)
    for item in more:
        for colour in _COLOURS[item]:
            spare[colour] += 1
    for ship in mission.ships:
        spare[_COLOURS[ship][0]] -= 1
    # A shortage takes a joker for each ship; a surplus gives one for each pair.
    for count in spare:
        jokers += count // 2 if count > 0 else count
    return jokers >= 0


def _needless(mission: Mission, payment: Payment) -> Ship | ReefCard | None:
    for index, item in enumerate(payment):
        if _covers(mission, payment[:index] + payment[index + 1 :]):
            return item
    return None


def check_payment(mission: Mission, payment: Payment, ships: Fleet, reef: tuple[ReefCard, ...]) -> None:
    owned = ships_of(ships) + reef
    for item in payment:
        if payment.count(item) > owned.count(item):
            raise errors.NotHeld(item, payment.count(item), owned.count(item))
    if not _covers(mission, payment):
        raise errors.Underpaid
    if item_too_many := _needless(mission, payment):
        raise errors.Overpaid(item_too_many)


def payments(mission: Mission, ships: Fleet, reef: tuple[ReefCard, ...]) -> list[Payment]:
    """Every minimal payment, once: the cheapest first, and among equals the one that keeps most wilds."""
    if not can_pay(mission, ships, reef):
        return []
    usable = (card for card in reef if card.ships or card is ReefCard.WILD)
    stock: Counter[Ship | ReefCard] = Counter(ships_of(ships))
    stock.update(usable)
    found = _extensions(mission, (), sorted(stock.items()))
    return sorted(found, key=lambda payment: (points_lost(payment), payment.count(ReefCard.WILD), payment))


def _extensions(
    mission: Mission, start: Payment, stock: list[tuple[Ship | ReefCard, int]]
) -> Iterator[Payment]:
    for index, (item, count) in enumerate(stock):
        payment = start
        for _ in range(count):
            payment += (item,)
            if _covers(mission, payment):
                if not _needless(mission, payment):
                    yield payment
                break
            yield from _extensions(mission, payment, stock[index + 1 :])


def points_lost(payment: Iterable[Ship | ReefCard]) -> int:
    """What these ships and cards would have scored, had they been kept."""
    return sum([item.points if isinstance(item, ReefCard) else 1 for item in payment])
