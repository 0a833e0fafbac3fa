"""Hands one post to Discord."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

import discord

from bot.chat import channels, reminders, sending, standing
from bot.chat.codes import Cause, cause_of
from bot.chat.delivery.plainer import Form
from bot.chat.delivery.requests import Requests
from bot.chat.message import Message
from bot.chat.posts import Posts
from bot.core.core import Core
from bot.core.model import NUDGES, Kind, Notice, Person, Queued, Table, Where
from bot.text.catalogues import words_in

log = logging.getLogger(__name__)

_ABOUT_THE_MOVER = (Kind.REMINDER, Kind.WARNING, Kind.LAST_NOTE, Kind.BALLOT)


class Courier:
    def __init__(self, client: discord.Client, core: Core, requests: Requests) -> None:
        self._client = client
        self._core = core
        self._requests = requests

    async def deliver(self, table: Table, queued: Queued, *, ping: bool) -> bool:
        """Says whether it was posted in the channel. It may have gone by DM instead, or lapsed."""
        now, kind, channel = self._core.tables.now(), queued.post.kind, table.venue.channel
        if kind is Kind.REFRESH:
            for number, notice in enumerate(table.stale_notices):
                await self._refresh(table, notice, queued._replace(nonce=f"{number}{queued.nonce[1:]}"))
            return False

        def compose(nameless: bool) -> Message | None:
            return Posts(table, now, ping=ping, anonymous=nameless).compose(queued.post)

        message = compose(False)
        if (
            message is None
            or await self._mover_has_left(table, kind)
            or await self._went_by_dm(table, queued)
        ):
            return False
        send = partial(self._send, channel, queued)
        sent = await self._in_some_form(table, message, lambda: compose(True), send)
        if sent and kind in standing.KINDS:
            notice = standing.notice(table, queued.post, channel, sent)
            await self._core.outbox.shown(table.id, notice, closed=False)
        if kind in (Kind.OPENING, Kind.RESUMED) and table.venue.thread:
            for owner in table.owners:
                await self._add_to_thread(channel, owner)
        return True

    async def _mover_has_left(self, table: Table, kind: Kind) -> bool:
        if kind not in _ABOUT_THE_MOVER or table.awaited is None:
            return False
        return not await self._core.membership.holds(table.venue.server, table.awaited)

    async def _in_some_form(
        self,
        table: Table,
        message: Message,
        nameless: Callable[[], Message | None],
        send: Callable[[Message], Awaitable[int | None]],
    ) -> int | None:
        form = Form()
        while True:
            tried = form.of((form.nameless and nameless()) or message, table)
            try:
                return await send(tried)
            except discord.HTTPException as error:
                cause = cause_of(error)
                # Discord counts each 403 against the bot's address.
                hopeless = cause is Cause.PERMISSION and not channels.may_be_text_only(
                    self._client, table.venue
                )
                if hopeless or (plainer := form.after(cause, tried)) is None:
                    raise
                log.info("game %d: Discord refused a post, so it goes in a plainer form: %s", table.id, error)
                form = plainer

    async def _send(self, channel: int, queued: Queued, message: Message) -> int | None:
        """Returns the message's id, if there is one."""
        parts = await sending.as_new(message, sending.POST)
        urgent = queued.post.kind not in NUDGES

        async def post() -> int | None:
            if not (urgent or await self._core.outbox.still_owed(queued)):
                return None
            # Archived threads are not in the cache. Sending reopens them.
            return (await self._client.get_partial_messageable(channel).send(nonce=queued.nonce, **parts)).id

        try:
            return await self._requests.make(post, urgent=urgent, uploads="files" in parts)
        except discord.HTTPException as error:
            # This nonce was delivered before, and somebody has deleted that message.
            if cause_of(error) is not Cause.NO_MESSAGE:
                raise
            return None

    async def _edit(self, notice: Notice, message: Message, *, reopen: bool = True) -> None:
        target = self._client.get_partial_messageable(notice.channel).get_partial_message(notice.message)
        parts = await sending.as_edit(message)
        try:
            await self._requests.make(lambda: target.edit(**parts), urgent=True)
        except discord.HTTPException as error:
            if not (
                reopen and cause_of(error) is Cause.ARCHIVED and await self._requests.reopen(notice.channel)
            ):
                raise
            await self._edit(notice, message, reopen=False)

    async def _refresh(self, table: Table, notice: Notice, queued: Queued) -> None:
        """Edits a standing message. If that is refused, as for a reply it may be, posts an open one anew."""
        now = self._core.tables.now()
        message = standing.Standing(table, now).quietly(notice.post)
        nameless = partial(standing.Standing(table, now, anonymous=True).quietly, notice.post)
        notice, closed = notice._replace(gist=table.gist), not message.rows
        try:
            await self._in_some_form(table, message, nameless, partial(self._edit, notice))
        except discord.HTTPException as error:
            _raise_if_passing(error)
            copies = [other for other in table.notices if other.post.kind is notice.post.kind]
            if not closed and copies[-1].message == notice.message:
                send = partial(self._send, notice.channel, queued)
                try:
                    if sent := await self._in_some_form(table, message, nameless, send):
                        await self._core.outbox.shown(table.id, notice._replace(message=sent), closed=False)
                except discord.HTTPException as again:
                    _raise_if_passing(again)
            closed = True
        await self._core.outbox.shown(table.id, notice, closed=closed)

    async def _add_to_thread(self, thread: int, person: Person) -> None:
        with suppress(discord.HTTPException):  # Their first ping adds them anyway.
            await self._requests.make(
                partial(self._client.http.add_user_to_thread, thread, person.id), urgent=True
            )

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
            await self._requests.reopen(table.venue.channel)  # The link must lead to buttons that work.
        return arrived

    async def _dm(self, table: Table, person: Person, queued: Queued) -> bool:
        waiting = await self._core.people.reminding(person)
        words = words_in(table.preferences_of(person).language or table.options.language)
        message = reminders.by_dm(waiting or [table], self._core.tables.now(), words)
        try:
            channel = await self._requests.make(
                lambda: self._client.create_dm(discord.Object(person.id)), urgent=False
            )
            await self._send(channel.id, queued, message)
        except discord.HTTPException as error:
            _raise_if_passing(error)
            log.info(
                "game %d: a DM was refused (%s), so the reminder goes to the channel", table.id, error.code
            )
            return False
        return True


def _raise_if_passing(error: discord.HTTPException) -> None:
    """So that the whole post is tried again later."""
    if cause_of(error) is Cause.BUSY:
        raise error
