"""The words that a move may hold, gathered from the catalogues of all languages."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from enum import Enum
from functools import cache
from itertools import product

from bot.text.catalogues import LANGUAGES, Words, words_in
from bot.text.wording.things import reef_name, shape_name
from engine.cards import SHIPS, ReefCard, Ship
from engine.geometry import Kingdom
from engine.shapes import Shape
from engine.text import fold


class Word(Enum):
    """What a word means when it names no piece. The values end the keys of `typed-words-…`."""

    PLACE = "place"
    PASS = "pass"
    KEEP = "keep"
    MISSION = "mission"
    SKIP = "skip"
    DRAW = "draw"
    DECK = "deck"
    SHIP = "ship"
    GOLD = "gold"
    REEF = "reef"
    TAIL = "tail"
    POINTS = "points"
    RANGE = "range"
    FILLER = "filler"


Meaning = Word | Ship | ReefCard | Shape | Kingdom | int | str
"""A plain int is a size or a number of points, and a plain str a mission's id."""

Phrase = tuple[str, ...]


def atoms(folded: str) -> Phrase:
    """Runs of letters, runs of digits, and the signs that mark a two-ship card."""
    return tuple(re.findall(r"[^\W\d_]+|[0-9]+|[+\[\]]", folded))


def short_card(words: Words, ships: tuple[Ship, ...]) -> str:
    first, second = (initial(words, ship) for ship in ships)
    return words("typed-short-card", first=first, second=second)


def initial(words: Words, ship: Ship) -> str:
    return words(f"colour-{ship}")[0]


def _names(words: Words) -> Iterator[tuple[str, Meaning]]:
    listed: list[Word | Ship | ReefCard] = [*Word, *SHIPS, ReefCard.COINS, ReefCard.WILD]
    for meaning in listed:
        yield from ((name, meaning) for name in words(f"typed-words-{meaning.value}").split(","))
    for ship in SHIPS:
        yield words(f"colour-{ship}"), ship
        for count in (2, 5):
            yield words(f"ships-{ship}", count=count).replace(str(count), ""), ship
    for pair in product(SHIPS, repeat=2):
        card = ReefCard("-".join(["ships", *pair]))
        first, second = (words(f"colour-{ship}") for ship in pair)
        yield words("reef-ships", first=first, second=second), card
    for kingdom in Kingdom:
        name = words(f"kingdom-{kingdom}")
        yield from ((spelling, kingdom) for spelling in (name, name.replace("-", "")))
    yield from ((reef_name(words, card), card) for card in ReefCard)
    yield from ((shape_name(words, shape), shape) for shape in Shape)


def _codes() -> Iterator[tuple[str, Meaning]]:
    yield from ((piece.value, piece) for piece in (*Shape, *ReefCard, *Kingdom))
    for words in map(words_in, LANGUAGES):
        yield from ((initial(words, ship), ship) for ship in SHIPS)
        for pair in product(SHIPS, repeat=2):
            code = "-".join(["ships", *pair])
            yield from ((spelling, ReefCard(code)) for spelling in (code, short_card(words, pair)))


def spellings(*, codes: bool = True) -> list[tuple[Phrase, Meaning]]:
    """Each phrase with its meaning: the names, and with `codes` the records' codes and initials too."""
    names = [name for language in LANGUAGES for name in _names(words_in(language))]
    return [(atoms(fold(text)), meaning) for text, meaning in [*names, *(_codes() if codes else ())]]


class Vocabulary:
    def __init__(self) -> None:
        self.phrases = dict(spellings())
        self.longest = max(map(len, self.phrases))
        self.holding: dict[str, set[Meaning]] = defaultdict(set)
        """For a word, all that have it in their name: "line" is in the names of three shapes."""
        self.beginning: dict[str, set[Meaning]] = defaultdict(set)
        """The same for the first letters of a word."""
        for phrase, meaning in [*spellings(codes=False), *(((piece[0].lower(),), piece) for piece in Shape)]:
            for word in phrase:
                self.holding[word].add(meaning)
                for length in range(1, len(word) + 1):
                    self.beginning[word[:length]].add(meaning)


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()
