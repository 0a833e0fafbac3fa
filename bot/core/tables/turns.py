"""Making moves, taking them back, and planning ahead."""

from dataclasses import replace

from bot.core.model import (
    Asker,
    Change,
    Kind,
    OutOfTurn,
    Person,
    Post,
    Refusal,
    Stale,
    Stance,
    Stand,
    Status,
    Table,
    own_seat,
)
from bot.core.tables.results import results_of
from bot.core.tables.timers import Moment, restart_wait
from engine import Action, Keep, Place

REVISIONS_TO_A_TURN = 1000


def require_mover(table: Table, person: Person, revision: int) -> None:
    seat = own_seat(table, person)
    if revision != table.revision:
        raise Stale
    if table.seats[seat].computer:
        raise Refusal("minded")
    if seat != table.mover:
        raise OutOfTurn


def move(table: Table, moment: Moment, asker: Asker, action: Action, revision: int) -> Change:
    require_mover(table, asker.person, revision)
    return _apply(_present(table, moment, asker.person), moment, action)


def computer_move(table: Table, moment: Moment, action: Action, revision: int) -> Change:
    if revision != table.revision or not table.live:
        raise Stale
    return _apply(table, moment, action)


def take_back(table: Table, moment: Moment, asker: Asker, revision: int) -> Change:
    """Undoes the whole turn so far."""
    require_mover(table, asker.person, revision)
    if not table.can_take_back:
        raise Refusal("no-take-back")
    kept = table.actions[: -len(table.history.turns[-1].actions)]
    table = replace(_present(table, moment, asker.person), actions=kept, revision=revision + 1)
    return Change(restart_wait(table, moment, new_turn=False))


def plan(table: Table, moment: Moment, asker: Asker, place: Place | None) -> Change:
    """Saves a placement for the person's next turn, or with None drops it."""
    seat = own_seat(table, asker.person)
    if place:
        table.view(seat).check(place)
    return Change(_with_plan(table, seat, place))


def _with_plan(table: Table, seat: int, place: Place | None) -> Table:
    seats = list(table.seats)
    seats[seat] = seats[seat]._replace(plan=str(place) if place else None)
    return replace(table, seats=tuple(seats))


def _present(table: Table, moment: Moment, person: Person) -> Table:
    """Moving ends a player's absence, and withdraws their wish to cancel."""
    preferences = dict(table.preferences)
    if table.preferences_of(person).away_until > moment.now:
        preferences[person.id] = table.preferences_of(person).away(moment.now, until=moment.now)
    return replace(table, preferences=preferences, stands=table.stands - {Stand(Stance.CANCEL, person)})


def _apply(table: Table, moment: Moment, action: Action) -> Change:
    history = table.history.after(action)
    while len(set(history.game.offer)) == 1:
        history = history.after(Keep(history.game.offer[0]))
    game = history.game
    if game.turn == table.turn:
        table = replace(table, actions=history.written, revision=table.revision + 1)
        return Change(restart_wait(table, moment, new_turn=False))
    table = replace(
        _with_plan(table, table.mover, None),
        actions=history.written,
        turn=game.turn,
        # A round number, or the next player's buttons would tell how many steps this turn had.
        revision=(table.revision // REVISIONS_TO_A_TURN + 1) * REVISIONS_TO_A_TURN,
        status=Status.FINISHED if game.over else Status.PLAYING,
    )
    table = restart_wait(table, moment, new_turn=True)
    if game.over:
        return Change(table, (Post(Kind.FINAL, table.turn),), results_of(table))
    return Change(table, (Post(Kind.TURN, table.turn),))
