"""Which servers the bot is in, and when it was up."""

from bot.core.store.database import Sql, reads, writes


@writes
def note_uptime(sql: Sql, now: int, *, after_outage: bool) -> int:
    """Notes that the bot is up, and returns its seconds of downtime so far."""
    if after_outage:
        sql.execute("UPDATE uptime SET downtime = downtime + max(0, ? - seen) WHERE seen IS NOT NULL", (now,))
    sql.execute("UPDATE uptime SET seen = ?", (now,))
    return int(sql.execute("SELECT downtime FROM uptime").fetchone()[0])


@reads
def downtime_by(sql: Sql, now: int) -> int:
    """The seconds of downtime so far, if the bot has been down since it was last seen."""
    return int(
        sql.execute("SELECT downtime + max(0, ? - coalesce(seen, ?)) FROM uptime", (now, now)).fetchone()[0]
    )


@writes
def note_removal(sql: Sql, server: int, at: int | None) -> None:
    """With None, the bot is back in the server."""
    sql.execute("UPDATE servers SET removed_at = ? WHERE id = ?", (at, server))


@writes
def note_present(sql: Sql, present: set[int], now: int) -> None:
    """Catches up with the removals and returns that happened while the bot was down."""
    for server, removed_at in sql.execute("SELECT id, removed_at FROM servers").fetchall():
        if (server in present) != (removed_at is None):
            sql.execute(
                "UPDATE servers SET removed_at = ? WHERE id = ?", (None if server in present else now, server)
            )


@reads
def removed_before(sql: Sql, time: int) -> list[int]:
    return [row["id"] for row in sql.execute("SELECT id FROM servers WHERE removed_at <= ?", (time,))]


@writes
def erase(sql: Sql, server: int) -> None:
    sql.execute("DELETE FROM servers WHERE id = ?", (server,))
    sql.execute("DELETE FROM preferences WHERE user NOT IN (SELECT user FROM members)")
