from collections import Counter
from random import Random

import pytest

from engine import STANDARD, Cell, Game
from engine.dealing import shuffle
from engine.geometry import cells_of


@pytest.mark.parametrize(("players", "heads"), [(2, 14), (3, 11), (4, 8), (5, 7)])
def test_each_seat_gets_its_heads_four_coins_and_the_next_two_cards_of_size_four(players, heads):
    setup = shuffle(STANDARD, players, Random(1))
    game = Game.start(setup)
    assert [(player.heads, player.coins) for player in game.players] == [(heads, 4)] * players
    assert [len(hand) for hand in game.hands] == [2] * players
    assert game.market[2:4] + sum(game.hands, ()) + game.decks[1] == setup.patterns[1]
    assert game.mover == 0


def test_two_cards_of_each_size_and_four_missions_lie_face_up():
    setup = shuffle(STANDARD, 3, Random(1))
    game = Game.start(setup)
    assert [shape.size for shape in game.market] == [3, 3, 4, 4, 5, 5]
    assert (game.missions, game.reef_deck) == (setup.missions[:4], setup.reef)


@pytest.mark.parametrize("coins", [[4, 7], [4, 8, 11], [4, 6, 8, 10], [4, 6, 8, 10, 12]])
def test_a_fair_start_gives_later_seats_more_coins(coins):
    game = Game.deal(STANDARD, len(coins), Random(1), fair_start=True)
    assert [player.coins for player in game.players] == coins


@pytest.mark.parametrize("players", [1, 6])
def test_a_game_takes_two_to_five_players(players):
    with pytest.raises(ValueError, match="2 to 5"):
        Game.deal(STANDARD, players, Random(1))


def test_the_island_is_five_cells_and_the_rest_of_the_cross_is_current():
    board = shuffle(STANDARD, 2, Random(1)).board
    cross = {Cell.at(7, n) for n in range(15)} | {Cell.at(n, 7) for n in range(15)}
    assert list(map(str, cells_of(board.island))) == ["H7", "G8", "H8", "I8", "H9"]
    assert set(cells_of(board.island | board.current)) == cross


def test_a_deal_holds_the_whole_box():
    setup = shuffle(STANDARD, 4, Random(2))
    assert Counter(sum(setup.patterns, ())) == Counter(STANDARD.patterns)
    assert (Counter(setup.missions), Counter(setup.reef)) == (
        Counter(STANDARD.missions),
        Counter(STANDARD.reef),
    )
    assert [mask.bit_count() for mask in setup.board.ships] == [11, 12, 10, 11]


def test_a_deal_depends_on_the_random_source_alone():
    assert (
        shuffle(STANDARD, 3, Random(5)) == shuffle(STANDARD, 3, Random(5)) != shuffle(STANDARD, 3, Random(6))
    )


def test_each_board_is_used_once_and_turns_up_everywhere_on_either_side_at_any_turn():
    faces = {}
    for number, sides in enumerate(STANDARD.boards):
        for side in sides:
            for _ in range(4):
                side = tuple("".join(row[6 - x] for row in side) for x in range(7))
                faces[side] = number
    flags, seen = str.maketrans("rgbp", "FFFF"), set()
    for seed in range(300):
        rows = [row.translate(flags) for row in shuffle(STANDARD, 2, Random(seed)).board.rows]
        sectors = [tuple(row[x : x + 7] for row in rows[y : y + 7]) for y in (0, 8) for x in (0, 8)]
        assert sorted(faces[sector] for sector in sectors) == [0, 1, 2, 3]
        seen.update(enumerate(sectors))
    assert len(seen) == 4 * 32
