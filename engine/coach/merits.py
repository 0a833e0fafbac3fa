"""What speaks for an action, at any step of a turn."""

from collections.abc import Iterator

from engine.actions import Action, Complete, Draw, Keep, Pass, Place, Skip
from engine.cards import NO_SHIPS, ReefCard
from engine.coach.outcomes import REEF, SHIP, close_race, leads, loot, outcome, prize, richest
from engine.coach.reasons import Reason, Weighed, Why, weightiest
from engine.payments import can_pay
from engine.scoring import Majority, majority
from engine.shapes import Shape
from engine.view import View


def merits(view: View, action: Action) -> tuple[Reason, ...]:
    match action:
        case Place() | Pass():
            found = _move(view, action)
        case Keep():
            found = _reef_card(view, action.card)
        case Complete():
            found = _mission(view, action)
        case Skip():
            found = _skip(view)
        case Draw():
            found = _draw(view, action)
    return weightiest(found, Why.PLAYS_OUT_WELL)


def _move(view: View, move: Place | Pass) -> Iterator[Weighed]:
    if not any(view.placements()):
        yield 1, Reason(Why.NO_PLACE)
        return
    after = outcome(view, move)
    ships, gold, reefs, toll = after.haul
    yield REEF * reefs, Reason(Why.TAKES_REEFS, reefs)
    yield SHIP * sum(ships), Reason(Why.TAKES_SHIPS, sum(ships))
    yield gold - toll, Reason(Why.TAKES_COINS, gold)
    payable = view.missions_with(after.haul._replace(ships=NO_SHIPS))
    if mission := richest(mission for mission in after.missions if mission not in payable):
        yield prize(mission), Reason(Why.PAYS_MISSION, mission.points)
    for then, now in zip(view.majorities(), after.majorities, strict=True):
        yield from _kingdom(view.owner, then, now)
    if after.opened and not any(any(loot(view, cells)) for cells in after.opened.values()):
        yield 2, Reason(Why.OPENS_NOTHING)


def _kingdom(seat: int, before: Majority, after: Majority) -> Iterator[Weighed]:
    then, now, kingdom = before.claims[seat], after.claims[seat], after.kingdom
    gain = now.points - then.points
    if leads(after, seat) and not leads(before, seat):
        yield max(gain, after.whirlpools), Reason(Why.TAKES_KINGDOM, kingdom=kingdom)
    elif gain > 0:
        yield gain, Reason(Why.GAINS_POINTS, gain, kingdom=kingdom)
    elif now.dragons + now.tails > then.dragons + then.tails and close_race(before, seat):
        yield after.whirlpools, Reason(Why.JOINS_RACE, kingdom=kingdom)


def _reef_card(view: View, card: ReefCard) -> Iterator[Weighed]:
    if len(set(view.offer)) == 1:
        yield 1, Reason(Why.ONLY_CHOICE)
    elif card.kingdom:
        reefs = [(*reef, card) if seat == view.seat else reef for seat, reef in enumerate(view.known_reefs)]
        before = next(race for race in view.majorities() if race.kingdom is card.kingdom)
        after = majority(card.kingdom, view.board, view.tiebreak, view.players, reefs)
        yield from _kingdom(view.owner, before, after)
    elif card is ReefCard.COINS:
        yield card.points, Reason(Why.SURE_POINTS, card.points)
    elif view.missions:
        ships, reef = view.own.ships, view.reef
        newly = [m for m in view.missions if can_pay(m, ships, (*reef, card)) and not can_pay(m, ships, reef)]
        if view.mission_due and (mission := richest(newly)):
            yield prize(mission), Reason(Why.PAYS_MISSION, mission.points)
        elif view.own.heads:
            yield 1, Reason(Why.SHIPS_FOR_LATER, len(card.ships) or 1)


def _mission(view: View, action: Complete) -> Iterator[Weighed]:
    mission = next(mission for mission in view.missions if mission.id == action.mission)
    yield mission.points, Reason(Why.SCORES_MISSION, mission.points)
    # Rivals' reef cards are among the unseen, so any more than those are in the deck.
    if mission.reef and len(view.unseen.reef) > sum(view.reef_counts) - len(view.reef):
        yield REEF, Reason(Why.EARNS_REEF_CARD)
    done = [len(player.missions) for player in view.players]
    if done.pop(view.owner) == max(done):
        yield 3, Reason(Why.MOST_MISSIONS)


def _skip(view: View) -> Iterator[Weighed]:
    if view.own.heads:
        yield 1, Reason(Why.SAVES_SHIPS)


def _draw(view: View, draw: Draw) -> Iterator[Weighed]:
    waters = view.waters
    if isinstance(draw.source, Shape):
        places = len(waters.places(draw.source))
        yield places, Reason(Why.CARD_FITS, places)
    else:
        unseen = [shape for shape in view.unseen.patterns if shape.size == draw.size]
        fitting = {shape for shape in set(unseen) if waters.places(shape)}
        count = sum(shape in fitting for shape in unseen)
        yield count, Reason(Why.DECK_FITS, count, len(unseen))
