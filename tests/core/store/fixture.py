"""Makes the database that stands for this release's schema: `python -m tests.core.store.fixture`.

Run it once after adding a migration. The older files are what hosts have, so they are never made again.
"""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.core.model.people import Person, Where
from bot.core.model.table import Options, Seat, Venue
from bot.core.store import members
from bot.core.store.backups import back_up
from bot.core.store.database import Database
from bot.core.store.schema import migrations
from bot.core.tables import lobby, turns
from bot.core.tables.tables import Tables
from tests.flows.club import InOrder
from tests.records import recorded

FOLDER = Path(__file__).parent / "databases"
RECORD = recorded("3-players-sharp")
PEOPLE = [Person(100 + seat, name, name.lower()) for seat, name in enumerate(RECORD.players)]
SERVER, FINISHED, MID_TURN, LOBBY = 1, 11, 12, 13


def tables_in(folder):
    database = Database(folder / "seadragons.db", folder / "backups")
    return Tables(database, lambda: datetime(2026, 12, 1, tzinfo=UTC), most_to_a_server=10)


async def play_on(tables, table, until=lambda table: False):
    while table.live and not until(table):
        action = RECORD.actions[len(table.actions)]
        table = await tables.act(table.id, table.awaited, turns.move, action, table.revision)
    return table


async def _fill(tables):
    async def gather(channel):
        return await tables.open_lobby(Venue(SERVER, channel), Options("pl"), tuple(map(Seat, PEOPLE)))

    async def start(channel):
        with patch.object(lobby, "shuffle", return_value=RECORD.setup):
            return await tables.act((await gather(channel)).id, PEOPLE[0], lobby.start, InOrder())

    await play_on(tables, await start(FINISHED))
    await play_on(tables, await start(MID_TURN), lambda t: t.turn >= 10 and t.history.game.turn_start)
    await gather(LOBBY)
    by_dm = {"where": Where.DM, "hour": 18, "zone": "Europe/Warsaw"}
    await members.change_preferences(tables.database, SERVER, PEOPLE[0], lambda old: replace(old, **by_dm), 0)


async def main():
    target = FOLDER / f"schema-{len(migrations())}.db"
    if target.exists():
        raise SystemExit(f"{target} exists already")
    with TemporaryDirectory() as folder:
        tables = tables_in(Path(folder))
        await tables.database.open()
        try:
            await _fill(tables)
            back_up(tables.database.path, target)
        finally:
            await tables.database.close()


if __name__ == "__main__":
    asyncio.run(main())
