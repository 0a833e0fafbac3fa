"""What the bot knows, as immutable values. Times are whole seconds since 1970, UTC."""

from bot.core.model.asker import Asker
from bot.core.model.changes import NUDGES, Change, Kind, Post, Queued
from bot.core.model.people import Person, Preferences, Where
from bot.core.model.refusals import (
    ChannelTaken,
    NotSaved,
    OutOfTurn,
    Refusal,
    Stale,
    own_seat,
    require_finished,
    require_playing,
)
from bot.core.model.results import Finished, Rate, Rating, Result, Tally
from bot.core.model.table import (
    Damaged,
    Options,
    Policy,
    Seat,
    Stance,
    Stand,
    Status,
    Table,
    Trouble,
    Venue,
    Wait,
)

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
