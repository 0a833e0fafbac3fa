"""What a live game does at the first start after a restore."""

from dataclasses import replace

from bot.core.model import Change, Kind, Post, Stance, Status, Table
from bot.core.tables.timers import Moment, restart_wait
from bot.core.tables.turns import REVISIONS_TO_A_TURN

LOST_REVISIONS = 100 * REVISIONS_TO_A_TURN
"""More than a game has, so that no button from the time that was undone fits a position to come."""


def tell(table: Table, moment: Moment) -> Change:
    """The mover may have moved in time, and a request may have been withdrawn, so neither is held to."""
    stands = frozenset(stand for stand in table.stands if stand.stance not in (Stance.CANCEL, Stance.OFFER))
    table = replace(table, stands=stands, revision=table.revision + LOST_REVISIONS)
    if not table.wait.asleep:
        table = restart_wait(table, moment, new_turn=True)
    return Change(table, (Post(Kind.RESTORED, table.turn),) if table.status is Status.PLAYING else ())
