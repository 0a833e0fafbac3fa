"""Lets the answers that are under way get out before the bot stops."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from discord import app_commands

from bot.chat.visit import Interaction

if TYPE_CHECKING:
    from bot.app import DragonsBot

GRACE = 0.8


class Tree(app_commands.CommandTree["DragonsBot"]):
    """The command tree, which also knows who is still being answered."""

    def __init__(self, client: DragonsBot) -> None:
        super().__init__(client)
        self._closed = False
        self._inside: set[asyncio.Task[object]] = set()

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        if not self._closed and (task := asyncio.current_task()):
            self._inside.add(task)
            task.add_done_callback(self._inside.discard)
        return not self._closed

    async def close(self) -> None:
        self._closed = True
        if self._inside:
            await asyncio.wait(self._inside, timeout=GRACE)
        for task in self._inside:
            task.cancel()
