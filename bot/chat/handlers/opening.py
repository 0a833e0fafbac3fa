"""Opening a lobby, filling it and starting the game."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.chat import channels, sending
from bot.chat.message import Button, Menu, Message, Option, Show, lines, small
from bot.chat.routes import route, rules_button
from bot.chat.visit import Visit
from bot.core.model import ChannelTaken, NotSaved, Options, Refusal, Seat, Status, Table, Venue
from bot.core.tables import lobby, posting
from bot.core.tables.timers import Moment, due
from bot.text.catalogues import LANGUAGES, Words, words_in
from bot.text.wording import times
from bot.text.wording.errors import refusal_text
from bot.text.wording.names import bold_name, computer_name, inert
from engine import Tiebreak
from engine.computer import Level
from engine.dealing import HEADS, MAX_PLAYERS, MIN_PLAYERS
from engine.text import fold


def lobby_message(table: Table, words: Words) -> Message:
    seated = [bold_name(s.owner) if s.owner else computer_name(words, s.computer or "") for s in table.seats]
    place = words("lobby-thread", channel=f"<#{table.venue.channel}>") if table.venue.thread else None
    if table.status is not Status.LOBBY:
        started = words("lobby-started", players=words.listing(seated))
        return Message(lines(started, place) if table.setup else words("lobby-closed"))
    count, options = max(MIN_PLAYERS, len(seated)), table.options
    terms = [
        words(f"lobby-tiebreak-{options.tiebreak}"),
        words("lobby-fair-start") if options.fair_start else None,
        words("lobby-set", name=inert(options.set_name)) if options.set_name else None,
        words("lobby-expires", when=times.relative(due(table, Moment(0, 0)).expiry or 0)),
    ]
    text = lines(
        words("lobby-title" if table.rematch_of is None else "lobby-title-rematch"),
        words("lobby-seated", count=len(seated), most=MAX_PLAYERS, players=", ".join(seated)),
        words("lobby-length", players=count, each=HEADS[count], total=count * HEADS[count]),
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


def _announced(visit: Visit, table: Table) -> Message:
    async def remember(message: int) -> None:
        with suppress(NotSaved):  # It only lets a later change reach this message from elsewhere.
            await visit.core.tables.change(table.id, posting.lobby_shown, visit.asker.here.channel, message)

    return replace(lobby_message(table, words_in(table.options.language)), show=Show.PUBLIC, on_sent=remember)


async def _updated(visit: Visit, table: Table) -> Message:
    """The lobby as it now is. If the press came from another message, the public one is edited too."""
    public = lobby_message(table, words_in(table.options.language))
    source = visit.interaction.message
    if table.lobby_message and source and source.id != table.lobby_message[1]:
        channel, message = table.lobby_message
        with suppress(discord.HTTPException):
            target = visit.interaction.client.get_partial_messageable(channel).get_partial_message(message)
            await target.edit(**await sending.as_edit(public))
    return lobby_message(table, visit.words) if source and source.flags.ephemeral else public.shown(Show.EDIT)


async def new(visit: Visit, options: Options, box: str | None, *, thread: bool) -> Message:
    key = ""
    if box:
        key, name, content, _ = visit.core.sets.find(box)
        options = options._replace(set_name=name if content else None, set_file=content)
    venue = visit.asker.here
    await channels.require_permissions(visit, new_thread=thread)
    if thread:
        await visit.core.tables.check_room(venue.server)
        venue = Venue(
            venue.server, await channels.open_thread(visit, words_in(options.language)), thread=True
        )
    try:
        table = await visit.core.tables.open_lobby(venue, options, (Seat(visit.person),))
    except ChannelTaken as taken:
        if not channels.has_threads(visit):
            raise Refusal("channel-taken-no-threads") from taken
        target = route("thread", 0, options.language, options.tiebreak, int(options.fair_start), key)
        offer = Button(visit.words("button-thread"), target, "primary")
        return Message(refusal_text(visit.words, taken), ([offer],), show=Show.PRIVATE)
    return _announced(visit, table)


async def new_in_thread(
    visit: Visit, language: str, tiebreak: Tiebreak, fair_start: int, box: str
) -> Message:
    if language not in LANGUAGES or visit.interaction.message is None:
        raise Refusal("unknown-button")
    with visit.allowance.once(visit.interaction.message.id):
        return await new(visit, Options(language, tiebreak, bool(fair_start)), box, thread=True)


async def suggest_sets(visit: Visit, text: str) -> list[tuple[str, str]]:
    sound = (box for box in visit.core.sets.files() if not box.fault)
    return [(box.label, box.key) for box in sound if fold(text) in fold(box.label)]


async def join(visit: Visit, table: Table) -> Message:
    return await _updated(visit, await visit.act(table, lobby.join))


async def leave(visit: Visit, table: Table) -> Message:
    return await _updated(visit, await visit.act(table, lobby.leave))


async def add_computer(visit: Visit, table: Table, level: Level) -> Message:
    return await _updated(visit, await visit.act(table, lobby.add_computer, level))


async def remove_computer(visit: Visit, table: Table) -> Message:
    return await _updated(visit, await visit.act(table, lobby.remove_computer))


async def start(visit: Visit, table: Table) -> Message:
    return await _updated(visit, await visit.act(table, lobby.start, visit.core.tables.rng))


async def rematch(visit: Visit, table: Table) -> Message:
    await channels.require_permissions(visit)
    table, first = await visit.core.tables.rematch(table, visit.asker)
    if first:
        return _announced(visit, table)
    await _updated(visit, table)
    return lobby_message(table, visit.words).under(visit.words("lobby-joined")).shown(Show.PRIVATE)
