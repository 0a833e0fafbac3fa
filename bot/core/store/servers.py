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
def note_removal(sql: Sql, server: int, at: int) -> None:
    sql.execute("UPDATE servers SET removed_at = ? WHERE id = ?", (at, server))


def _arrive(sql: Sql, server: int) -> bool:
    """Notes that the bot is in a server, and says whether that is news. Posts that waited for it fall due."""
    news = sql.execute(
        """INSERT INTO servers (id) VALUES (?)
           ON CONFLICT (id) DO UPDATE SET removed_at = NULL WHERE removed_at IS NOT NULL""",
        (server,),
    ).rowcount
    if news:
        games = "SELECT id FROM games WHERE server = ?"
        sql.execute(f"UPDATE outbox SET failures = 0, due_at = 0 WHERE game IN ({games})", (server,))
    return bool(news)


note_arrival = writes(_arrive)


@writes
def note_present(sql: Sql, present: set[int], now: int) -> None:
    """Catches up with the removals and returns that happened while the bot was down."""
    for server, removed_at in sql.execute("SELECT id, removed_at FROM servers").fetchall():
        if server in present and removed_at is not None:
            _arrive(sql, server)
        elif server not in present and removed_at is None:
            sql.execute("UPDATE servers SET removed_at = ? WHERE id = ?", (now, server))


@reads
def removed_before(sql: Sql, time: int) -> list[int]:
    """Not those in which somebody has moved since: an app's commands work without its bot."""
    query = """SELECT id FROM servers WHERE removed_at <= :time AND NOT EXISTS (
                   SELECT 1 FROM members JOIN actions ON actions.member = members.id
                   WHERE members.server = servers.id AND actions.at > :time)"""
    return [row["id"] for row in sql.execute(query, {"time": time})]


@writes
def erase(sql: Sql, server: int) -> None:
    sql.execute("DELETE FROM servers WHERE id = ?", (server,))
    sql.execute("DELETE FROM preferences WHERE user NOT IN (SELECT user FROM members)")
