"""Gathering players, and starting."""

import json
from dataclasses import replace
from random import Random

from bot.core.model import Asker, Change, Kind, Person, Post, Refusal, Seat, Stance, Status, Table
from bot.core.tables.waits import restart_wait
from engine import STANDARD, read_set
from engine.computer import Level
from engine.dealing import MAX_PLAYERS, MIN_PLAYERS, shuffle
from engine.record import setup_to_json


def _require_open(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Refusal("already-started" if table.live else "lobby-closed")


def _require_seated(table: Table, person: Person) -> None:
    _require_open(table)
    if person not in table.owners:
        raise Refusal("join-first")


def _with_seat(table: Table, seat: Seat) -> Change:
    if len(table.seats) >= MAX_PLAYERS:
        raise Refusal("table-full", most=MAX_PLAYERS)
    return Change(replace(table.without(Stance.CANCEL), seats=(*table.seats, seat)))


def join(table: Table, now: int, asker: Asker) -> Change:
    _require_open(table)
    if asker.person in table.owners:
        raise Refusal("already-seated")
    return _with_seat(table, Seat(asker.person))


def leave(table: Table, now: int, asker: Asker) -> Change:
    _require_seated(table, asker.person)
    table = replace(
        table,
        seats=tuple(seat for seat in table.seats if seat.owner != asker.person),
        stands=frozenset(s for s in table.without(Stance.CANCEL).stands if s.person != asker.person),
    )
    return Change(table if table.humans else replace(table, status=Status.CANCELLED))


def add_computer(table: Table, now: int, asker: Asker, level: Level) -> Change:
    _require_seated(table, asker.person)
    return _with_seat(table, Seat(computer=level))


def remove_computer(table: Table, now: int, asker: Asker) -> Change:
    """Sends away the computer that was added last."""
    _require_seated(table, asker.person)
    last = max((number for number, seat in enumerate(table.seats) if seat.computer), default=None)
    return Change(replace(table, seats=tuple(seat for n, seat in enumerate(table.seats) if n != last)))


def _shuffled(table: Table, rng: Random) -> str:
    box = read_set(table.options.set_file) if table.options.set_file else STANDARD
    setup = shuffle(box, len(table.seats), rng, fair_start=table.options.fair_start)
    return json.dumps(setup_to_json(setup), separators=(",", ":"))


def start(table: Table, now: int, asker: Asker, rng: Random) -> Change:
    _require_seated(table, asker.person)
    return begin(table, now, rng)


def begin(table: Table, now: int, rng: Random) -> Change:
    count, policy = len(table.seats), table.policy
    if count < MIN_PLAYERS:
        raise Refusal("too-few")
    table = replace(
        table,
        status=Status.PLAYING,
        seats=table.seats if policy.in_order else tuple(rng.sample(table.seats, count)),
        setup=policy.deal or _shuffled(table, rng),
        stands=frozenset(),
    )
    return Change(restart_wait(table, now), (Post(Kind.OPENING, 0),))
