"""Autocomplete."""

from __future__ import annotations

from contextlib import suppress
from itertools import islice

from bot.typed.labels import MAX_LABEL
from bot.typed.matching import matches
from bot.typed.query import query_of
from bot.typed.reading import read_move
from bot.words import Words
from engine import MalformedAction, View
from engine.actions import Action, Pass, Place, Step
from engine.geometry import mask_of

MAX_SUGGESTIONS = 25


def suggestions(text: str, view: View, words: Words) -> list[Action]:
    """The legal actions that fit what is typed so far, best first. Every language's words are understood."""
    if not view.to_move:
        return []
    try:
        query = query_of(text, view)
    except MalformedAction:
        return []
    found = matches(query, view, unfinished=True)
    exact: Action | None = Place(mask_of(query.cells))
    if view.step is not Step.PLAY:
        with suppress(MalformedAction):
            exact = read_move(text, view)
    if exact and exact in found:
        found.insert(0, found.pop(found.index(exact)))
    passes = [action for action in found[-2:] if isinstance(action, Pass)]
    others = (Place.traced(a.mask) if isinstance(a, Place) else a for a in found if not isinstance(a, Pass))
    fitting = (action for action in others if len(str(action)) <= MAX_LABEL)
    return [*islice(fitting, MAX_SUGGESTIONS - len(passes)), *passes]
