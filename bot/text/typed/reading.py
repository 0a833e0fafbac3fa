"""Decides which action a text means."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass

from bot.text.languages import ENGLISH
from bot.text.typed.matching import completions, matches
from bot.text.typed.query import MAX_LENGTH, STEP_OF, Query, query_of
from bot.text.typed.vocabulary import Word, vocabulary
from engine import View, parse_action
from engine.actions import Action, Complete, Draw, Keep, Pass, Payment, Place, Skip, Step
from engine.cards import ReefCard, Ship
from engine.errors import MalformedAction, Unreadable
from engine.geometry import mask_of
from engine.shapes import SIZES, Shape, shape_of


@dataclass
class Ambiguous(MalformedAction):
    english = "the text does not settle on one action"
    options: tuple[Action, ...]
    """The legal actions that it could mean, best first."""


@dataclass
class NothingFits(MalformedAction):
    english = "no legal action fits {text!r}"
    text: str
    step: str


@dataclass
class OutOfReach(MalformedAction):
    english = "no legal placement covers {cells}"
    cells: str


def read_move(text: str, view: View, language: str = ENGLISH) -> Action:
    """The action that the text names, legal or not. Raises MalformedAction, or one of its kinds above."""
    if recorded := _recorded_mission(text, view):
        return recorded
    query = query_of(text, view, vocabulary(language))
    if not (query.verb or query.terms or query.cells or query.mission):
        raise Unreadable(text)
    step = STEP_OF[query.verb] if query.verb else Step.PLAY if query.cells else view.step
    action: Action | None
    if query.cells:
        action = _placement(query, view)
    elif step is Step.MISSION:
        action = _mission(query, view)
    else:
        action = _card(query, view, step)
    if action:
        return action
    if options := matches(query, view):
        raise Ambiguous(tuple(Place.traced(a.mask) if isinstance(a, Place) else a for a in options))
    if query.verb is Word.PASS and view.step is Step.MISSION and not query.terms:
        raise Ambiguous((Skip(),))
    if step is not view.step and query.verb and not query.terms:
        return _OUT_OF_STEP[query.verb]
    with suppress(MalformedAction):
        return parse_action(text)
    if query.verb is Word.MISSION and not query.mission and (stranger := re.search(r"[a-zA-Z]+[0-9]+", text)):
        # It names a mission that is not face up, and the engine will say so.
        return Complete(stranger[0], ())
    if query.understood and not shape_of(mask_of(query.cells)):
        raise NothingFits(text, view.step.value)
    raise Unreadable(text)


# A bare verb at the wrong step gets the same refusal whichever action it would have been.
_OUT_OF_STEP: dict[Word, Action] = {
    Word.PLACE: Place(0b111),
    Word.PASS: Pass(Shape.I3),
    Word.KEEP: Keep(ReefCard.WILD),
    Word.MISSION: Skip(),
    Word.SKIP: Skip(),
    Word.DRAW: Draw(SIZES[0]),
}


def _recorded_mission(text: str, view: View) -> Complete | None:
    """The record's form goes first, as a mission's id may look like any other word."""
    if text[:8].lower() == "mission " and len(text) <= MAX_LENGTH:
        with suppress(MalformedAction):
            action = parse_action(text)
            if isinstance(action, Complete) and action.payment:
                for mission in view.missions:
                    if mission.id.casefold() == action.mission.casefold():
                        return Complete(mission.id, action.payment)
    return None


def _placement(query: Query, view: View) -> Place | None:
    place = Place.on(query.cells)
    shape = shape_of(place.mask)
    if query.verb not in (None, Word.PLACE) or not query.understood:
        return None
    if shape in view.hand:
        # Words on the haul add nothing to a whole placement, but a further row or another shape would.
        others = [t for t in query.terms if t.meaning is not shape and isinstance(t.meaning, Shape | int)]
        return None if others or any(len(term.text) == 1 for term in query.terms) else place
    if query.terms or matches(query, view):
        return None
    if len(place.cells) < SIZES[0] and view.step is Step.PLAY:
        raise OutOfReach(" ".join(map(str, place.cells)))
    return place


def _card(query: Query, view: View, step: Step) -> Action | None:
    """A pass, a reef card or a draw."""
    if not query.understood or (step is Step.PLAY and query.verb is not Word.PASS):
        return None
    options = matches(query, view)
    named: Action | None = None
    match step, [term.meaning for term in query.terms for _ in range(term.times)]:
        case Step.PLAY, [Shape() as shape]:
            named = Pass(shape)
        case Step.REEF, [ReefCard() as card]:
            named = Keep(card)
        case Step.REEF, [Ship() as first, Ship() as second]:
            return Keep(ReefCard(f"ships-{first}-{second}"))
        case Step.DRAW, [Shape() as shape]:
            named = Draw(shape)
        case Step.DRAW, [int(size)] | [Word.DECK, int(size)] | [int(size), Word.DECK] if size in SIZES:
            return Draw(size)
    if named:
        # "line" with no such card about may be short for the long line that is.
        return named if named in options or not options else None
    return options[0] if len(options) == 1 else None


def _mission(query: Query, view: View) -> Action | None:
    if query.verb is Word.SKIP:
        return None if query.terms or query.mission else Skip()
    if not query.understood:
        return None
    points = {term.meaning for term in query.terms if isinstance(term.meaning, int)}
    if not all(isinstance(t.meaning, Ship | ReefCard | int) or t.meaning is Word.SHIP for t in query.terms):
        return None
    readings = _payments(query)
    options: list[Complete] = []
    if view.step is Step.MISSION and view.to_move:
        for mission in view.missions:
            if query.mission in (None, mission.id) and points <= {mission.points}:
                # Ships alone may name the mission that shows them as well as a payment.
                described = not readings[0] or (
                    not query.mission and readings[0] == tuple(sorted(mission.ships))
                )
                ways = completions(mission, view.own.ships, view.reef)
                options += [way for way in ways if described or way.payment in readings]
    if len(options) == 1 and (query.mission or query.terms):
        return options[0]
    if options and readings[0]:
        raise Ambiguous(tuple(sorted(options, key=lambda way: way.payment not in readings)))
    if query.mission and not options and not points and not matches(query, view):
        return Complete(query.mission, readings[0])
    return None


def _payments(query: Query) -> list[Payment]:
    """The items as typed, and again with each "red+blue" taken for the card that shows both."""
    plain: list[Ship | ReefCard] = []
    paired: list[Ship | ReefCard] = []
    for term in query.terms:
        if isinstance(item := term.meaning, Ship | ReefCard):
            plain += [item] * term.times
            if (
                term.joined
                and term.times == 1
                and isinstance(item, Ship)
                and paired
                and paired[-1] in tuple(Ship)
            ):
                paired[-1] = ReefCard(f"ships-{paired[-1]}-{item}")
            else:
                paired += [item] * term.times
    return [tuple(sorted(plain)), tuple(sorted(paired))]
