"""Each user's one practice game and one lesson."""

from collections.abc import Callable

from bot.core.model import Rate, Table
from bot.core.store import saving
from bot.core.store.database import Sql, reads, writes
from bot.core.store.saving import Decided, Limits


@reads
def held_by(sql: Sql, user: int, *, lesson: bool) -> int | None:
    row = sql.execute(
        """SELECT game FROM members CROSS JOIN seats ON member = members.id
           CROSS JOIN games ON games.id = game WHERE user = ? AND NOT posts AND (lesson IS NOT NULL) = ?""",
        (user, lesson),
    ).fetchone()
    return int(row["game"]) if row else None


@writes
def begin(
    sql: Sql, old: int | None, lobby: Table, start: Callable[[Table], Decided], limits: Limits, rate: Rate
) -> Decided:
    """Stores a table that has started, in place of an old one."""
    sql.execute("DELETE FROM games WHERE id = ?", (old,))
    decided = start(saving.insert(sql, lobby, limits))
    saving.write(sql, decided, limits, rate)
    return decided
