"""Takes typed text apart into a verb, cells and terms, without deciding yet what it means."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.text.typed.cells import Cells, find_cells
from bot.text.typed.labels import NOTE
from bot.text.typed.vocabulary import Meaning, Vocabulary, Word, atoms
from engine import View
from engine.actions import Step
from engine.cards import ReefCard, Ship
from engine.errors import MalformedAction, Unreadable
from engine.geometry import Cell, mask_of
from engine.shapes import shape_of
from engine.text import fold

MAX_LENGTH = 300
STEP_OF = {
    Word.PLACE: Step.PLAY,
    Word.PASS: Step.PLAY,
    Word.KEEP: Step.REEF,
    Word.MISSION: Step.MISSION,
    Word.SKIP: Step.MISSION,
    Word.DRAW: Step.DRAW,
}
_COUNTED = frozenset([*Ship, *ReefCard, Word.GOLD, Word.REEF, Word.SHIP])


class Term(NamedTuple):
    text: str
    meaning: Meaning | None
    """None for a word that is unknown, or only part of a name."""
    near: frozenset[Meaning]
    """Its meaning, and all else that it could be part of."""
    times: int = 1
    joined: bool = False
    """Whether a plus sign stands before it."""


class Query(NamedTuple):
    verb: Word | None
    terms: tuple[Term, ...]
    cells: tuple[Cell, ...]
    last_cell: Cell | None
    mission: str | None
    """The id of the face-up mission that it names."""

    @property
    def understood(self) -> bool:
        return all(term.meaning is not None for term in self.terms)


def query_of(text: str, view: View, known: Vocabulary) -> Query:
    """Raises MalformedAction for text that is too long or holds a bad cell."""
    if len(text) > MAX_LENGTH:
        raise Unreadable(text[:40] + "…")
    typed = _unglued(" ".join(text.split()).partition(NOTE)[0], known).split()
    verb = _verb(_terms(fold(" ".join(typed)), known))
    step = STEP_OF[verb] if verb else view.step
    mission = None
    if Step.MISSION in (step, view.step):
        mission, typed = _without_mission(typed, view, known)
    folded = fold(" ".join(typed))
    found = Cells((), folded, None)
    if step is Step.PLAY and verb is not Word.PASS and not mission:
        found = find_cells(folded, known)
    elif not verb and not mission:
        found = _whole_dragon(folded, known) or found
    terms = _terms(found.rest, known, finished=found.last is not None)
    verb = _verb(terms)
    terms = [term for term in terms if not verb or term.meaning is not verb]
    if verb or mission or found.cells or len(terms) > 1:
        # Only a first word can be the beginning of a verb.
        terms = [term._replace(near=term.near.difference(STEP_OF)) for term in terms]
    return Query(verb, tuple(terms), found.cells, found.last, mission)


def _unglued(text: str, known: Vocabulary) -> str:
    """Puts the space into `placeG7G6F6` and `passT4`."""
    phrases = known.phrases
    glued = re.match(r"([^\W\d_]+)([a-zA-Z])[0-9]", text)
    if glued and phrases.get((fold(glued[1]),)) in STEP_OF and (fold(glued[1] + glued[2]),) not in phrases:
        return f"{glued[1]} {text[glued.end(1) :]}"
    return text


def _verb(terms: list[Term]) -> Word | None:
    return next((t.meaning for t in terms if isinstance(t.meaning, Word) and t.meaning in STEP_OF), None)


def _without_mission(typed: list[str], view: View, known: Vocabulary) -> tuple[str | None, list[str]]:
    """An id can be any text, even "red" or "3". One that is also a word counts only right after the verb."""
    after_verb = bool(typed) and _verb(_terms(fold(typed[0]), known)) is Word.MISSION
    for index, word in enumerate(typed):
        if (index == 1 and after_verb) or any(
            t.meaning is None for t in _terms(fold(word), known, finished=True)
        ):
            for spelled in (str.casefold, _unpadded):
                alike = [m.id for m in view.missions if spelled(m.id) == spelled(word.removesuffix(":"))]
                if len(alike) == 1:
                    return alike[0], typed[:index] + typed[index + 1 :]
    return None, typed


def _unpadded(text: str) -> str:
    """So that `m7` finds M07."""
    return "".join(atom.lstrip("0") or "0" for atom in atoms(fold(text))) or text


def _whole_dragon(folded: str, known: Vocabulary) -> Cells | None:
    """Past the play step `L3` is a card and `2 g` two ships, unless there is a whole shape of cells."""
    try:
        found = find_cells(folded, known)
    except MalformedAction:
        return None
    return found if shape_of(mask_of(found.cells)) else None


def _terms(folded: str, known: Vocabulary, *, finished: bool = False) -> list[Term]:
    """Without the filler, and with each count and plus sign moved into the term that follows it."""
    terms: list[Term] = []
    joined, count = False, 0
    for term in _phrases(folded, known, finished):
        if term.text == "+":
            joined = True
        elif term.meaning is Word.POINTS and count:
            count = 0
        elif not (
            term.meaning in (Word.FILLER, Word.RANGE) or term.text in "[]" or (term.text == "x" and count)
        ):
            if count and term.meaning in _COUNTED:
                term, joined = term._replace(times=count), terms.pop().joined
            terms.append(term._replace(joined=joined))
            joined, count = False, term.meaning if isinstance(term.meaning, int) and term.meaning < 100 else 0
    return terms


def _phrases(folded: str, known: Vocabulary, finished: bool) -> Iterator[Term]:
    """The longest known phrase at each point."""
    words = atoms(folded)
    while words:
        lengths = range(min(known.longest, len(words)), 1, -1)
        length = next((n for n in lengths if words[:n] in known.phrases), 1)
        phrase, words = words[:length], words[length:]
        text, whole = " ".join(phrase), bool(words) or finished
        meaning = int(text) if text.isascii() and text.isdigit() else known.phrases.get(phrase)
        if len(text) == 1 and not whole and meaning is Word.FILLER:
            meaning = None  # The Polish "i" is also a column.
        near = (known.holding if whole else known.beginning).get(text, set())
        yield Term(text, meaning, frozenset(near if meaning is None else near | {meaning}))
