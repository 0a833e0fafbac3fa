"""Wires the parts into a Discord client."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable

import discord
from discord import app_commands
from discord.ext import tasks

from bot.chat.answering import answer
from bot.chat.channels import PERMISSIONS
from bot.chat.commands import dragons
from bot.chat.delivery.delivery import Delivery
from bot.chat.limits import Allowance
from bot.chat.message import Message
from bot.chat.presses import on_press
from bot.chat.translation import Translator
from bot.chat.tree import Tree
from bot.chat.visit import Interaction, Visit
from bot.core.computers import Computers
from bot.core.sets import Sets
from bot.core.store import outbox, servers
from bot.core.store.database import Database
from bot.core.sweep import Sweep
from bot.core.tables.refusals import Refusal
from bot.core.tables.tables import Clock, Tables
from bot.settings import Settings

log = logging.getLogger(__name__)

# The bot has no use for voice, and a host need not be warned that it lacks the libraries.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


class DragonsBot(discord.AutoShardedClient):
    def __init__(self, settings: Settings, clock: Clock) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.settings = settings
        self.database = Database(settings.database, settings.backups)
        self.tables = Tables(self.database, clock, settings.seadragons_games_per_server)
        self.sets = Sets(settings.sets)
        self.allowance = Allowance(settings.seadragons_commands_per_minute)
        self.computers = Computers(self.tables)
        self.delivery = Delivery(self, self.tables)
        self.sweep = Sweep(self.tables, self.delivery, lambda server: self.get_guild(server) is not None)
        self.tree = Tree(self)
        self.tree.add_command(dragons)
        self.tree.error(self._on_command_error)
        self._shards_down: set[int] = set()
        self.before_another_login: Callable[[], Awaitable[None]] | None = None

    @property
    def online(self) -> bool:
        """Whether every shard has its gateway."""
        return self.is_ready() and not self._shards_down

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=PERMISSIONS)

    async def setup_hook(self) -> None:
        await self.database.open()
        self.settings.sets.mkdir(exist_ok=True)
        self.tables.downtime = await servers.downtime_by(self.database, self.tables.now())
        await self.tree.set_translator(Translator())
        await self.tree.sync()

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        if not initial and self.before_another_login:
            await self.before_another_login()

    async def close(self) -> None:
        self._every_minute.cancel()
        await self.tree.close()
        await self.computers.close()
        await self.delivery.close()
        try:
            # discord.py can't close a sharded client that was never started.
            if isinstance(self.loop, asyncio.AbstractEventLoop):
                await super().close()
        finally:
            await self.database.close()

    @tasks.loop(minutes=1)
    async def _every_minute(self) -> None:
        if self.online:
            await self.sweep.run()
        else:
            self.sweep.missed()

    async def on_ready(self) -> None:
        if not self._every_minute.is_running():
            log.info("Ready as %s. To add the bot to a server, open %s", self.user, self.invite_link)
            self._every_minute.start()
        # A server in an outage is in this list too, marked unavailable.
        await servers.note_present(self.database, {guild.id for guild in self.guilds}, self.tables.now())

    async def on_shard_disconnect(self, shard: int) -> None:
        self._shards_down.add(shard)

    async def on_shard_connect(self, shard: int) -> None:
        self._shards_down.discard(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        self._shards_down.discard(shard)

    async def on_interaction(self, interaction: Interaction) -> None:
        pressed = interaction.type is discord.InteractionType.component
        if pressed and await self.tree.interaction_check(interaction):
            await on_press(interaction)

    async def _on_command_error(self, interaction: Interaction, error: app_commands.AppCommandError) -> None:
        """For what goes wrong before a handler runs, such as naming a member who has left."""

        async def refuse(visit: Visit) -> Message:
            raise Refusal("not-a-member") if isinstance(error, app_commands.TransformerError) else error

        await answer(interaction, refuse)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await servers.note_removal(self.database, guild.id, None)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await servers.note_removal(self.database, guild.id, self.tables.now())

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await outbox.note_deleted(self.database, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await outbox.note_deleted(self.database, event.thread_id)


def create_bot(clock: Clock = discord.utils.utcnow) -> DragonsBot:
    """The client, configured from the environment and not yet started. It needs no token."""
    return DragonsBot(Settings(), clock)
