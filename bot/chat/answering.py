"""Runs a handler and gets its answer to the user, in time and whatever goes wrong."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, Concatenate, NamedTuple, ParamSpec

import aiohttp
import discord
from discord import app_commands

from bot.chat import sending
from bot.chat.message import MAX_OPTIONS, MAX_TEXT, Message, Show, clip, pages
from bot.chat.panel.double_tap import Pressed, keep_clear
from bot.chat.routes import PREFIX
from bot.chat.visit import Interaction, Visit
from bot.core.model import Damaged, NotSaved, Refusal
from bot.text.wording.errors import refusal_text
from engine import MoveError

log = logging.getLogger(__name__)

P = ParamSpec("P")

PATIENCE = 0.6
"""Seconds to wait for an answer before telling Discord that one is coming. Its deadline is 3."""
AUTOCOMPLETE_PATIENCE = 2.0
NETWORK_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)


class Ready(NamedTuple):
    message: Message
    in_place: bool
    parts: dict[str, Any]
    overflow: list[str]


async def answer(
    interaction: Interaction,
    handler: Callable[Concatenate[Visit, P], Awaitable[Message]],
    /,
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    visit = Visit(interaction, **interaction.extras)
    work = asyncio.create_task(_prepare(visit, lambda: handler(visit, *args, **kwargs)))
    try:
        if deferred := not await _in_time(work):
            # If this fails, Discord may have taken it all the same, and the user would wait for ever.
            with suppress(*NETWORK_ERRORS):
                # Private or public is fixed here, before the answer is known, so it is private.
                await interaction.response.defer(ephemeral=True, thinking=_thinks_aloud(interaction))
        await _send(visit, await work, deferred=deferred)
    except NETWORK_ERRORS as error:
        log.warning("game %s: a reply did not reach Discord: %s", _game(visit), _without_token(error))
        if isinstance(error, discord.HTTPException) and error.status in (400, 413):
            await _apologise(visit)
    finally:
        work.cancel()  # It is still running only if the bot is stopping.


def _thinks_aloud(interaction: Interaction) -> bool:
    """Whether the answer is sure to be a new message, so that a "thinking" one can hold its place."""
    source = interaction.message
    if source is None:
        return True
    pressed = str(dict(interaction.data or {}).get("custom_id"))
    return not source.flags.ephemeral and pressed.startswith((f"{PREFIX}play:", f"{PREFIX}replay:"))


async def _in_time(work: asyncio.Task[Ready]) -> bool:
    await asyncio.wait([work], timeout=PATIENCE)
    return work.done()


def _without_token(error: Exception) -> str:
    """A network error may quote its address, and a reply's address holds the interaction's token."""
    return str(error) if isinstance(error, discord.HTTPException) else type(error).__name__


def _game(visit: Visit) -> int | str:
    return visit.table.id if visit.table else "-"


async def _apologise(visit: Visit) -> None:
    try:
        sorry = await _ready(visit, Message(visit.words("error-unexpected"), show=Show.PRIVATE))
        await _send(visit, sorry, deferred=visit.interaction.response.is_done())
    except NETWORK_ERRORS as error:
        log.warning("game %s: nor did the apology: %s", _game(visit), _without_token(error))


async def _prepare(visit: Visit, handle: Callable[[], Awaitable[Message]]) -> Ready:
    words = visit.words
    try:
        visit.allowance.spend(visit.person.id, command=visit.interaction.message is None)
        return await _ready(visit, await handle())
    except (Refusal, MoveError) as refusal:
        text = refusal_text(words, refusal)
    except NotSaved as error:
        log.error("game %s: the database failed: %s", _game(visit), error)
        text = words("error-not-saved")
    except Damaged as error:
        log.exception("game %d can't be read; its players can cancel it", error.game)
        text = words("error-damaged")
    except Exception:
        log.exception("game %s: unexpected error", _game(visit))
        text = words("error-unexpected")
    return await _ready(visit, Message(text, show=Show.PRIVATE))


async def _ready(visit: Visit, message: Message) -> Ready:
    source = visit.interaction.message
    private = message.show in (Show.PANEL, Show.PRIVATE)
    if private and visit.table and visit.table.trouble:
        message = message.under(visit.words(f"trouble-{visit.table.trouble}"))
        visit.core.outbox.send_now(visit.table.id)
    if source and (message.show is Show.EDIT or (message.show is Show.PANEL and source.flags.ephemeral)):
        if private and (pressed := _pressed(visit.interaction, source)):
            message = replace(message, rows=keep_clear(message.rows, pressed))
        return Ready(message, True, await sending.as_edit(message, source.attachments), [])
    overflow: list[str] = []
    if private and clip(message.text, MAX_TEXT) != message.text:
        first, *overflow = pages(message.text.split("\n"))
        message = replace(message, text=first)
    return Ready(message, False, await sending.as_new(message), overflow)


def _pressed(interaction: Interaction, source: discord.Message) -> Pressed | None:
    custom_id = dict(interaction.data or {}).get("custom_id")
    rows = [row.children for row in source.components if isinstance(row, discord.ActionRow)]
    for number, row in enumerate(rows):
        for item in row:
            if isinstance(item, discord.Button) and item.custom_id == custom_id:
                return Pressed(item.label or "", number, len(rows) - 1 - number)
    return None


async def _send(visit: Visit, ready: Ready, *, deferred: bool) -> None:
    interaction, public = visit.interaction, ready.message.show is Show.PUBLIC
    sent = None
    if ready.in_place:
        await (interaction.edit_original_response if deferred else interaction.response.edit_message)(
            **ready.parts
        )
    elif not deferred:
        sent = (await interaction.response.send_message(ephemeral=not public, **ready.parts)).message_id
    elif not public and _thinks_aloud(interaction):
        parts = {"attachments" if name == "files" else name: part for name, part in ready.parts.items()}
        await interaction.edit_original_response(**parts)
    else:
        if _thinks_aloud(interaction):
            await interaction.edit_original_response(content=visit.words("done"))
        sent = (await interaction.followup.send(ephemeral=not public, wait=True, **ready.parts)).id
    for text in ready.overflow:
        await interaction.followup.send(clip(text, MAX_TEXT), ephemeral=True)
    if sent and ready.message.on_sent:
        await ready.message.on_sent(sent)


async def complete(
    interaction: Interaction, suggest: Callable[[Visit, str], Awaitable[list[tuple[str, str]]]], typed: str
) -> list[app_commands.Choice[str]]:
    """Offers (label, value) pairs. Autocomplete can't defer or show an error, so then it offers none."""
    visit = Visit(interaction, **interaction.extras)
    try:
        visit.allowance.spend(visit.person.id, command=False)
        async with asyncio.timeout(AUTOCOMPLETE_PATIENCE):
            found = await suggest(visit, typed)
    except (Refusal, Damaged, TimeoutError):
        return []
    except Exception:
        log.exception("game %s: autocomplete failed", _game(visit))
        return []
    return [app_commands.Choice(name=clip(label, 100), value=value) for label, value in found[:MAX_OPTIONS]]
