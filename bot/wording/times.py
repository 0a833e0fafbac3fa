"""Lengths of time, and dates that Discord shows in each reader's own zone."""

from bot.model import DAY, HOUR, MINUTE
from bot.words import Words


def duration(words: Words, seconds: int) -> str:
    if seconds >= DAY:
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
