"""Writes a change to a table, with the posts and results that follow from it, in one transaction."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot.core.model import HOUR, Asker, Change, ChannelTaken, Kind, Person, Post, Rate, Refusal, Status, Table
from bot.core.store import events, invitations, outbox, results
from bot.core.store.database import Sql, reads, writes
from bot.core.store.loading import LIVE, games_naming
from bot.core.store.members import drop_practice, forget_dm, known_member, member_id, rename, set_preferences

_COUNTED = f"{LIVE} AND NOT asleep AND posts AND event IS NULL"


class Limits(NamedTuple):
    """How many live games a server may have, and one member in it."""

    server: int
    member: int


class Decided(NamedTuple):
    """A change, with the table that it was decided on."""

    old: Table
    change: Change
    asker: Asker | None
    now: int


def _columns(table: Table) -> dict[str, object]:
    lobby_channel, lobby_message = table.lobby_message or (None, None)
    own = "status", "revision", "turn", "trouble", "rematch_of", "decided", "opened_at"
    return {
        **table.venue._asdict(),
        **table.options._asdict(),
        **table.policy._asdict(),
        **table.wait._asdict(),
        **{name: getattr(table, name) for name in own},
        "lobby_channel": lobby_channel,
        "lobby_message": lobby_message,
    }


def _check_vacant(sql: Sql, channel: int) -> None:
    if sql.execute(f"SELECT 1 FROM games WHERE channel = ? AND {LIVE}", (channel,)).fetchone():
        raise ChannelTaken


def _check_member(sql: Sql, server: int, person: Person, limits: Limits) -> None:
    query = f"""SELECT count(*) FROM members CROSS JOIN seats ON member = members.id
                CROSS JOIN games ON games.id = game WHERE user = ? AND members.server = ? AND {_COUNTED}"""
    if sql.execute(query, (person.id, server)).fetchone()[0] >= limits.member:
        raise Refusal("member-full", most=limits.member)


def _check_room(sql: Sql, server: int, people: list[Person], limits: Limits) -> None:
    query = f"SELECT count(*) FROM games WHERE server = ? AND {_COUNTED}"
    if sql.execute(query, (server,)).fetchone()[0] >= limits.server:
        raise Refusal("server-full", most=limits.server)
    for person in people:
        _check_member(sql, server, person, limits)


check_room = reads(_check_room)


def insert(sql: Sql, table: Table, limits: Limits) -> Table:
    """Stores a new lobby and returns it with its id."""
    if not table.practice:
        _check_vacant(sql, table.venue.channel)
    if table.policy.posts and table.policy.event is None:
        _check_room(sql, table.venue.server, table.owners, limits)
    sql.execute("INSERT OR IGNORE INTO servers (id) VALUES (?)", (table.venue.server,))
    columns = _columns(table) | {"wake_at": table.wake_at}
    names = ", ".join(columns)
    cursor = sql.execute(f"INSERT INTO games ({names}) VALUES (:{', :'.join(columns)})", columns)
    table = replace(table, id=cursor.lastrowid or 0)
    _save_seats(sql, table)
    _save_stands(sql, table)
    for owner in table.owners:
        rename(sql, table.venue.server, owner)
    if table.opener:
        invitations.note(sql, None, table, table.opener, table.opened_at)
    return table


create = writes(insert)


def write(sql: Sql, decided: Decided, limits: Limits, rate: Rate) -> None:
    old, change, asker, now = decided
    new, actor = change.table, asker.person if asker else None
    if new.practice and new.status is Status.CANCELLED:
        drop_practice(sql, new.id)
        return
    if new.venue.channel != old.venue.channel:
        _check_vacant(sql, new.venue.channel)
        outbox.release(sql, new.id)
    if old.status is Status.LOBBY and actor and actor in new.owners and actor not in old.owners:
        _check_member(sql, new.venue.server, actor, limits)
    if old.status is Status.LOBBY and actor:
        invitations.note(sql, old, new, actor, now)
    before = _columns(old)
    columns = {name: value for name, value in _columns(new).items() if value != before[name]}
    columns["wake_at"] = new.wake_at
    if old.live and not new.live:
        columns["ended_at"] = now
    assignments = ", ".join(f"{name} = :{name}" for name in columns)
    sql.execute(f"UPDATE games SET {assignments} WHERE id = :id", columns | {"id": new.id})
    if new.setup != old.setup:
        sql.execute("INSERT INTO setups VALUES (?, ?)", (new.id, new.setup))
    if (new.holders, new.setup) != (old.holders, old.setup):
        _save_holders(sql, old, new, now)
    for part, save_part in (("seats", _save_seats), ("stands", _save_stands), ("notices", _save_notices)):
        if getattr(new, part) != getattr(old, part):
            save_part(sql, new)
    if new.actions != old.actions:
        _save_actions(sql, old, new, actor, now)
    if asker and asker.venue and asker.venue.server == new.venue.server:  # A DM knows no nickname.
        rename(sql, new.venue.server, asker.person)
    if actor and new.preferences_of(actor) != old.preferences_of(actor):
        set_preferences(sql, actor.id, new.preferences_of(actor), now)
    _save_posts(sql, old, change, now)
    results.add(sql, new, change.results, rate)


Sequel = Callable[[Sql, Decided], None]
"""Writes what else follows from a change, in the same transaction."""


@writes
def save(sql: Sql, decided: Decided, limits: Limits, rate: Rate, sequel: Sequel) -> None:
    write(sql, decided, limits, rate)
    sequel(sql, decided)


@writes
def erase(
    sql: Sql, person: Person, games: list[int], leaving: list[Decided], limits: Limits, rate: Rate
) -> bool:
    """Saves a person's leaving all their games, and erases them. Does neither if they have others by now."""
    if games_naming(sql, person.id) != games:
        return False
    for decided in leaving:
        write(sql, decided, limits, rate)
    events.forget(sql, person.id)
    return True


def _save_posts(sql: Sql, old: Table, change: Change, now: int) -> None:
    new = change.table
    if change.drops_posts or (new.turn, new.awaited) != (old.turn, old.awaited):
        outbox.drop(sql, new.id, only_nudges=not change.drops_posts)
    asked_for = old.wait.snoozed_until or old.wait.recall
    if new.awaited and asked_for and new.wait.reminded != old.wait.reminded:
        forget_dm(sql, new.awaited.id, before=now - HOUR)
    refresh = [Post(Kind.REFRESH, new.turn)] if new.stale_notices and not change.drops_posts else []
    outbox.add(sql, new, [*change.posts, *refresh] if new.policy.posts else (), now)


def _save_seats(sql: Sql, table: Table) -> None:
    sql.execute("DELETE FROM seats WHERE game = ?", (table.id,))
    for number, seat in enumerate(table.seats):
        row = table.id, number, member_id(sql, table.venue.server, seat.owner), *seat[1:]
        sql.execute(f"INSERT INTO seats VALUES ({', '.join('?' * len(row))})", row)


def _save_holders(sql: Sql, old: Table, new: Table, now: int) -> None:
    known = len(old.holders or old.seats) if old.setup else 0
    first = [(0, number, seat) for number, seat in enumerate(new.seats)]
    for turn, number, seat in (new.holders or first)[known:]:
        row = new.id, number, member_id(sql, new.venue.server, seat.owner), seat.computer, turn, now
        sql.execute("INSERT INTO holders VALUES (?, ?, ?, ?, ?, ?)", row)


def _save_stands(sql: Sql, table: Table) -> None:
    sql.execute("DELETE FROM stands WHERE game = ?", (table.id,))
    for stand in table.stands:
        *people, by = (member_id(sql, table.venue.server, p) for p in (stand.person, stand.target, stand.by))
        row = table.id, stand.stance, *people, stand.at, by
        sql.execute("INSERT INTO stands VALUES (?, ?, ?, ?, ?, ?)", row)


def _save_notices(sql: Sql, table: Table) -> None:
    sql.execute("DELETE FROM notices WHERE game = ?", (table.id,))
    for post, *place in table.notices:
        row = table.id, *post[:3], known_member(sql, table.venue.server, post.about), *place
        sql.execute("INSERT INTO notices VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)


def _save_actions(sql: Sql, old: Table, new: Table, actor: Person | None, now: int) -> None:
    """Appends the new actions, or after a take-back removes the surplus."""
    sql.execute("DELETE FROM actions WHERE game = ? AND number >= ?", (new.id, len(new.actions)))
    member = member_id(sql, new.venue.server, actor)
    for number in range(len(old.actions), len(new.actions)):
        ends_turn = new.turn > old.turn and number == len(new.actions) - 1
        took = max(0, now - old.wait.began) if ends_turn else None
        sql.execute(
            "INSERT INTO actions VALUES (?, ?, ?, ?, ?, ?)",
            (new.id, number, new.actions[number], member, now, took),
        )
