"""What one transaction writes: a table's new state, and all that follows from it."""

from enum import StrEnum
from typing import NamedTuple

from bot.core.model.results import Result
from bot.core.model.table import Table


class Kind(StrEnum):
    """What a post is about."""

    OPENING = "opening"
    TURN = "turn"
    DIGEST = "digest"
    FINAL = "final"
    REMINDER = "reminder"
    LAST_NOTE = "last-note"
    BALLOT = "ballot"
    AWAY = "away"
    OFFER = "offer"
    RESUMED = "resumed"
    RESTORED = "restored"
    MINDED = "minded"
    RESIGNED = "resigned"
    SEAT_TAKEN = "seat-taken"
    SEAT_BACK = "seat-back"
    HANDED_BACK = "handed-back"
    CANCELLED = "cancelled"
    ABANDONED = "abandoned"
    EXPIRED = "expired"


NUDGES = (Kind.REMINDER, Kind.LAST_NOTE, Kind.BALLOT)
"""Posts that only press for a move. They go out after all others, and not at all once it is made."""


class Post(NamedTuple):
    """A public message that is owed. It holds no names: they are looked up when it is sent."""

    kind: Kind
    turn: int
    """How many turns were finished at the time."""
    detail: int = 0
    """The seat that it is about, or the first turn of a digest."""


class Queued(NamedTuple):
    """A post in the outbox."""

    id: int
    post: Post
    nonce: str
    failures: int


class Change(NamedTuple):
    table: Table
    posts: tuple[Post, ...] = ()
    results: tuple[Result, ...] = ()
    drops_posts: bool = False
    """Whether the posts that were owed until now are given up."""
