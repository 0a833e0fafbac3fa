"""Finds the games that an asker may see."""

from bot.core.model import Asker, Finished, Refusal, Status, Table, Tally
from bot.core.store import loading, results
from bot.core.store.database import Database


class Finder:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def numbered(self, asker: Asker, game: int) -> Table:
        return asker.admitted(await loading.by_id(self._database, game))

    async def own(self, asker: Asker, *, anywhere: bool = False) -> list[Table]:
        """The live games in which they own a seat, the longest waiting first."""
        return await loading.of_user(self._database, asker.person.id, None if anywhere else asker.here.server)

    async def here(self, asker: Asker, *, or_finished: bool = False) -> Table:
        table = await loading.in_channel(self._database, asker.here.channel)
        if table and (table.live or or_finished):
            return table
        mine = await self.own(asker)
        for other in mine:
            opened_here = other.lobby_message and other.lobby_message[0] == asker.here.channel
            if other.venue.thread and opened_here and not other.trouble:
                raise Refusal("game-in-thread", thread=str(other.venue.channel))
        stuck = any(other.trouble and other.status is Status.PLAYING for other in mine)
        raise Refusal("no-game-but-stuck" if stuck else "no-game")

    async def started_here(self, asker: Asker) -> Table:
        """The game under way in this channel, or else the last one finished."""
        table = await self.here(asker, or_finished=True)
        if table.status is Status.LOBBY and table.rematch_of is not None:
            table = await self.numbered(asker, table.rematch_of)
        if table.status is Status.LOBBY:
            raise Refusal("not-started")
        return table

    async def finished_here(self, asker: Asker) -> Table:
        if table := await loading.last_finished(self._database, asker.here.channel):
            return table
        raise Refusal("nothing-to-export")

    def readable(self, asker: Asker, table: Table) -> Table:
        """For the log, which only those in the game's channel may read."""
        if not asker.is_at(table) or table.setup is None:
            raise Refusal("unknown-game")
        return table

    async def tallies(self, asker: Asker, user: int | None) -> list[Tally]:
        return await results.tallies(self._database, asker.here.server, user)

    async def finished(self, asker: Asker, user: int | None, skip: int, limit: int) -> list[Finished]:
        return await results.finished(self._database, asker.here.server, user, skip, limit)

    async def usual_turn_time(self, asker: Asker, user: int) -> int | None:
        return await results.usual_turn_time(self._database, asker.here.server, user)
