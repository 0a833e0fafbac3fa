"""What the database needs once a day."""

import asyncio
from datetime import date

from bot.core.store import backups
from bot.core.store.database import Database


class Daily:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._rebuilt_on: date | None = None

    async def run(self, today: date) -> None:
        """Does nothing once the day's backup is made. Neither chore's failure holds up the other."""
        database = self._database
        if not backups.is_due(database.backups, today):
            return
        try:
            if self._rebuilt_on != today:
                await self._rebuild()
                self._rebuilt_on = today
        finally:
            await asyncio.to_thread(backups.back_up_daily, database.path, database.backups, today)

    async def _rebuild(self) -> None:
        """SQLite overwrites a row that is erased, but not the copies that it left when it moved the row."""
        await self._database.writer.execute_fetchall("VACUUM")
        await self._database.scrub()
