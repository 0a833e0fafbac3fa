"""The public messages of a table."""

from enum import IntEnum, StrEnum
from hashlib import blake2s
from typing import NamedTuple

from bot.core.model.people import Person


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
    WARNING = "warning"
    OUSTED = "ousted"
    LEFT = "left"
    TIMED_OUT = "timed-out"
    RELAXED = "relaxed"
    LOBBY = "lobby"
    INVITATION = "invitation"
    FULL = "full"
    REMOVED = "removed"
    OUTCOME = "outcome"
    """The one line about a thread's game that goes where its lobby was."""
    CANCEL = "cancel"
    RELAX = "relax"
    REFRESH = "refresh"
    """No post of its own: the table's notices are brought up to date."""
    SIGN_UP = "sign-up"
    """This and the rest are an event's."""
    FIXTURE = "fixture"
    ROSTER = "roster"
    STANDINGS = "standings"
    RESULT = "result"
    STUCK = "stuck"
    PODIUM = "podium"
    CALLED_OFF = "called-off"
    LAPSED = "lapsed"


NUDGES = (Kind.REMINDER, Kind.LAST_NOTE, Kind.BALLOT, Kind.REFRESH)
"""Posts that can wait. They go out after all others, and not at all once the turn is made."""


class Post(NamedTuple):
    """A public message that is owed. It is worded when it is sent."""

    kind: Kind
    turn: int
    """How many turns were finished at the time."""
    detail: int = 0
    """The seat that it is about, the first turn of a digest, a ballot's name, or how a turn was `Made`."""
    about: Person | None = None
    by: Person | None = None
    """Who decided it alone."""


class Made(IntEnum):
    """How a turn came to be finished."""

    IN_TIME = 0
    BY_STAND_IN = 1
    BY_PLAN = 2


class Queued(NamedTuple):
    """A post in the outbox."""

    id: int
    post: Post
    nonce: str
    failures: int


class Notice(NamedTuple):
    """A standing message, such as a lobby or a ballot, which is kept true until its matter is closed."""

    post: Post
    channel: int
    message: int
    gist: str
    """That of the table which it shows."""


def digest(shown: object) -> str:
    """A short text that changes with what a message or a picture shows."""
    return blake2s(repr(shown).encode(), digest_size=8).hexdigest()
