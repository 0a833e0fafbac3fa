"""Where a game is posted, and who is away from it."""

from dataclasses import replace

from bot.core.model import Asker, Change, Kind, Post, Refusal, Table, Trouble, own_seat
from bot.core.tables.timers import Moment, restart_wait


def resume(table: Table, moment: Moment, asker: Asker, *, cut_off: bool) -> Change:
    """Moves a game to the asker's channel, if its own is closed to the bot or the players."""
    own_seat(table, asker.person)
    if asker.is_at(table) or not cut_off:
        raise Refusal("nothing-to-resume")
    table = replace(mended(table, moment).table, venue=asker.here)
    return Change(table, (Post(Kind.RESUMED, table.turn),))


def troubled(table: Table, moment: Moment, channel: int, trouble: Trouble | None) -> Change:
    """Unless the game has left that channel meanwhile."""
    return Change(replace(table, trouble=trouble) if table.venue.channel == channel else table)


def give_up(table: Table, moment: Moment) -> Change:
    return Change(replace(table, trouble=None), drops_posts=True)


def mended(table: Table, moment: Moment, by: Kind = Kind.RESUMED) -> Change:
    """A post has got through again. Nobody was idle while they could not be told that it was their turn."""
    table = replace(table, trouble=None)
    # These two come first only if the player had been told, and must not call themselves off.
    told = by in (Kind.BALLOT, Kind.LAST_NOTE)
    return Change(table if told else restart_wait(table, moment, new_turn=False))


def lobby_shown(table: Table, moment: Moment, channel: int, message: int) -> Change:
    return Change(replace(table, lobby_message=(channel, message)))


def announce_absence(table: Table, moment: Moment, asker: Asker) -> Change:
    if table.awaited == asker.person and table.wait.ballot is not None:
        table = restart_wait(table, moment, new_turn=False)
    seat = table.seat_of(asker.person)
    if seat is None or table.setup is None or table.seats[seat].computer or table.humans == [asker.person]:
        return Change(table)
    return Change(table, (Post(Kind.AWAY, table.turn, seat),))
