"""Turns a Message into what discord.py sends, within Discord's limits."""

import asyncio
import io
import logging
import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

import discord

from bot.chat.message import MAX_TEXT, Button, Menu, Message, Need, Row, Upload, clip
from bot.chat.routes import PREFIX, TWIN, route
from bot.workers.pool import Pool

log = logging.getLogger(__name__)

# In a thread, a picture's hundreds of pastes would each fight the event loop for the GIL.
# It gives way to the bot, so that a machine short of processor time drops pictures rather than answers.
_PAINTER = Pool("the worker that draws pictures", 1, niceness=4)
# A replay takes a while, and must not hold up the boards.
_ANIMATOR = ThreadPoolExecutor(1, "replay")

LEFT_OUT_AT = {Need.EXTRA: 4, Need.HELPFUL: 16, Need.ESSENTIAL: math.inf}
"""How many pictures must be waiting. Behind 16, a reply would come too late to do without a defer."""


class _File(discord.File):
    def close(self) -> None:
        """discord.py leaves the buffer referring to itself, which keeps it until garbage is collected."""
        super().close()
        vars(self.fp).pop("close", None)


async def as_new(message: Message) -> dict[str, Any]:
    """The arguments for sending it. They can be used once: a file that was sent is empty."""
    parts = await _parts(message, "files", {})
    return {name: part for name, part in parts.items() if part}


async def as_edit(message: Message, present: Sequence[discord.Attachment] = ()) -> dict[str, Any]:
    """The arguments for putting it in place of a message that has these attachments."""
    return await _parts(message, "attachments", {attachment.filename: attachment for attachment in present})


async def _parts(message: Message, files: str, kept: dict[str, discord.Attachment]) -> dict[str, Any]:
    try:
        made = [kept.get(upload.name) or await _file(upload) for upload in _affordable(message)]
    except Exception:
        if not all(upload.name.endswith(".png") for upload in message.uploads):
            raise  # A record or a replay is the whole answer.
        log.exception("a picture could not be drawn, so its message goes without it")
        message, made = replace(message, uploads=()), []
    return _without_files(message) | {files: made}


def _affordable(message: Message) -> list[Upload]:
    return [upload for upload in message.uploads if _PAINTER.jobs < LEFT_OUT_AT[upload.need]]


def _without_files(message: Message) -> dict[str, Any]:
    embeds = [discord.Embed().set_image(url=f"attachment://{upload.name}") for upload in message.uploads[1:]]
    if message.long_text:
        embeds.append(discord.Embed(description=clip(message.long_text, 4096)))
    pinged = [discord.Object(user) for user in message.pings]
    return {
        "content": clip(message.text, MAX_TEXT),
        "embeds": embeds,
        "view": _view(message.rows) if message.rows else None,
        "allowed_mentions": discord.AllowedMentions(
            everyone=False, roles=False, users=pinged, replied_user=False
        ),
    }


async def _file(upload: Upload) -> discord.File:
    if upload.slow:
        content = await asyncio.get_running_loop().run_in_executor(_ANIMATOR, upload.make)
    else:
        content = await _PAINTER.run(upload.make)
    return _File(io.BytesIO(content), upload.name, description=clip(upload.alt, 1024))


def _view(rows: tuple[Row, ...]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    taken: set[str] = set()
    for number, row in enumerate(rows):
        if isinstance(row, Menu):
            view.add_item(_select(row, number))
        else:
            for button in row:
                view.add_item(_button(button, number, taken))
    # Presses are routed by their id alone. discord.py keeps a live View, and a timer, for every message
    # that it sends; a stopped one it only draws.
    view.stop()
    return view


def _button(button: Button, row: int, taken: set[str]) -> discord.ui.Button[discord.ui.View]:
    custom_id = button.route or route("idle")
    while custom_id in taken:
        custom_id = PREFIX + TWIN + custom_id.removeprefix(PREFIX)
    taken.add(custom_id)
    return discord.ui.Button(
        label=clip(button.label, 80),
        custom_id=custom_id,
        style=discord.ButtonStyle[button.style],
        disabled=button.route is None,
        row=row,
    )


def _select(menu: Menu, row: int) -> discord.ui.Select[discord.ui.View]:
    options = [
        discord.SelectOption(
            label=clip(option.label, 100),
            value=option.route,
            description=clip(option.note, 100) if option.note else None,
            default=option.chosen,
        )
        for option in menu.options
    ]
    return discord.ui.Select(
        custom_id=route("menu", 0, row), placeholder=clip(menu.prompt, 100), options=options, row=row
    )
