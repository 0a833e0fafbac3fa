"""The posts that are owed, in order for each game and each event."""

import secrets
from collections.abc import Iterable
from typing import Literal

from bot.core.model import NUDGES, Damaged, Event, Kind, Post, Queued, Table
from bot.core.store.database import Sql, reads, writes
from bot.core.store.loading import first_table, post_from
from bot.core.store.members import member_id, person_numbered

Of = Literal["game", "event"]
"""What owes a post, and the column that holds its id."""


def add(sql: Sql, sender: Table | Event, posts: Iterable[Post], now: int, of: Of = "game") -> None:
    for post in posts:
        held, alike = sql.execute(
            f"SELECT max(due_at), total(kind = ?) FROM outbox WHERE {of} = ?", (post.kind, sender.id)
        ).fetchone()
        # A refresh that is owed may be under way, and show the table as it was.
        if post.kind in NUDGES and alike > (post.kind is Kind.REFRESH):
            continue
        people = (member_id(sql, sender.venue.server, person) for person in (post.about, post.by))
        # Behind a post that is backing off, a new one waits as long.
        due_at = max(now, held or 0)
        sql.execute(
            f"""INSERT INTO outbox ({of}, kind, turn, detail, about, decider, nonce, urgent, due_at)
               VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
            (sender.id, *post[:3], *people, secrets.token_hex(12), post.kind not in NUDGES, due_at),
        )


def drop(sql: Sql, game: int, *, only_nudges: bool) -> None:
    sql.execute("DELETE FROM outbox WHERE game = ? AND NOT (urgent AND ?)", (game, only_nudges))
    # With no post left to try, nothing would show that a trouble is mended. The next refusal tells again.
    sql.execute(
        """UPDATE games SET trouble = NULL
           WHERE id = :game AND trouble != 'deleted'
           AND NOT EXISTS (SELECT 1 FROM outbox WHERE game = :game)""",
        {"game": game},
    )


def release(sql: Sql, sender: int, of: Of = "game") -> None:
    """Ends the back-off of a sender's posts."""
    sql.execute(f"UPDATE outbox SET failures = 0, due_at = 0 WHERE {of} = ?", (sender,))


def queue(sql: Sql, sender: int, of: Of) -> list[Queued]:
    """Oldest first."""
    return [
        Queued(
            row["id"],
            post_from(sql, row)._replace(by=person_numbered(sql, row["decider"])),
            row["nonce"],
            row["failures"],
        )
        for row in sql.execute(f"SELECT * FROM outbox WHERE {of} = ? ORDER BY id", (sender,)).fetchall()
    ]


@reads
def owed(sql: Sql, game: int) -> tuple[Table, list[Queued]] | None:
    """A table and its posts as of one moment. None if it has none."""
    try:
        posts = queue(sql, game, "game")
    except ValueError as error:
        raise Damaged(game) from error
    table = first_table(sql, "id = ?", game) if posts else None
    return (table, posts) if table else None


@reads
def still_owed(sql: Sql, post: int) -> bool:
    return bool(sql.execute("SELECT 1 FROM outbox WHERE id = ?", (post,)).fetchone())


@reads
def due(sql: Sql, now: int, limit: int, of: Of) -> list[int]:
    """Senders with a post to send, those with turn posts before those with reminders."""
    query = (
        f"SELECT {of} FROM outbox WHERE urgent = ? AND due_at <= ? AND {of} NOT NULL ORDER BY due_at LIMIT ?"
    )
    senders = [row[of] for urgent in (True, False) for row in sql.execute(query, (urgent, now, limit))]
    return list(dict.fromkeys(senders))[:limit]


@writes
def remove(sql: Sql, sender: int, post: int, of: Of) -> None:
    sql.execute("DELETE FROM outbox WHERE id = ?", (post,))
    release(sql, sender, of)


@writes
def fold(sql: Sql, turns: list[Queued]) -> None:
    """Makes one digest of consecutive turn posts, none of which has been tried."""
    first, *rest = turns
    sql.execute(
        "UPDATE outbox SET kind = ?, turn = ?, detail = ? WHERE id = ?",
        (Kind.DIGEST, turns[-1].post.turn, first.post.turn - 1, first.id),
    )
    sql.executemany("DELETE FROM outbox WHERE id = ?", [(queued.id,) for queued in rest])


@writes
def put_off(sql: Sql, sender: int, now: int, first_wait: int, longest_wait: int, of: Of) -> None:
    """Holds a sender's posts back, twice as long after each failure."""
    row = sql.execute(f"SELECT failures FROM outbox WHERE {of} = ? ORDER BY id LIMIT 1", (sender,)).fetchone()
    wait = min(longest_wait, first_wait << min(row["failures"], 20)) if row else 0
    sql.execute(f"UPDATE outbox SET failures = failures + 1, due_at = ? WHERE {of} = ?", (now + wait, sender))
