"""A table's pace, and its wait for the next turn."""

from enum import StrEnum
from typing import NamedTuple

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR


class Pace(StrEnum):
    RELAXED = "relaxed"
    THREE_DAYS = "3days"
    ONE_DAY = "1day"
    LIVE = "live"

    @property
    def timed(self) -> bool:
        return self is not Pace.RELAXED

    @property
    def seconds(self) -> int:
        """For a turn. When they are up, a timed game's stand-in moves, and a relaxed game's vote opens."""
        return {Pace.ONE_DAY: DAY, Pace.LIVE: 5 * MINUTE}.get(self, 3 * DAY)


class Wait(NamedTuple):
    """The table's wait for a turn, or a lobby's for its start."""

    began: int
    moved: int
    """The last sign of life, which may be in mid-turn. Reminders count from it."""
    downtime: int = 0
    absence: int = 0
    """This and `downtime` are running totals, as they stood when the wait began."""
    given_back: int = 0
    """Seconds in which the bot could not post."""
    blocked: int | None = None
    """Since when it can't."""
    reminded: int | None = None
    snoozed_until: int | None = None
    """No daily reminder comes before this."""
    recall: int | None = None
    """When the player has asked to be reminded."""
    warned: int | None = None
    """The time that the player was warned of. Nothing happens to their seat before it."""
    warned_with: int = 0
    """The seconds that had been excused by then."""
    ballot: int | None = None
    """When the vote on the idle seat opened. It also names that vote."""
    asleep: bool = False
