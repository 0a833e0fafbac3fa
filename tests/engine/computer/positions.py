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


def reshuffled(game, rng):
    """Moves every card that the mover can't see, between the decks and the other players."""
    others = [seat for seat in range(len(game.players)) if seat != game.mover]

    def mixed(*piles):
        cards = [card for pile in piles for card in pile]
        return rng.sample(cards, len(cards))

    patterns = mixed(*game.decks, *(game.hands[seat] for seat in others))
    decks = {size: [shape for shape in patterns if shape.size == size] for size in SIZES}
    reef = mixed(game.reef_deck[len(game.offer) :], *(game.reefs[seat] for seat in others))
    hands, reefs = list(game.hands), list(game.reefs)
    for seat in others:
        hands[seat] = tuple(decks[shape.size].pop() for shape in hands[seat])
        reefs[seat] = tuple(reef.pop() for _ in reefs[seat])
    return game._replace(
        hands=tuple(hands),
        reefs=tuple(reefs),
        decks=tuple(map(tuple, decks.values())),
        reef_deck=(*game.offer, *reef),
        mission_deck=tuple(mixed(game.mission_deck)),
    )
