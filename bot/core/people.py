"""What concerns one person at all their tables: reminders, absences and erasure."""

from collections.abc import Callable

from bot.core.model import DAY, Asker, Person, Preferences, Table
from bot.core.store import loading, members
from bot.core.store.database import Database
from bot.core.tables import posting, seats, timers
from bot.core.tables.tables import Tables


class People:
    def __init__(self, database: Database, tables: Tables) -> None:
        self._database = database
        self._tables = tables

    async def preferences(self, asker: Asker) -> Preferences:
        return await members.load_preferences(self._database, asker.person.id)

    async def prefer(self, asker: Asker, change: Callable[[Preferences], Preferences]) -> Preferences:
        server, now = asker.here.server, self._tables.now()
        return await members.change_preferences(self._database, server, asker.person, change, now)

    async def reminding(self, person: Person) -> list[Table]:
        """The games that wait for them, and still remind them."""
        mine, moment = await loading.of_user(self._database, person.id), self._tables.moment()
        return [table for table in mine if table.awaited == person and timers.due(table, moment).reminder]

    async def go_away(self, asker: Asker, days: int) -> Preferences:
        """Starts an absence from every table, or with 0 days ends it."""
        now = self._tables.now()
        was_away = (await self.preferences(asker)).away_until > now
        new = await self.prefer(asker, lambda old: old.away(now, now + days * DAY))
        if days or was_away:
            for table in await loading.of_user(self._database, asker.person.id):
                await self._tables.change(table.id, posting.announce_absence, asker)
        return new

    async def forget(self, asker: Asker) -> None:
        for table in await loading.of_user(self._database, asker.person.id):
            await self._tables.change(table.id, seats.vanish, asker)
        await members.erase(self._database, asker.person.id)
        await self._database.scrub()
