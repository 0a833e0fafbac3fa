"""The lobby's message."""

from bot.chat.message import Button, Menu, Message, Option, lines, small
from bot.chat.routes import route, rules_button
from bot.core.model import Status, Table
from bot.core.tables.timers import due
from bot.text.catalogues import Words
from bot.text.wording import times
from bot.text.wording.names import Names, bold, computer_name, inert, isolated, mention
from engine.computer import Level
from engine.dealing import HEADS, MAX_PLAYERS, MIN_PLAYERS


def _pace(words: Words, table: Table, turns: int) -> str:
    pace = table.policy.pace
    if not pace.timed:
        return words("lobby-relaxed")
    return words("lobby-timed", turn=words(f"pace-{pace}"), longest=times.span(words, turns * pace.seconds))


def lobby_message(table: Table, words: Words, now: int, *, anonymous: bool = False) -> Message:
    seated = [
        name.display if seat.owner is None else mention(seat.owner) if anonymous else bold(name.display)
        for seat, name in zip(table.seats, Names(table, words).drawn, strict=True)
    ]
    place = words("lobby-thread", channel=f"<#{table.venue.channel}>") if table.venue.thread else None
    if table.status is not Status.LOBBY:
        started = words("lobby-started", players=words.listing(seated))
        return Message(lines(started, place) if table.setup else words("lobby-closed"))
    count, options = max(MIN_PLAYERS, len(seated)), table.options
    terms = [
        words(f"lobby-tiebreak-{options.tiebreak}"),
        words("lobby-fair-start") if options.fair_start else None,
        words("lobby-set", name=isolated(inert(options.set_name))) if options.set_name else None,
        words("lobby-expires", when=times.relative(due(table, now).expiry or 0)),
    ]
    text = lines(
        words("lobby-title" if table.rematch_of is None else "lobby-title-rematch"),
        words("lobby-seated", count=len(seated), most=MAX_PLAYERS, players=", ".join(seated)),
        words("lobby-length", players=count, each=HEADS[count], total=count * HEADS[count]),
        _pace(words, table, count * HEADS[count]),
        place,
        small(" · ".join(filter(None, terms))),
    )
    buttons = [
        Button(words("button-join"), route("join", table.id), "primary"),
        Button(words("button-leave"), route("leave", table.id)),
        Button(words("button-start"), route("start", table.id), "success"),
        rules_button(words),
    ]
    computers = [
        Option(computer_name(words, level), route("add", table.id, level), words(f"level-{level}-note"))
        for level in Level
    ]
    if any(seat.computer for seat in table.seats):
        computers.append(Option(words("menu-computer-remove"), route("remove", table.id)))
    return Message(text, (buttons, Menu(words("menu-computer"), computers)))
