"""Makes the database that stands for this release's schema: `python -m tests.core.store.fixture`.

Run it once after adding a migration. The older files are what hosts have, so they are never made again.
"""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.core.core import Core
from bot.core.model import Asker, Options, Person, Policy, Seat, Venue, Where
from bot.core.store import members
from bot.core.store.backups import back_up
from bot.core.store.schema import migrations
from bot.core.tables import lobby, turns
from bot.settings import Settings
from tests.records import deal_of, recorded

FOLDER = Path(__file__).parent / "databases"
RECORD = recorded("3-players-sharp")
PEOPLE = [Person(100 + seat, name, name.lower()) for seat, name in enumerate(RECORD.players)]
SERVER, FINISHED, MID_TURN, LOBBY = 1, 11, 12, 13


def core_in(folder):
    return Core(Settings(seadragons_data=folder), lambda: datetime(2026, 12, 1, tzinfo=UTC))


async def play_on(tables, table, until=lambda table: False):
    while table.live and not until(table):
        action = RECORD.actions[len(table.actions)]
        table = await tables.act(table.id, Asker(table.awaited), turns.move, action, table.revision)
    return table


async def _fill(core):
    tables, policy = core.tables, Policy(deal_of(RECORD), in_order=True)

    async def gather(channel):
        seats = tuple(map(Seat, PEOPLE))
        return await tables.store(tables.new_lobby(Venue(SERVER, channel), Options("pl"), seats, policy))

    async def start(channel):
        return await tables.act((await gather(channel)).id, Asker(PEOPLE[0]), lobby.start, tables.rng)

    await play_on(tables, await start(FINISHED))
    await play_on(tables, await start(MID_TURN), lambda t: t.turn >= 10 and t.history.game.turn_start)
    await gather(LOBBY)
    by_dm = {"where": Where.DM, "hour": 18, "zone": "Europe/Warsaw"}
    await members.change_preferences(core.database, SERVER, PEOPLE[0], lambda old: replace(old, **by_dm), 0)


async def main():
    target = FOLDER / f"schema-{len(migrations())}.db"
    if target.exists():
        raise SystemExit(f"{target} exists already")
    with TemporaryDirectory() as folder:
        core = core_in(Path(folder))
        await core.open()
        try:
            await _fill(core)
            back_up(core.database.path, target)
        finally:
            await core.close()


if __name__ == "__main__":
    asyncio.run(main())
