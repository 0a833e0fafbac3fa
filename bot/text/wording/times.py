"""Lengths of time, and dates that Discord shows in each reader's own zone."""

from bot.core.model import DAY, HOUR, MINUTE, Table
from bot.text.catalogues import Words


def duration(words: Words, seconds: int) -> str:
    # "1 day" would be a poor account of 47 hours.
    if seconds >= 3 * DAY or (seconds >= DAY and seconds % DAY < HOUR):
        return words("days", count=seconds // DAY)
    if seconds >= HOUR:
        return words("hours", count=seconds // HOUR)
    return words("minutes", count=max(1, seconds // MINUTE))


def date(time: int) -> str:
    return f"<t:{time}:D>"


def date_and_time(time: int) -> str:
    return f"<t:{time}:f>"


def relative(time: int) -> str:
    return f"<t:{time}:R>"


def with_absence(words: Words, line: str, table: Table, now: int) -> str:
    """A line about whose turn it is, and until when that player is away, if they are."""
    until = table.preferences_of(table.awaited).away_until
    return f"{line} {words('away-until', date=date(until))}" if until > now else line
