"""Seats changing hands, and games ending early."""

from dataclasses import replace

from bot.core.model import (
    Asker,
    Change,
    Kind,
    Person,
    Post,
    Refusal,
    Seat,
    Stance,
    Stand,
    Status,
    Table,
    own_seat,
    require_playing,
)
from bot.core.tables import lobby
from bot.core.tables.results import results_of
from bot.core.tables.timers import Moment, restart_wait
from engine.computer import Level

STAND_IN = Level.NORMAL
MOST_VOLUNTEERS = 5


def _taking(table: Table, stand: Stand) -> Table:
    """A person holds one stand of each kind: the new one replaces the old."""
    return replace(table, stands=frozenset({s for s in table.stands if s[:2] != stand[:2]} | {stand}))


def _reseat(table: Table, moment: Moment, number: int, seat: Seat, kind: Kind) -> Change:
    old = table.seats[number].owner
    lasting = (Stance.RESIGNED, Stance.OFFER) if kind is Kind.MINDED and seat.owner else (Stance.RESIGNED,)
    stands = {stand for stand in table.stands if stand.person != old or stand.stance in lasting}
    if seat.human:
        # Whoever sits down is no longer resigned, a volunteer, or on offer for another seat.
        stands = {stand for stand in stands if seat.human not in (stand.person, stand.target)}
    seats = (*table.seats[:number], seat, *table.seats[number + 1 :])
    table = replace(table, seats=seats, stands=frozenset(stands), revision=table.revision + 1)
    if number == table.mover:
        table = restart_wait(table, moment, new_turn=True)
    posts = (Post(kind, table.turn, number),)
    if table.humans:
        recounted = _counted(table, moment)
        return Change(recounted.table, posts + recounted.posts)
    # Computers don't play on alone. The game waits for an owner who never resigned, or else it ends.
    for minded, (owner, _, _) in enumerate(table.seats):
        if owner and Stand(Stance.RESIGNED, owner) not in table.stands:
            handed_back = _reseat(table, moment, minded, Seat(owner), Kind.HANDED_BACK)
            return Change(handed_back.table, posts + handed_back.posts)
    table = replace(table, status=Status.CANCELLED)
    return Change(table, (Post(Kind.ABANDONED, table.turn),), results_of(table))


def _counted(table: Table, moment: Moment) -> Change:
    """Carries out what a majority wants. Someone's leaving can make one, as well as a vote."""
    if cancel_votes(table) >= majority_of(table.humans):
        return _cancelled(table)
    for vote in table.standing(Stance.VOTE):
        if votes_for(table, vote.target) >= majority_of(voters(table)):
            return _give_away(table, moment, vote.target)
    return Change(table)


def _cancelled(table: Table) -> Change:
    return Change(replace(table, status=Status.CANCELLED), (Post(Kind.CANCELLED, table.turn),))


def _give_away(table: Table, moment: Moment, heir: Person | None) -> Change:
    if heir:
        return _reseat(table, moment, table.mover, Seat(heir), Kind.SEAT_TAKEN)
    return _reseat(table, moment, table.mover, Seat(table.awaited, STAND_IN), Kind.MINDED)


def last_to_leave(table: Table, person: Person) -> bool:
    """Whether the game ends if this person resigns."""
    return all(owner == person or Stand(Stance.RESIGNED, owner) in table.stands for owner in table.owners)


def _require_free(table: Table, person: Person) -> None:
    if person in table.owners:
        raise Refusal("two-seats")


def check_resign(table: Table, person: Person, heir: Person | None) -> int:
    seat = own_seat(table, person)
    if heir:
        _require_free(table, heir)
    elif Stand(Stance.RESIGNED, person) in table.stands:
        raise Refusal("already-resigned")
    return seat


def resign(table: Table, moment: Moment, asker: Asker, heir: Person | None) -> Change:
    """Hands the seat to the computer, or offers it to an heir and keeps it until they accept."""
    seat = check_resign(table, asker.person, heir)
    if heir:
        return Change(
            _taking(table, Stand(Stance.OFFER, asker.person, heir)), (Post(Kind.OFFER, table.turn, seat),)
        )
    table = _taking(table, Stand(Stance.RESIGNED, asker.person))
    return _reseat(table, moment, seat, Seat(asker.person, STAND_IN), Kind.RESIGNED)


def offer_of(table: Table, seat: int) -> Stand | None:
    offers = table.standing(Stance.OFFER) if table.live else []
    return next((offer for offer in offers if table.seat_of(offer.person) == seat), None)


def answer_offer(
    table: Table, moment: Moment, asker: Asker, seat: int, heir: Person, *, accept: bool
) -> Change:
    """The heir accepts or declines. The owner may decline too, which withdraws the offer."""
    offer = offer_of(table, seat)
    if offer is None or offer.target != heir:
        raise Refusal("offer-over")
    if asker.person != heir and (accept or asker.person != offer.person):
        raise Refusal("no-offer")
    if not accept:
        return Change(replace(table, stands=table.stands - {offer}))
    _require_free(table, asker.person)
    table = _taking(table, Stand(Stance.RESIGNED, offer.person))
    return _reseat(table, moment, seat, Seat(asker.person), Kind.SEAT_TAKEN)


def take_seat_back(table: Table, moment: Moment, asker: Asker) -> Change:
    seat = own_seat(table, asker.person)
    if not table.seats[seat].computer:
        return Change(table)
    return _reseat(table, moment, seat, Seat(table.seats[seat].owner), Kind.SEAT_BACK)


def vanish(table: Table, moment: Moment, asker: Asker) -> Change:
    """Leaves for good, so that the person can be erased."""
    seat = table.seat_of(asker.person)
    if seat is None or not table.live:
        return Change(table)
    if table.status is Status.LOBBY:
        return lobby.leave(table, moment, asker)
    return _reseat(table, moment, seat, Seat(computer=STAND_IN), Kind.MINDED)


def voters(table: Table) -> list[Person]:
    return [human for human in table.humans if human != table.awaited]


def majority_of(people: list[Person]) -> int:
    return len(people) // 2 + 1


def votes_for(table: Table, heir: Person | None) -> int:
    return sum(Stand(Stance.VOTE, voter, heir) in table.stands for voter in voters(table))


def _require_ballot(table: Table, moment: Moment, asker: Asker, ballot: int) -> None:
    require_playing(table)
    away = table.preferences_of(table.awaited).away_until > moment.now
    if table.wait.ballot != ballot or away or not asker.is_at(table):
        raise Refusal("vote-over")


def volunteer(table: Table, moment: Moment, asker: Asker, ballot: int) -> Change:
    _require_ballot(table, moment, asker, ballot)
    _require_free(table, asker.person)
    table = _taking(table, Stand(Stance.VOLUNTEER, asker.person))
    if len(table.standing(Stance.VOLUNTEER)) > MOST_VOLUNTEERS:
        raise Refusal("enough-volunteers")
    return Change(table)


def vote(table: Table, moment: Moment, asker: Asker, ballot: int, heir: Person | None) -> Change:
    """Votes to give the idle seat to a volunteer, or with no heir to the computer."""
    _require_ballot(table, moment, asker, ballot)
    if asker.person not in voters(table) and not asker.manages(table):
        raise Refusal("not-a-voter")
    if heir and Stand(Stance.VOLUNTEER, heir) not in table.stands:
        raise Refusal("no-volunteer")
    if asker.manages(table):
        return _give_away(table, moment, heir)
    return _counted(_taking(table, Stand(Stance.VOTE, asker.person, heir)), moment)


def cancel_votes(table: Table) -> int:
    return sum(Stand(Stance.CANCEL, human) in table.stands for human in table.humans)


def cancel(table: Table, moment: Moment, asker: Asker) -> Change:
    if not table.live:
        raise Refusal("game-over")
    if asker.manages(table):
        return _cancelled(table)
    if asker.person not in table.humans:
        raise Refusal("minded" if asker.person in table.owners else "cannot-cancel")
    return _counted(_taking(table, Stand(Stance.CANCEL, asker.person)), moment)


def discard(table: Table, moment: Moment, asker: Asker) -> Change:
    """Cancels a damaged game. There is nothing left to vote over, so any of its players may."""
    if not asker.manages(table) and asker.person not in table.owners:
        raise Refusal("cannot-cancel")
    return Change(replace(table, status=Status.CANCELLED), drops_posts=True)
