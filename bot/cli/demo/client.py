"""The bot as the demo runs it: in one language, and with a way to let a day pass."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.enums import try_enum

from bot.chat.client import DragonsBot
from bot.chat.visit import Interaction
from bot.core.core import Core
from bot.settings import Settings
from bot.text.catalogues import words_in

SKIP_BUTTON = "demo:skip"


class DemoBot(DragonsBot):
    pass_a_day: Callable[[], None]

    def __init__(self, folder: Path, language: str) -> None:
        # Constructed rather than read, so that the host's token, data and settings are never looked at.
        # The clock is looked up at each call, as simcord replaces it.
        super().__init__(
            Core(Settings.model_construct(seadragons_data=folder), lambda: discord.utils.utcnow())
        )
        self.words = words_in(language)
        self._locale = try_enum(discord.Locale, language)  # Discord need not know it.

        @self.tree.command(
            name=self.words("demo-command-skip"), description=self.words("demo-command-skip-about")
        )
        @app_commands.guild_only()
        async def skip(interaction: Interaction) -> None:
            await self._skip_a_day(interaction)

    def dispatch(self, event: str, /, *args: Any, **kwargs: Any) -> None:
        """simcord's users all speak English. This runs before any handler does."""
        if event == "interaction":
            args[0].locale = self._locale
        super().dispatch(event, *args, **kwargs)

    async def on_ready(self) -> None:
        """Time stands still here, so there is no round each minute. One is made when a day is skipped."""
        await self.core.sweep.run()

    async def on_interaction(self, interaction: Interaction) -> None:
        if dict(interaction.data or {}).get("custom_id") == SKIP_BUTTON:
            await self._skip_a_day(interaction)
        else:
            await super().on_interaction(interaction)

    def skip_button(self) -> discord.ui.View:
        button = discord.ui.Button[discord.ui.View](
            label=self.words("demo-button-skip"), custom_id=SKIP_BUTTON
        )
        view = discord.ui.View(timeout=None).add_item(button)
        view.stop()  # Or discord.py would keep it, and answer its presses too.
        return view

    async def _skip_a_day(self, interaction: Interaction) -> None:
        await interaction.response.send_message(self.words("demo-skipped"), view=self.skip_button())
        self.pass_a_day()
        await self.core.sweep.run()
