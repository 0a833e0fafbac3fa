"""Finds tables and reads them whole."""

import sqlite3

from bot.core.model import (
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
from bot.core.store.database import Sql, reads
from bot.core.store.members import person_from, preferences_from
from engine import Tiebreak
from engine.computer import Level

LIVE = "status IN ('lobby', 'playing')"


def table_from(sql: Sql, row: sqlite3.Row) -> Table:
    try:
        return _table_from(sql, row)
    except sqlite3.OperationalError:
        raise  # Locked or unreadable as a whole, which is not this game's fault.
    except (ValueError, TypeError, OverflowError, sqlite3.DatabaseError) as error:
        raise Damaged(row["id"]) from error


def _table_from(sql: Sql, row: sqlite3.Row) -> Table:
    game = row["id"]
    # Few statements and few rows, as SQLite gives up the GIL at each, and must then wait to get it back.
    seated = sql.execute(
        """SELECT * FROM seats LEFT JOIN members ON members.id = member LEFT JOIN preferences USING (user)
           WHERE game = ? ORDER BY seat""",
        (game,),
    ).fetchall()
    setup, actions = sql.execute(
        """SELECT (SELECT setup FROM setups WHERE game = :game), group_concat(action, char(10))
           FROM (SELECT action FROM actions WHERE game = :game ORDER BY number)""",
        {"game": game},
    ).fetchone()
    seats = tuple(_seat(seat, seat["plan"]) for seat in seated)
    status = Status(row["status"])
    if not row["language"].isascii() or (status is Status.PLAYING and not (seats and setup)):
        raise Damaged(game)
    return Table(
        id=game,
        venue=Venue(row["server"], row["channel"], bool(row["thread"])),
        options=Options(
            row["language"],
            Tiebreak(row["tiebreak"]),
            bool(row["fair_start"]),
            row["set_name"],
            row["set_file"],
        ),
        status=status,
        seats=seats,
        wait=Wait._make(None if row[name] is None else int(row[name]) for name in Wait._fields),
        policy=Policy(row["deal"], bool(row["in_order"]), bool(row["rated"]), bool(row["posts"])),
        revision=int(row["revision"]),
        turn=int(row["turn"]),
        setup=setup,
        actions=tuple(actions.split("\n")) if actions else (),
        stands=_stands(sql, game),
        trouble=row["trouble"] and Trouble(row["trouble"]),
        rematch_of=row["rematch_of"],
        lobby_message=row["lobby_message"] and (row["lobby_channel"], row["lobby_message"]),
        preferences={seat["user"]: preferences_from(seat) for seat in seated if seat["user"] is not None},
    )


def _stands(sql: Sql, game: int) -> frozenset[Stand]:
    rows = sql.execute(
        """SELECT stance, m.user, m.nickname, m.username,
                  t.user AS t_user, t.nickname AS t_nickname, t.username AS t_username
           FROM stands JOIN members m ON m.id = member LEFT JOIN members t ON t.id = target WHERE game = ?""",
        (game,),
    )
    return frozenset(
        Stand(Stance(row["stance"]), person, person_from(row, "t_"))
        for row in rows
        if (person := person_from(row))
    )


def first_table(sql: Sql, condition: str, *values: int | None) -> Table | None:
    row = sql.execute(f"SELECT * FROM games WHERE {condition} LIMIT 1", values).fetchone()
    return table_from(sql, row) if row else None


def sound_tables(sql: Sql, rows: list[sqlite3.Row]) -> list[Table]:
    """The tables of these rows, less any that can't be read: one of those must not spoil a list."""
    tables = []
    for row in rows:
        try:
            tables.append(table_from(sql, row))
        except Damaged:
            continue
    return tables


@reads
def by_id(sql: Sql, game: int) -> Table | None:
    return first_table(sql, "id = ?", game)


@reads
def in_channel(sql: Sql, channel: int) -> Table | None:
    """The channel's live game, or else the last one finished there."""
    return first_table(sql, f"channel = ? AND {LIVE}", channel) or _last_finished(sql, channel)


def _last_finished(sql: Sql, channel: int) -> Table | None:
    return first_table(sql, "channel = ? AND status = 'finished' ORDER BY ended_at DESC, id DESC", channel)


last_finished = reads(_last_finished)


@reads
def rematch_of(sql: Sql, game: int) -> Table | None:
    return first_table(sql, "rematch_of = ? AND status != 'cancelled'", game)


def _live_rows(sql: Sql, user: int, server: int | None) -> list[sqlite3.Row]:
    return sql.execute(
        f"""SELECT games.* FROM members
            CROSS JOIN seats ON member = members.id CROSS JOIN games ON games.id = game
            WHERE user = ? AND members.server = coalesce(?, members.server) AND {LIVE}
            ORDER BY began, games.id""",
        (user, server),
    ).fetchall()


@reads
def of_user(sql: Sql, user: int, server: int | None = None) -> list[Table]:
    """The live games in which a user owns a seat, the longest waiting first."""
    return sound_tables(sql, _live_rows(sql, user, server))


@reads
def to_wake(sql: Sql, now: int) -> list[int]:
    return [
        game for (game,) in sql.execute("SELECT id FROM games WHERE wake_at <= ? ORDER BY wake_at", (now,))
    ]


@reads
def remains(sql: Sql, game: int) -> Table:
    """A damaged game's place and people, with nothing else of it."""
    row = sql.execute("SELECT server, channel FROM games WHERE id = ?", (game,)).fetchone()
    seated = sql.execute("SELECT * FROM seats JOIN members ON members.id = member WHERE game = ?", (game,))
    seats = tuple(Seat(person_from(seat)) for seat in seated)
    return Table(game, Venue(*row), Options(), Status.PLAYING, seats, Wait(0, 0))


@reads
def holders(sql: Sql, game: int) -> list[tuple[int, int, Seat]]:
    """Each time a seat was taken, oldest first: the turn, the seat's number and who took it."""
    rows = sql.execute(
        """SELECT * FROM holders LEFT JOIN members ON members.id = member
           WHERE game = ? ORDER BY holders.rowid""",
        (game,),
    )
    return [(row["turn"], row["seat"], _seat(row)) for row in rows]


def _seat(row: sqlite3.Row, plan: str | None = None) -> Seat:
    return Seat(person_from(row), row["computer"] and Level(row["computer"]), plan)
