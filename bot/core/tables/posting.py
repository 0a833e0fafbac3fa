"""Where a game is posted, what keeps its posts back, and which of them stand."""

from dataclasses import replace

from bot.core.model import Asker, Change, Kind, Notice, Post, Refusal, Status, Table, Trouble, Venue, own_seat
from bot.core.tables.waits import stirred

MOST_NOTICES = 8
"""Beyond these, the oldest copy is no longer edited. Its buttons still answer truly."""


def resume(table: Table, now: int, asker: Asker, *, cut_off: bool) -> Change:
    """Moves a game to the asker's channel, if its own is closed to the bot or the players."""
    own_seat(table, asker.person)
    if asker.is_at(table) or not cut_off:
        raise Refusal("nothing-to-resume")
    table = mended(table, now).table
    # A vote that was open opens again here, where it can be seen.
    table = replace(table, venue=asker.here, wait=table.wait._replace(ballot=None))
    return Change(table, (Post(Kind.RESUMED, table.turn),))


def placed(table: Table, now: int, venue: Venue) -> Change:
    """Takes what Discord says of its thread, unless the game has left that."""
    return Change(replace(table, venue=venue) if table.venue.channel == venue.channel else table)


def troubled(table: Table, now: int, channel: int, trouble: Trouble | None) -> Change:
    """Stops the clock, unless the game has left that channel. With None, Discord is out of reach."""
    if table.venue.channel != channel:
        return Change(table)
    if trouble is Trouble.DELETED and table.status is Status.LOBBY:  # Its game would begin nowhere.
        table = replace(table, status=Status.CANCELLED)
    wait = table.wait._replace(blocked=table.wait.blocked or now)
    return Change(replace(table, trouble=trouble or table.trouble, wait=wait))


def mended(table: Table, now: int, *, told: bool = False) -> Change:
    """Nobody was idle while the bot could not post. `told` is whether they knew that it is their turn."""
    lost = now - (table.wait.blocked or now)
    wait = table.wait._replace(blocked=None, given_back=table.wait.given_back + max(0, lost))
    table = replace(table, trouble=None, wait=wait)
    return Change(table if told else stirred(table, now))


def give_up(table: Table, now: int) -> Change:
    return Change(replace(mended(table, now, told=True).table, notices=()), drops_posts=True)


def shown(table: Table, now: int, notice: Notice, *, closed: bool = False) -> Change:
    """Notes what a standing message shows. One that is closed or gone needs no more care."""
    notices = [other for other in table.notices if other.message != notice.message]
    notices = sorted(notices if closed else [*notices, notice], key=lambda notice: notice.message)
    if notice.post.kind is Kind.LOBBY and not closed:
        table = replace(table, lobby_message=table.lobby_message or (notice.channel, notice.message))
    return Change(replace(table, notices=tuple(notices[-MOST_NOTICES:])))
