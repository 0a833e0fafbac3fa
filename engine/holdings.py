"""What everyone can see of a player."""

from typing import NamedTuple

from engine.cards import NO_SHIPS, Fleet, Mission
from engine.geometry import Cell


class Dragon(NamedTuple):
    mask: int
    head: Cell
    turn: int
    """When it was placed, counted from 0 over all players' turns."""


class Holdings(NamedTuple):
    coins: int
    heads: int
    ships: Fleet = NO_SHIPS
    missions: tuple[Mission, ...] = ()
    dragons: tuple[Dragon, ...] = ()
    covered: int = 0
    """Every cell under one of the dragons."""


def covered_by_all(players: tuple[Holdings, ...]) -> int:
    mask = 0
    for player in players:
        mask |= player.covered
    return mask
