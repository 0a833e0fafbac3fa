"""Why one move is worse than another, from the two positions that they leave."""

from collections.abc import Iterator

from engine.actions import Pass, Place
from engine.coach.outcomes import REEF, SHIP, Outcome, close_race, leads, loot, outcome, prize, richest
from engine.coach.reasons import Reason, Weighed, Why, weightiest
from engine.view import View

OPENED = 0.6
"""Loot that is opened is not yet taken, so it counts for this much of its price."""
CRAMPED = 12
"""A card with fewer places than this has little choice."""


def faults(view: View, played: Place | Pass, better: Place | Pass) -> tuple[Reason, ...]:
    worse, other = outcome(view, played), outcome(view, better)
    kinds = _haul, _mission, _openings, _kingdoms, _room
    return weightiest((found for kind in kinds for found in kind(view, worse, other)), Why.PLAYED_OUT_WORSE)


def _haul(view: View, played: Outcome, better: Outcome) -> Iterator[Weighed]:
    ours, theirs = played.haul, better.haul
    short = [
        (REEF, Why.FEWER_REEFS, theirs.reefs - ours.reefs),
        (SHIP, Why.FEWER_SHIPS, sum(theirs.ships) - sum(ours.ships)),
        (1, Why.FEWER_COINS, theirs.gold - ours.gold),
    ]
    # Fewer ships are no fault in a move that took reefs instead.
    poorer = sum(price * count for price, _, count in short)
    for price, why, count in short:
        yield min(price * count, poorer), Reason(why, count)
    yield ours.toll - theirs.toll, Reason(Why.HIGHER_TOLL, ours.toll - theirs.toll)
    paid = played.paid - better.paid
    yield paid / (len(view.players) - 1), Reason(Why.PAID_NEIGHBOURS, paid)


def _mission(view: View, played: Outcome, better: Outcome) -> Iterator[Weighed]:
    if mission := richest(better.missions):
        yield (
            (prize(mission) - prize(richest(played.missions))) / 2,
            Reason(Why.MISSED_MISSION, mission.points),
        )


def _openings(view: View, played: Outcome, better: Outcome) -> Iterator[Weighed]:
    """Each kind of loot is named once, with the rival to whom most of it is opened."""
    for kind, (price, why) in enumerate([(REEF, Why.OPENED_REEFS), (SHIP, Why.OPENED_SHIPS)]):
        found = []
        for seat, cells in played.opened.items():
            more = loot(view, cells)[kind] - loot(view, better.opened[seat])[kind]
            count = loot(view, cells & ~better.opened[seat])[kind]
            found.append((OPENED * price * more, Reason(why, count, seat=seat)))
        if found:
            yield max(found, key=lambda weighed: weighed[0])


def _kingdoms(view: View, played: Outcome, better: Outcome) -> Iterator[Weighed]:
    seat, rivals = view.owner, len(view.players) - 1
    # An early lead is often lost again.
    lasting = 0.5 + 0.5 * (view.turn + 1) / view.total_turns
    for before, ours, theirs in zip(view.majorities(), played.majorities, better.majorities, strict=True):
        kingdom = before.kingdom
        extra = [a.points - b.points for a, b in zip(ours.claims, theirs.claims, strict=True)]
        behind = lasting * ((sum(extra) - extra[seat]) / rivals - extra[seat])
        if leads(theirs, seat) and not leads(ours, seat):
            yield behind, Reason(Why.GAVE_UP_KINGDOM, kingdom=kingdom)
        elif extra[seat] < 0:
            yield behind, Reason(Why.KINGDOM_POINTS, -extra[seat], kingdom=kingdom)
        elif behind > 0:
            yield behind, Reason(Why.RIVAL_POINTS, max(extra), seat=extra.index(max(extra)), kingdom=kingdom)
        elif theirs.claims[seat].dragons > ours.claims[seat].dragons and close_race(before, seat):
            yield theirs.whirlpools / 2, Reason(Why.KINGDOM_RACE, kingdom=kingdom)


def _room(view: View, played: Outcome, better: Outcome) -> Iterator[Weighed]:
    if not played.kept or not better.kept:
        return
    ways, other_ways = len(played.kept.orientations), len(better.kept.orientations)
    if played.places < min(CRAMPED, better.places / 2):
        yield 3 - played.places / CRAMPED, Reason(Why.SHUT_IN, played.places, better.places)
    elif ways < other_ways:
        yield 1 + other_ways / ways / 8, Reason(Why.STIFF_CARD, ways, other_ways)
    spoiled = sum(loot(view, played.spoiled)) - sum(loot(view, better.spoiled))
    yield spoiled, Reason(Why.SPOILED_LOOT, spoiled)
