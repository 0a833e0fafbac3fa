"""Members of a server, and how they want to be reminded."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo
from enum import StrEnum
from zoneinfo import ZoneInfo

LONGEST_ABSENCE = 30
"""Days."""


@dataclass(frozen=True, slots=True)
class Person:
    """The same person whatever their names are today."""

    id: int
    nickname: str = field(default="", compare=False)
    username: str = field(default="", compare=False)


class Where(StrEnum):
    CHANNEL = "channel"
    DM = "dm"
    OFF = "off"


@dataclass(frozen=True, slots=True)
class Preferences:
    """A user's settings. They hold in every server."""

    where: Where = Where.CHANNEL
    hour: int | None = None
    zone: str = "UTC"
    language: str | None = None
    chosen_at: int = 0
    """When the hour was chosen. No reminder falls due before it."""
    away_until: int = 0
    away_total: int = 0
    """Seconds of all their absences so far, the rest of the present one included."""

    def absent_by(self, now: int) -> int:
        """Seconds spent away up to now. The difference of two readings is the absence between them."""
        return self.away_total - max(0, self.away_until - now)

    def away(self, now: int, until: int) -> Preferences:
        """Starts, changes or (with `until` at `now`) ends an absence."""
        return replace(self, away_until=until, away_total=self.absent_by(now) + until - now)


def zone_of(key: str) -> tzinfo:
    """A key of the tz database, or an offset that it has none for, such as `UTC+05:30`."""
    offset = datetime.strptime(key, "UTC%z").tzinfo if key[:4] in ("UTC+", "UTC-") else None
    return offset or ZoneInfo(key)
