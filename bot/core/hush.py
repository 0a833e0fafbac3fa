"""Keeps a request or an offer that is withdrawn and made again from pestering anyone."""

from collections.abc import Callable

from cachetools import TTLCache

from bot.core.model import HOUR, Kind

REPEATABLE = (Kind.OFFER, Kind.CANCEL, Kind.RELAX)


class Hush:
    """In each game, each of these pings a member at most once an hour. It is kept in memory alone."""

    def __init__(self, now: Callable[[], int]) -> None:
        self._pinged: TTLCache[tuple[int, Kind, int], bool] = TTLCache(10_000, HOUR, timer=now)

    def allowed(self, game: int, kind: Kind, users: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(user for user in users if (game, kind, user) not in self._pinged)

    def note(self, game: int, kind: Kind, users: tuple[int, ...]) -> None:
        if kind in REPEATABLE:
            self._pinged.update({(game, kind, user): True for user in users})
