"""What becomes of each try to send a post, whether a table owes it or an event."""

import logging
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from bot.core.model import DAY, HOUR, MINUTE, Event, Notice, Queued, Table, Trouble
from bot.core.store import outbox
from bot.core.store.database import Database

log = logging.getLogger(__name__)

Sender = TypeVar("Sender", Table, Event)

TRIES_FOR_A_BAD_POST = 5
TRYING_AFTER_THE_END = 7 * DAY


class PostQueue(ABC, Generic[Sender]):
    def __init__(self, database: Database, now: Callable[[], int], of: outbox.Of) -> None:
        self._database = database
        self._now = now
        self.of: outbox.Of = of
        self.send_now: Callable[[int], None] = lambda sender: None
        """Tries a sender's posts even if they are backing off. Whoever delivers them sets this."""
        self.catch_up: Callable[[], None] = lambda: None
        """Likewise, for all that is due."""
        self._unmarked: set[int] = set()
        """Posts that were taken while the database would not let us note it."""
        self._rejections: Counter[int] = Counter()
        """By post: the failures that were its own fault, not the channel's or the network's."""

    @abstractmethod
    async def owed(self, sender: int) -> tuple[Sender, list[Queued]] | None: ...

    @abstractmethod
    async def shown(self, sender: int, notice: Notice, *, closed: bool) -> None: ...

    @abstractmethod
    async def _taken(self, sender: Sender, queue: list[Queued], *, posted: bool) -> None:
        """The first post needs no more tries. It is not yet struck off."""

    @abstractmethod
    async def _troubled(self, sender: Sender, trouble: Trouble | None) -> None: ...

    @abstractmethod
    async def _give_up(self, sender: Sender) -> None: ...

    @abstractmethod
    def _ended(self, sender: Sender) -> int: ...

    async def due(self, limit: int) -> list[int]:
        return await outbox.due(self._database, self._now(), limit, self.of)

    async def still_owed(self, queued: Queued) -> bool:
        return await outbox.still_owed(self._database, queued.id)

    async def send_first(
        self, sender: Sender, queue: list[Queued], send: Callable[[], Awaitable[bool]]
    ) -> None:
        """Sends a post once, and strikes it off. `send` says whether it went to the sender's channel."""
        first = queue[0]
        if first.id not in self._unmarked:
            posted = await send()
            self._unmarked.add(first.id)
            await self._taken(sender, queue, posted=posted)
        await self._strike_off(sender, queue)
        self._unmarked.remove(first.id)

    async def _strike_off(self, sender: Sender, queue: list[Queued]) -> None:
        await outbox.remove(self._database, sender.id, queue[0].id, self.of)
        del self._rejections[queue[0].id]

    async def rejected(self, sender: Sender, queued: Queued) -> bool:
        """Counts a failure against a post, and says whether that was its last."""
        self._rejections[queued.id] += 1
        if self._rejections[queued.id] < TRIES_FOR_A_BAD_POST:
            return False
        kind = queued.post.kind
        log.error("%s %d: giving up on a %s post, so that later ones can go", self.of, sender.id, kind)
        await self._strike_off(sender, [queued])
        await self._taken(sender, [queued], posted=False)
        return True

    async def delayed(self, sender: int) -> None:
        await outbox.put_off(self._database, sender, self._now(), MINUTE // 2, 15 * MINUTE, self.of)

    async def refused(self, sender: Sender, queued: Queued, trouble: Trouble | None) -> None:
        """For a refusal that a quick retry won't mend."""
        long_over = queued.failures and self._now() - self._ended(sender) > TRYING_AFTER_THE_END
        if not sender.live and (trouble is Trouble.DELETED or long_over):
            log.warning("%s %d: it is over, so its last posts are given up", self.of, sender.id)
            await self._give_up(sender)
            return
        await self._troubled(sender, trouble)
        first, longest = (DAY, 30 * DAY) if trouble is Trouble.DELETED else (MINUTE, HOUR)
        await outbox.put_off(self._database, sender.id, self._now(), first, longest, self.of)
