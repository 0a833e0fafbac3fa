"""Builds a position from a drawing of part of the sea.

        F  G  H
    5   1 [$] ~     The board's own signs, a digit for a dragon of that seat,
    6   1 [r] ~     and brackets around the cells of the placement to try.

What is not drawn is open water, with the currents and the island where they always are. Seat 0 is to move.
"""

import re

from engine import Cell, Game, Tiebreak, parse_action
from engine.actions import Place
from engine.board import Board
from engine.cards import Mission, ReefCard, Ship, fleet_of
from engine.dealing import Setup, sea_of
from engine.geometry import beside, first_cell
from engine.holdings import Dragon
from engine.shapes import SIZES, Shape, shape_of


def ships(names):
    return tuple(map(Ship, names.split()))


def cards(names):
    return tuple(map(ReefCard, names.split()))


def mission(names, *, id="M", points=4, reef=False):
    return Mission(id, ships(names), points, reef)


def deck(size):
    """The shapes of a size in turn: the first two lie face up."""
    return (tuple(shape for shape in Shape if shape.size == size) * 7)[:14]


def position(
    drawing="",
    *,
    players=3,
    hand=None,
    coins=4,
    fleet="",
    reef="",
    reef_deck="",
    missions=(),
    tiebreak=Tiebreak.DRAGONS,
):
    """The game, and the placement in brackets. Unless `hand` says otherwise, seat 0 holds its card."""
    rows = [list(row) for row in sea_of([("." * 7,) * 7] * 4)]
    covered, tried = [0] * players, []
    for cell, sign in _signs(drawing):
        if sign.startswith("["):
            tried.append(cell)
            sign = sign[1]
        if sign.isdigit():
            covered[int(sign)] |= cell.mask
        else:
            rows[cell.row][cell.column] = sign
    place = Place.on(tried)
    board = Board.from_rows(["".join(row) for row in rows])
    setup = Setup(board, tuple(map(deck, SIZES)), tuple(missions), cards(reef_deck), (4,) * players)
    game = Game.start(setup, tiebreak)
    for seat, mask in enumerate(covered):
        game = holding(game, seat, covered=mask, dragons=tuple(_dragons(mask)))
    held = tuple(map(Shape, hand.split())) if hand else (shape_of(place.mask) or Shape.I3, Shape.X5)
    game = game._replace(hands=(held, *game.hands[1:]), reefs=(cards(reef), *game.reefs[1:]))
    return holding(game, 0, coins=coins, ships=fleet_of(ships(fleet))), place


def holding(game, seat, **changes):
    players = list(game.players)
    players[seat] = players[seat]._replace(**changes)
    return game._replace(players=tuple(players))


def play(game, *actions):
    for action in actions:
        game, _ = game.after(parse_action(action) if isinstance(action, str) else action)
    return game


def _signs(drawing):
    header, *lines = drawing.strip().splitlines() or [""]
    for line in lines:
        row, *signs = re.findall(r"^\s*\d+|\[.\]|\S", line)
        for column, sign in zip(header.split(), signs, strict=True):
            yield Cell.parse(column + row.strip()), sign


def _dragons(mask):
    """One player's dragons never touch, so each patch of cells is one."""
    while mask:
        dragon = first_cell(mask).mask
        while grown := beside(dragon) & mask & ~dragon:
            dragon |= grown
        yield Dragon(dragon, first_cell(dragon), 0)
        mask ^= dragon
