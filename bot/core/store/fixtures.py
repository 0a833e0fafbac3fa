"""The transactions that change an event and one of its games together."""

from collections.abc import Callable

from bot.core.model import Change, Event, EventChange, Rate, Table, Venue
from bot.core.store import events, loading, saving
from bot.core.store.database import Sql, reads, writes
from bot.core.store.saving import Decided, Limits


@writes
def open_table(
    sql: Sql,
    event: int,
    lobby_for: Callable[[Event], Table | None],
    start: Callable[[Table], Change],
    opened: Callable[[Event, int], EventChange],
    limits: Limits,
    rate: Rate,
) -> Decided | None:
    """Makes a table's game, starts it, and tells the event its id."""
    old = events.read(sql, event)
    if (lobby := lobby_for(old)) is None:
        return None
    lobby = saving.insert(sql, lobby, limits)
    lobby = loading.first_table(sql, "id = ?", lobby.id) or lobby  # Now with its players' preferences.
    decided = Decided(lobby, start(lobby), None, lobby.opened_at)
    saving.write(sql, decided, limits, rate)
    events.write(sql, old, opened(old, lobby.id), decided.now)
    return decided


def follow(game_over: Callable[[Event, int, Table], EventChange], sql: Sql, decided: Decided) -> None:
    """For the transaction that saves a change to any game."""
    table = decided.change.table
    if decided.old.live and not table.live:
        # By its id, as nothing more may be known of a damaged game.
        for (event,) in sql.execute("SELECT event FROM fixtures WHERE game = ?", (table.id,)).fetchall():
            old = events.read(sql, event)
            events.write(sql, old, game_over(old, decided.now, table), decided.now)


@reads
def held_in(sql: Sql, venue: Venue) -> bool:
    """Whether a table of any event is or was played there."""
    query = """SELECT 1 FROM events CROSS JOIN fixtures ON fixtures.event = events.id
               CROSS JOIN games ON games.id = game WHERE events.server = ? AND games.channel = ?"""
    return sql.execute(query, (venue.server, venue.channel)).fetchone() is not None
