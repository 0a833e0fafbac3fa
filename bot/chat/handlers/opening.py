"""Opening a lobby, filling it and starting the game."""

from contextlib import suppress

import discord

from bot.chat import channels
from bot.chat.handlers import notices
from bot.chat.message import Button, Message, Show
from bot.chat.routes import route
from bot.chat.visit import Visit
from bot.core.model import (
    ChannelTaken,
    Damaged,
    Kind,
    Options,
    Pace,
    Policy,
    Post,
    Refusal,
    Status,
    Table,
    Venue,
)
from bot.core.tables import lobby
from bot.text.catalogues import LANGUAGES, words_in
from bot.text.wording.errors import refusal_text
from engine import Tiebreak
from engine.computer import Level
from engine.text import fold

LOBBY = Post(Kind.LOBBY, 0)


async def _lobby_is_lost(visit: Visit, table: Table) -> bool:
    """Whether no message in this channel shows it. The bot need not be allowed to look."""
    channel = visit.interaction.client.get_partial_messageable(visit.asker.here.channel)
    for notice in table.notices:
        if notice.post.kind is Kind.LOBBY and notice.channel == channel.id:
            try:
                await channel.fetch_message(notice.message)
                return False
            except discord.Forbidden:
                return visit.person in table.owners
            except discord.NotFound:
                continue
    return True


async def new(visit: Visit, options: Options, policy: Policy, box: str | None, *, thread: bool) -> Message:
    key = ""
    if box:
        key, name, content, _ = visit.core.sets.find(box)
        options = options._replace(set_name=name if content else None, set_file=content)
    venue = visit.asker.here
    await channels.require_permissions(visit, new_thread=thread)
    if thread:
        await visit.core.tables.check_room(visit.asker)
        venue = Venue(
            venue.server, await channels.open_thread(visit, words_in(options.language)), thread=True
        )
    try:
        table = await visit.core.tables.open_lobby(visit.asker, options, policy, venue)
    except ChannelTaken as taken:
        with suppress(Refusal, Damaged):
            table = await visit.core.find.here(visit.asker)
            if table.status is Status.LOBBY and await _lobby_is_lost(visit, table):
                return notices.posted(visit, table, LOBBY)
        if not channels.has_threads(visit):
            raise Refusal("channel-taken-no-threads") from taken
        target = route(
            "thread", 0, options.language, options.tiebreak, int(options.fair_start), key, policy.pace
        )
        offer = Button(visit.words("button-thread"), target, "primary")
        return Message(refusal_text(visit.words, taken), ([offer],), show=Show.PRIVATE)
    return notices.posted(visit, table, LOBBY)


async def new_in_thread(
    visit: Visit, language: str, tiebreak: Tiebreak, fair_start: int, box: str, pace: Pace = Pace.RELAXED
) -> Message:
    if language not in LANGUAGES or visit.interaction.message is None:
        raise Refusal("unknown-button")
    with visit.allowance.once(visit.interaction.message.id):
        return await new(
            visit, Options(language, tiebreak, bool(fair_start)), Policy(pace=pace), box, thread=True
        )


async def suggest_sets(visit: Visit, text: str) -> list[tuple[str, str]]:
    sound = (box for box in visit.core.sets.files() if not box.fault)
    return [(box.label, box.key) for box in sound if fold(text) in fold(box.label)]


async def join(visit: Visit, table: Table) -> Message:
    return notices.updated(visit, await visit.act(table, lobby.join), LOBBY)


async def leave(visit: Visit, table: Table) -> Message:
    return notices.updated(visit, await visit.act(table, lobby.leave), LOBBY)


async def add_computer(visit: Visit, table: Table, level: Level) -> Message:
    return notices.updated(visit, await visit.act(table, lobby.add_computer, level), LOBBY)


async def remove_computer(visit: Visit, table: Table) -> Message:
    return notices.updated(visit, await visit.act(table, lobby.remove_computer), LOBBY)


async def start(visit: Visit, table: Table) -> Message:
    return notices.updated(visit, await visit.act(table, lobby.start, visit.core.tables.rng), LOBBY)


async def rematch(visit: Visit, table: Table) -> Message:
    await channels.require_permissions(visit)
    table, first = await visit.core.tables.rematch(table, visit.asker)
    if first:
        return notices.posted(visit, table, LOBBY)
    return Message(visit.words("lobby-joined"), show=Show.PRIVATE)
