"""What a server's moderators have chosen for it."""

from typing import NamedTuple

from bot.core.model.clocks import Pace


class ServerSetup(NamedTuple):
    home: int | None = None
    """The channel or forum in which each new game gets its thread."""
    role: int | None = None
    """It is pinged for open lobbies."""
    pace: Pace = Pace.RELAXED
    fair_start: bool = False
    language: str | None = None
    """None is that of whoever opens the lobby."""
