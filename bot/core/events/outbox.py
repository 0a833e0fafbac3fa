"""The posts that events owe."""

from collections.abc import Awaitable, Callable

from bot.core.events import running
from bot.core.model import Event, Notice, Queued, Trouble
from bot.core.queueing import PostQueue
from bot.core.store import events
from bot.core.store.database import Database


class EventOutbox(PostQueue[Event]):
    def __init__(
        self, database: Database, now: Callable[[], int], change: Callable[..., Awaitable[Event]]
    ) -> None:
        super().__init__(database, now, "event")
        self._change = change

    async def owed(self, sender: int) -> tuple[Event, list[Queued]] | None:
        return await events.owed(self._database, sender)

    async def shown(self, sender: int, notice: Notice, *, closed: bool) -> None:
        await self._change(sender, running.shown, notice, closed=closed)

    async def _taken(self, sender: Event, queue: list[Queued], *, posted: bool) -> None:
        if sender.trouble and posted:
            await self._troubled(sender, None)

    async def _troubled(self, sender: Event, trouble: Trouble | None) -> None:
        await self._change(sender.id, running.troubled, sender.venue.channel, trouble)

    async def _give_up(self, sender: Event) -> None:
        await self._change(sender.id, running.give_up)

    def _ended(self, sender: Event) -> int:
        return sender.ended_at or 0
