"""Takes typed text apart into a verb, cells and terms, without deciding yet what it means."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from bot.typed.cells import Cells, find_cells
from bot.typed.labels import NOTE
from bot.typed.vocabulary import Meaning, Phrase, Word, atoms, vocabulary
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
_COUNTED = (Word.GOLD, Word.REEF, Word.SHIP)
_PUNCTUATION = ":,.;!?#()\"'`"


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
    cells: tuple[Cell, ...] = ()
    last_cell: Cell | None = None
    mission: str | None = None
    """The id of the face-up mission that it names."""

    @property
    def understood(self) -> bool:
        return all(term.meaning is not None for term in self.terms)


def query_of(text: str, view: View) -> Query:
    """Raises MalformedAction for text that is too long or holds a bad cell."""
    if len(text) > MAX_LENGTH:
        raise Unreadable(text[:40] + "…")
    typed = " ".join(text.split()).partition(NOTE)[0].split()
    verb = _verb(_terms(atoms(fold(" ".join(typed[:2])))))
    step = STEP_OF[verb] if verb else view.step
    mission = None
    if step is Step.MISSION:
        mission, typed = _without_mission(typed, view, start=1 if verb else 0)
    folded = fold(" ".join(typed))
    found = Cells((), folded, None)
    if step is Step.PLAY and Word.PASS not in (term.meaning for term in _terms(atoms(folded))):
        found = find_cells(folded)
    elif not verb and not mission and (dragon := _whole_dragon(folded)):
        found = dragon
    terms = _terms(atoms(found.rest))
    verb = _verb(terms)
    return Query(
        verb, tuple(t for t in terms if t.meaning is not verb or not verb), found.cells, found.last, mission
    )


def _verb(terms: list[Term]) -> Word | None:
    return next((t.meaning for t in terms if isinstance(t.meaning, Word) and t.meaning in STEP_OF), None)


def _without_mission(typed: list[str], view: View, start: int) -> tuple[str | None, list[str]]:
    """An id can be any text, even "red" or "3", so it is looked for only where it is due."""
    ids = {mission.id.casefold(): mission.id for mission in view.missions}
    for word in typed[start : start + 1]:
        word = word.casefold()
        for spelling in (word.removesuffix(":"), word, word.strip(_PUNCTUATION)):
            if spelling in ids:
                return ids[spelling], typed[:start] + typed[start + 1 :]
        # M7 for M07.
        if alike := [id_ for id_ in ids.values() if _unpadded(id_) == _unpadded(word) != ()]:
            if len(alike) == 1:
                return alike[0], typed[:start] + typed[start + 1 :]
    return None, typed


def _unpadded(text: str) -> Phrase:
    return tuple(atom.lstrip("0") for atom in atoms(fold(text)))


def _whole_dragon(folded: str) -> Cells | None:
    """Past the play step `L3` is a card and `2 g` two ships, unless there is a whole shape of cells."""
    try:
        found = find_cells(folded)
    except MalformedAction:
        return None
    return found if shape_of(mask_of(found.cells)) else None


def _terms(words: Phrase) -> list[Term]:
    terms: list[Term] = []
    joined = False
    for term in _phrases(words):
        if term.text == "+":
            joined = True
        elif term.meaning is Word.POINTS and terms and type(terms[-1].meaning) is int:
            continue
        elif term.text in ("[", "]") or (term.text == "x" and terms and type(terms[-1].meaning) is int):
            continue
        elif term.meaning not in (Word.FILLER, Word.RANGE):
            times = 1
            countable = isinstance(term.meaning, Ship | ReefCard) or term.meaning in _COUNTED
            if countable and terms and isinstance(number := terms[-1].meaning, int) and 0 < number < 100:
                times, joined = number, terms.pop().joined
            terms.append(term._replace(times=times, joined=joined))
            joined = False
    return terms


def _phrases(words: Phrase) -> Iterator[Term]:
    """The longest known phrase at each point. The last word may be unfinished."""
    known = vocabulary()
    while words:
        lengths = range(min(known.longest, len(words)), 1, -1)
        length = next((n for n in lengths if words[:n] in known.phrases), 1)
        phrase, words = words[:length], words[length:]
        text = " ".join(phrase)
        meaning = int(text) if text.isascii() and text.isdigit() else known.phrases.get(phrase)
        near = set((known.holding if words else known.beginning).get(text, ()))
        if meaning is not None:
            near.add(meaning)
        if len(text) == 1 and not words and meaning is Word.FILLER:
            meaning = None
        yield Term(text, meaning, frozenset(near))
