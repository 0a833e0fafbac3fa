"""The screens after Confirm: reef cards, a mission, and the draw."""

from collections import Counter
from functools import lru_cache, reduce
from operator import and_, or_

from bot.chat.message import MAX_OPTIONS, Button, Menu, Message, Option, small
from bot.chat.panel.seat import Seated
from bot.chat.routes import pack_payment
from bot.text.typed import label
from bot.text.wording.things import (
    item_name,
    mission_prize,
    mission_text,
    payment_text,
    reef_name,
    shape_name,
)
from bot.text.wording.turns import event_lines
from engine.actions import Complete, Draw, Keep, Payment, Skip
from engine.cards import Mission
from engine.payments import payments, points_lost
from engine.shapes import SIZES, Shape

# A hoarder's payments take a while to list, and each tap that narrows them needs the list again.
_listed = lru_cache(maxsize=16)(payments)


def _so_far(me: Seated) -> str:
    return small(" ".join(event_lines(me.words, me.table.events(me.table.turn, me.seat), me.names.marked)))


def _take_back(me: Seated) -> list[Button]:
    button = Button(me.words("button-take-back"), me.route("undo", me.table.revision), "danger", commits=True)
    return [button] if me.table.can_take_back else []


def reef(me: Seated) -> Message:
    keeps = [Keep(card) for card in dict.fromkeys(me.view.offer)]
    text = [_so_far(me), me.words("panel-reef"), *(small(label(keep, me.view, me.words)) for keep in keeps)]
    return me.screen([*text], [me.commit(reef_name(me.words, keep.card), keep) for keep in keeps])


def _payments(me: Seated, mission: Mission) -> list[Payment]:
    return _listed(mission, me.view.own.ships, me.view.reef)


def _offer(me: Seated, mission: Mission, payment: Payment) -> str:
    return me.words(
        "button-mission", prize=mission_prize(me.words, mission), payment=payment_text(me.words, payment)
    )


def _payment_option(me: Seated, mission: Mission, payment: Payment) -> Option:
    note = me.words("payment-note", count=points_lost(payment), mission=mission_text(me.words, mission))
    return Option(_offer(me, mission, payment), me.doing(Complete(mission.id, payment)), note)


def _paying(me: Seated, mission: Mission, part: Payment) -> str:
    return me.route("pay", me.table.revision, me.view.missions.index(mission), pack_payment(part))


def missions(me: Seated) -> Message:
    words = me.words
    richest_first = sorted(me.view.missions, key=lambda mission: -mission.points)
    payable = {mission: ways for mission in richest_first if (ways := _payments(me, mission))}
    cheapest = [me.commit(_offer(me, m, ways[0]), Complete(m.id, ways[0])) for m, ways in payable.items()]
    if sum(len(ways) - 1 for ways in payable.values()) <= MAX_OPTIONS:
        others = [_payment_option(me, mission, way) for mission, ways in payable.items() for way in ways[1:]]
    else:
        others = [
            Option(
                mission_text(words, mission), _paying(me, mission, ()), words("payment-ways", count=len(ways))
            )
            for mission, ways in payable.items()
        ]
    listed = [small(words("position-mission", id=m.id, mission=mission_text(words, m))) for m in payable]
    return me.screen(
        [_so_far(me), words("panel-mission"), *listed],
        cheapest,
        [me.commit(words("button-skip"), Skip(), "secondary"), *_take_back(me)],
        Menu(words("menu-payment"), others) if others else None,
    )


def pay(me: Seated, mission: Mission, part: Payment) -> Message | None:
    """Narrows a hoarder's payments, one ship or card at a time, until a menu holds them."""
    words = me.words
    ways = [
        way for way in _payments(me, mission) if all(way.count(item) >= part.count(item) for item in part)
    ]
    if not ways:
        return None
    counted = [Counter(way) for way in ways]
    settled = reduce(and_, counted)
    if len(ways) <= MAX_OPTIONS:
        menu = Menu(words("menu-payment-whole"), [_payment_option(me, mission, way) for way in ways])
    else:
        options = [
            Option(item_name(words, item), _paying(me, mission, (*settled.elements(), item)))
            for item in sorted(reduce(or_, counted) - settled)
        ]
        menu = Menu(words("menu-payment-part"), options)
    text = words(
        "panel-pay",
        mission=mission_text(words, mission),
        count=len(ways),
        part=payment_text(words, tuple(settled.elements())) or words("nothing"),
    )
    return me.screen([text], menu, [me.back()])


def draw(me: Seated) -> Message:
    words = me.words

    def name(draw: Draw) -> str:
        return (
            shape_name(words, draw.source)
            if isinstance(draw.source, Shape)
            else words("deck", size=draw.size)
        )

    draws = [action for action in me.view.legal_actions() if isinstance(action, Draw)]
    smaller, larger = (
        [
            me.commit(name(d), d, "secondary" if d.source == size else "primary")
            for d in draws
            if d.size == size
        ]
        for size in SIZES
        if size != me.view.played_size
    )
    listed = small(", ".join(button.label for button in smaller + larger))
    return me.screen([_so_far(me), words("panel-draw"), listed], smaller, larger + _take_back(me))
