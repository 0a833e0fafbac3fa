"""One command or press: who made it, where, and what it may reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

import discord

from bot.core.model.people import Person
from bot.core.model.table import Status, Table, Venue
from bot.core.store import loading
from bot.core.tables.refusals import Refusal
from bot.text.catalogues import language_of, words_in
from bot.text.wording.names import Names

if TYPE_CHECKING:
    from bot.app import DragonsBot  # noqa: F401 (used in quotes below)

Interaction = discord.Interaction["DragonsBot"]


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name, user.name)


class Visit:
    def __init__(self, interaction: Interaction) -> None:
        self.interaction = interaction
        self.bot = interaction.client
        self.tables = self.bot.tables
        self.database = self.tables.database
        self.person = person_of(interaction.user)
        self.words = words_in(language_of(interaction.locale.value))
        self.manager = interaction.guild_id is not None and interaction.permissions.manage_channels
        self.table: Table | None = None
        """The table that was looked at, so that the reply can warn if its posts are stuck."""

    @property
    def now(self) -> int:
        return self.tables.now()

    @property
    def venue(self) -> Venue:
        interaction = self.interaction
        if interaction.guild_id is None or interaction.channel_id is None:
            raise Refusal("servers-only")
        return Venue(
            interaction.guild_id, interaction.channel_id, isinstance(interaction.channel, discord.Thread)
        )

    def names(self, table: Table) -> Names:
        return Names(table, self.words)

    async def table_here(self, *, or_finished: bool = False) -> Table:
        table = await loading.in_channel(self.database, self.venue.channel)
        if table is None or not (table.live or or_finished):
            mine = await loading.of_user(self.database, self.person.id, self.venue.server)
            for other in mine:
                if (
                    other.venue.thread
                    and other.lobby_message
                    and other.lobby_message[0] == self.venue.channel
                    and not other.trouble
                ):
                    raise Refusal("game-in-thread", thread=str(other.venue.channel))
            stuck = any(other.trouble and other.status is Status.PLAYING for other in mine)
            raise Refusal("no-game-but-stuck" if stuck else "no-game")
        self.table = table
        return table

    async def started_here(self) -> Table:
        """The game under way in this channel, or else the last one finished."""
        table = await self.table_here(or_finished=True)
        if table.status is Status.LOBBY and table.rematch_of is not None:
            table = await self.table_numbered(table.rematch_of)
        if table.status is Status.LOBBY:
            raise Refusal("not-started")
        return table

    async def table_numbered(self, game: int) -> Table:
        """A game of this server. In a DM, which has no server, one where the user holds a seat."""
        server = self.interaction.guild_id
        table = await loading.by_id(self.database, game, server)
        seat = table.seat_of(self.person) if table else None
        if table is None or (server is None and seat is None):
            raise Refusal("unknown-game")
        if server is None and seat is not None:
            # A DM knows no nickname, and must not overwrite the one that the table has.
            self.person = table.seats[seat].owner or self.person
        self.table = table
        return table
