"""Writes a change to a table, with the posts and results that follow from it, in one transaction."""

from dataclasses import replace

from bot.core.model import Asker, Change, ChannelTaken, Person, Rate, Refusal, Status, Table
from bot.core.store import outbox, results
from bot.core.store.database import Sql, reads, writes
from bot.core.store.loading import LIVE
from bot.core.store.members import forget_dm, member_id, rename, set_preferences


def _columns(table: Table) -> dict[str, object]:
    lobby_channel, lobby_message = table.lobby_message or (None, None)
    return {
        **table.venue._asdict(),
        **table.options._asdict(),
        **table.policy._asdict(),
        **table.wait._asdict(),
        "status": table.status,
        "revision": table.revision,
        "turn": table.turn,
        "trouble": table.trouble,
        "rematch_of": table.rematch_of,
        "lobby_channel": lobby_channel,
        "lobby_message": lobby_message,
    }


def _check_vacant(sql: Sql, channel: int) -> None:
    if sql.execute(f"SELECT 1 FROM games WHERE channel = ? AND {LIVE}", (channel,)).fetchone():
        raise ChannelTaken


def _check_room(sql: Sql, server: int, most: int) -> None:
    query = f"SELECT count(*) FROM games WHERE server = ? AND {LIVE} AND NOT asleep"
    if sql.execute(query, (server,)).fetchone()[0] >= most:
        raise Refusal("server-full", most=most)


check_room = reads(_check_room)


@writes
def create(sql: Sql, table: Table, now: int, wake_at: int | None, most_to_a_server: int) -> Table:
    """Stores a new lobby and returns it with its id."""
    _check_vacant(sql, table.venue.channel)
    _check_room(sql, table.venue.server, most_to_a_server)
    sql.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (table.venue.server,))
    columns = _columns(table) | {"opened_at": now, "wake_at": wake_at}
    names = ", ".join(columns)
    cursor = sql.execute(f"INSERT INTO games ({names}) VALUES (:{', :'.join(columns)})", columns)
    table = replace(table, id=cursor.lastrowid or 0)
    _save_seats(sql, replace(table, seats=()), table, now)
    for owner in table.owners:
        rename(sql, table.venue.server, owner)
    return table


@writes
def save(
    sql: Sql, old: Table, change: Change, asker: Asker | None, *, now: int, wake_at: int | None, rate: Rate
) -> None:
    new, actor = change.table, asker.person if asker else None
    if new.venue.channel != old.venue.channel:
        _check_vacant(sql, new.venue.channel)
        outbox.release(sql, new.id)
    before = _columns(old)
    columns = {name: value for name, value in _columns(new).items() if value != before[name]}
    columns["wake_at"] = wake_at
    if old.live and not new.live:
        columns["ended_at"] = now
    assignments = ", ".join(f"{name} = :{name}" for name in columns)
    sql.execute(f"UPDATE games SET {assignments} WHERE id = :id", columns | {"id": new.id})
    if new.setup != old.setup:
        sql.execute("INSERT INTO setups VALUES (?, ?)", (new.id, new.setup))
    if (new.seats, new.setup) != (old.seats, old.setup):
        _save_seats(sql, old, new, now)
    if new.stands != old.stands:
        _save_stands(sql, new)
    if new.actions != old.actions:
        _save_actions(sql, old, new, actor, now)
    if asker and asker.venue:  # A DM knows no nickname.
        rename(sql, new.venue.server, asker.person)
    if actor and actor.id in old.preferences and new.preferences_of(actor) != old.preferences_of(actor):
        set_preferences(sql, actor.id, new.preferences_of(actor), now)
    if change.drops_posts or (new.actions, new.awaited) != (old.actions, old.awaited):
        outbox.drop(sql, new.id, only_nudges=not change.drops_posts)
    elif old.trouble and not new.trouble:
        outbox.drop(sql, new.id, only_nudges=True)
    if new.awaited and new.wait.snoozed_until not in (None, old.wait.snoozed_until):
        forget_dm(sql, new.awaited.id)
    outbox.add(sql, new.id, change.posts if new.policy.posts else (), now)
    results.add(sql, new, change.results, rate)


def _save_seats(sql: Sql, old: Table, new: Table, now: int) -> None:
    sql.execute("DELETE FROM seats WHERE game = ?", (new.id,))
    for number, seat in enumerate(new.seats):
        holder = (new.id, number, member_id(sql, new.venue.server, seat.owner), seat.computer)
        sql.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?)", (*holder, seat.plan))
        if new.setup and (old.status is Status.LOBBY or seat[:2] != old.seats[number][:2]):
            sql.execute("INSERT INTO holders VALUES (?, ?, ?, ?, ?, ?)", (*holder, new.turn, now))


def _save_stands(sql: Sql, table: Table) -> None:
    sql.execute("DELETE FROM stands WHERE game = ?", (table.id,))
    for stance, *people in table.stands:
        members = [member_id(sql, table.venue.server, person) for person in people]
        sql.execute("INSERT INTO stands VALUES (?, ?, ?, ?)", (table.id, stance, *members))


def _save_actions(sql: Sql, old: Table, new: Table, actor: Person | None, now: int) -> None:
    """Appends the new actions, or after a take-back removes the surplus."""
    sql.execute("DELETE FROM actions WHERE game = ? AND number >= ?", (new.id, len(new.actions)))
    member = member_id(sql, new.venue.server, actor)
    for number in range(len(old.actions), len(new.actions)):
        ends_turn = new.turn > old.turn and number == len(new.actions) - 1
        sql.execute(
            "INSERT INTO actions VALUES (?, ?, ?, ?, ?, ?)",
            (new.id, number, new.actions[number], member, now, now - old.wait.began if ends_turn else None),
        )
