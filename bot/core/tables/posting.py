"""Where a game is posted, and who is away from it."""

from dataclasses import replace

from bot.core.model.changes import Change, Kind, Post
from bot.core.model.people import Person
from bot.core.model.table import Table, Venue
from bot.core.tables.refusals import own_seat
from bot.core.tables.timers import Moment, restart_wait


def resume(table: Table, moment: Moment, person: Person, venue: Venue) -> Change:
    own_seat(table, person)
    table = replace(mended(table, moment).table, venue=venue)
    return Change(table, (Post(Kind.RESUMED, table.turn),))


def mended(table: Table, moment: Moment, by: Kind = Kind.RESUMED) -> Change:
    """A post has got through again. Nobody was idle while they could not be told that it was their turn."""
    table = replace(table, trouble=None)
    # These two come first only if the player had been told, and must not call themselves off.
    told = by in (Kind.BALLOT, Kind.LAST_NOTE)
    return Change(table if told else restart_wait(table, moment, new_turn=False))


def lobby_shown(table: Table, moment: Moment, channel: int, message: int) -> Change:
    return Change(replace(table, lobby_message=(channel, message)))


def announce_absence(table: Table, moment: Moment, person: Person) -> Change:
    if table.awaited == person and table.wait.ballot is not None:
        table = restart_wait(table, moment, new_turn=False)
    seat = table.seat_of(person)
    if seat is None or table.setup is None or table.seats[seat].computer or table.humans == [person]:
        return Change(table)
    return Change(table, (Post(Kind.AWAY, table.turn, seat),))
