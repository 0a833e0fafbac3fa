from functools import cache

from engine import STANDARD, Cell, Game
from engine.board import Board
from engine.dealing import Setup, sea_of
from engine.shapes import SIZES, Shape
from tests.records import recorded


@cache
def positions(name):
    """Each position of a recorded game in which someone has to decide."""
    return [game for game, _ in recorded(name).replay() if not game.over]


def duel(*, heads, hands, signs):
    """Two players, no missions, and a sea that is bare but for `signs`, such as {"*": "A1 B2"}."""
    rows = [list(row) for row in sea_of([("." * 7,) * 7] * 4)]
    for sign, names in signs.items():
        for cell in map(Cell.parse, names.split()):
            rows[cell.row][cell.column] = sign
    board = Board.from_rows(["".join(row) for row in rows])
    decks = tuple(tuple(shape for shape in STANDARD.patterns if shape.size == size) for size in SIZES)
    game = Game.start(Setup(board, decks, (), (), (4, 4)))
    players = tuple(player._replace(heads=heads) for player in game.players)
    held = tuple(tuple(map(Shape, hand.split())) for hand in hands)
    return game._replace(players=players, hands=held, turn=2 * (14 - heads))
