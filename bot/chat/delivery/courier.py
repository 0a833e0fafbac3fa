"""Hands one post to Discord."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

import discord

from bot.chat import reminders, sending, standing
from bot.chat.delivery import repairs
from bot.chat.delivery.pacing import Pacer
from bot.chat.message import Message
from bot.chat.posts import Posts
from bot.core.core import Core
from bot.core.model import NUDGES, Kind, Notice, Person, Queued, Table, Where
from bot.text.catalogues import words_in

log = logging.getLogger(__name__)

T = TypeVar("T")

UNKNOWN_MESSAGE = 10008
AUTOMOD = 200000
REQUEST_SECONDS = 45


class Courier:
    def __init__(self, client: discord.Client, core: Core) -> None:
        self._client = client
        self._core = core
        self._pacer = Pacer()
        repairs.prune_buckets_seldom(client.http)

    async def deliver(self, table: Table, queued: Queued, *, ping: bool) -> bool:
        """Says whether it was posted in the channel. It may have gone by DM instead, or lapsed."""
        now = self._core.tables.now()
        if queued.post.kind is Kind.REFRESH:
            for number, notice in enumerate(table.stale_notices):
                await self._refresh(table, notice, queued._replace(nonce=f"{number}{queued.nonce[1:]}"))
            return False
        message = Posts(table, now, ping=ping).compose(queued.post)
        if message is None or await self._went_by_dm(table, queued):
            return False
        try:
            sent = await self._send(table.venue.channel, message, queued)
        except discord.HTTPException as error:
            nameless = Posts(table, now, ping=ping, anonymous=True).compose(queued.post)
            if error.code != AUTOMOD or nameless is None:
                raise
            sent = await self._send(table.venue.channel, nameless, queued)
        if sent and queued.post.kind in standing.KINDS:
            notice = standing.notice(table, queued.post, table.venue.channel, sent)
            await self._core.outbox.shown(table.id, notice, closed=False)
        if queued.post.kind in (Kind.OPENING, Kind.RESUMED) and table.venue.thread:
            for owner in table.owners:
                await self._add_to_thread(table.venue.channel, owner)
        return True

    async def _request(self, make: Callable[[], Awaitable[T]], *, urgent: bool) -> T:
        await self._pacer.turn(urgent=urgent)
        try:
            async with asyncio.timeout(REQUEST_SECONDS):
                return await make()
        except TimeoutError:
            repairs.reopen_gate(self._client.http)
            raise
        except discord.HTTPException as error:
            if error.status in (401, 403, 429):
                self._pacer.refused()
            raise

    async def _send(self, channel: int, message: Message, queued: Queued) -> int | None:
        """Returns the message's id, if there is one."""
        parts = await sending.as_new(message, sending.POST)
        urgent = queued.post.kind not in NUDGES

        async def post() -> int | None:
            if not (urgent or await self._core.outbox.still_owed(queued)):
                return None
            # Archived threads are not in the cache. Sending reopens them.
            return (await self._client.get_partial_messageable(channel).send(nonce=queued.nonce, **parts)).id

        try:
            return await self._request(post, urgent=urgent)
        except discord.NotFound as error:
            # This nonce was delivered before, and somebody has deleted that message.
            if error.code != UNKNOWN_MESSAGE:
                raise
            return None

    async def _refresh(self, table: Table, notice: Notice, queued: Queued) -> None:
        """Edits a standing message. If that is refused, as for a reply it may be, posts an open one anew."""
        message = standing.Standing(table, self._core.tables.now()).quietly(notice.post)
        target = self._client.get_partial_messageable(notice.channel).get_partial_message(notice.message)
        parts, notice, closed = (
            await sending.as_edit(message),
            notice._replace(gist=table.gist),
            not message.rows,
        )
        try:
            await self._request(lambda: target.edit(**parts), urgent=True)
        except discord.HTTPException as error:
            if error.status not in (400, 403, 404):
                raise
            copies = [other for other in table.notices if other.post.kind is notice.post.kind]
            with suppress(discord.Forbidden, discord.NotFound):
                if (
                    not closed
                    and copies[-1].message == notice.message
                    and (sent := await self._send(notice.channel, message, queued))
                ):
                    await self._core.outbox.shown(table.id, notice._replace(message=sent), closed=False)
            closed = True
        await self._core.outbox.shown(table.id, notice, closed=closed)

    async def _add_to_thread(self, thread: int, person: Person) -> None:
        with suppress(discord.HTTPException):  # Their first ping adds them anyway.
            await self._request(lambda: self._client.http.add_user_to_thread(thread, person.id), urgent=True)

    async def _went_by_dm(self, table: Table, queued: Queued) -> bool:
        person = table.awaited
        if (
            queued.post.kind is not Kind.REMINDER
            or not person
            or table.preferences_of(person).where is not Where.DM
        ):
            return False
        arrived = await self._core.outbox.dm_once(person, lambda: self._dm(table, person, queued))
        if arrived and table.venue.thread:
            with suppress(discord.HTTPException):  # The link must lead to a thread whose buttons work.
                channel = table.venue.channel
                await self._request(
                    lambda: self._client.http.edit_channel(channel, archived=False), urgent=False
                )
        return arrived

    async def _dm(self, table: Table, person: Person, queued: Queued) -> bool:
        waiting = await self._core.people.reminding(person)
        words = words_in(table.preferences_of(person).language or table.options.language)
        message = reminders.by_dm(waiting or [table], self._core.tables.now(), words)
        try:
            channel = await self._request(
                lambda: self._client.create_dm(discord.Object(person.id)), urgent=False
            )
            await self._send(channel.id, message, queued)
        except discord.HTTPException as error:
            if error.status not in (400, 403, 404):
                raise
            log.info(
                "game %d: a DM was refused (%s), so the reminder goes to the channel", table.id, error.code
            )
            return False
        return True
