"""Whether a text says just what an action does. Only then is something final done without a question."""

from __future__ import annotations

from collections import Counter

from bot.text.typed.matching import traits
from bot.text.typed.query import Query
from bot.text.typed.vocabulary import Word
from engine import View
from engine.actions import Action, Complete, Draw, Keep, Payment
from engine.cards import ReefCard, Ship


def says_just(query: Query, action: Action, view: View) -> bool:
    if query.doubtful or (Word.PAY in query.hints and not isinstance(action, Complete)):
        return False
    named = Counter(term.meaning for term in query.terms for _ in range(term.times))
    match action:
        case Complete():
            return _pays_just(query, action, view)
        case Draw(source) if not isinstance(source, int) and source not in named:
            return False
        case Draw(int()) if Word.DECK not in named and not query.terse:
            return False  # "draw 5" is a record's word for the deck, but "take a 5" may well be face up.
        case Keep() if any(isinstance(meaning, int) for meaning in named):
            return False  # Its points, or its place in the offer?
        case Keep() | Draw():
            return named <= Counter(traits(action)) and not any(term.points for term in query.terms)
    return True


def _pays_just(query: Query, action: Complete, view: View) -> bool:
    # A number that counts no colour and no points may be anything: "red 2", or a deck.
    if any(
        (isinstance(term.meaning, int) and not term.points) or (term.meaning is Word.SHIP and term.times > 1)
        for term in query.terms
    ):
        return False
    if Word.CARD in query.hints and not _has_card(action.payment):
        return False
    readings = payments_named(query)
    if readings == [()]:
        # An id alone names the ships that its card shows, and nothing in their stead.
        return any(
            m.id == query.mission and Counter(m.ships) == Counter(action.payment) for m in view.missions
        )
    return action.payment in readings


def payments_named(query: Query) -> list[Payment]:
    """The items as typed, then with "red+blue" or "red blue card" taken for the card that shows both."""
    items = [
        (term.meaning, term.joined and term.times == 1)
        for term in query.terms
        if isinstance(term.meaning, Ship | ReefCard)
        for _ in range(term.times)
    ]
    joins = [set(), {index for index, (_, joined) in enumerate(items) if joined}]
    if Word.CARD in query.hints:
        joins += [{index} for index in range(1, len(items))]
    readings = list(dict.fromkeys(_paired([item for item, _ in items], at) for at in joins))
    return (Word.CARD in query.hints and list(filter(_has_card, readings))) or readings


def _paired(items: list[Ship | ReefCard], at: set[int]) -> Payment:
    paired: list[Ship | ReefCard] = []
    for index, item in enumerate(items):
        if index in at and paired and isinstance(item, Ship) and isinstance(paired[-1], Ship):
            item = ReefCard(f"ships-{paired.pop()}-{item}")
        paired.append(item)
    return tuple(sorted(paired))


def _has_card(payment: Payment) -> bool:
    return any(isinstance(item, ReefCard) for item in payment)
