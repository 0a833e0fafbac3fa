import pytest

from engine import Cell, Tiebreak
from engine.cards import ReefCard
from engine.holdings import Dragon
from engine.scoring import missions_decided
from tests.engine.diagram import holding, mission, position


def kingdom(whirlpools, strengths, tiebreak=Tiebreak.DRAGONS):
    """The north-west's points, with each seat's strength written as dragons+tails."""
    seats = [[*map(int, strength.split("+")), 0][:2] for strength in strengths.split()]
    drawing = "A B C D E F G\n7 " + ("@" * whirlpools).ljust(7, ".")
    game, _ = position(drawing, players=len(seats), tiebreak=tiebreak)
    for seat, (count, _) in enumerate(seats):
        heads = [Cell.at(2 * seat, 2 * row) for row in range(count)]
        dragons = tuple(Dragon(head.mask, head, 0) for head in heads)
        game = holding(game, seat, dragons=dragons, covered=sum(head.mask for head in heads))
    game = game._replace(reefs=tuple((ReefCard.TAIL_NW,) * tails for _, tails in seats))
    return [score.nw for score in game.scores()]


@pytest.mark.parametrize(
    ("whirlpools", "strengths", "points"),
    [
        (3, "3 2 1", [9, 4, 0]),
        (3, "2 2 1", [9, 9, 0]),
        (3, "3 1 1", [9, 4, 4]),
        (3, "1+1 2 1", [4, 9, 0]),
        (3, "1 0+1 0", [9, 4, 0]),
        (3, "1 0 0", [9, 0, 0]),
        (3, "0 0 0", [0, 0, 0]),
        (3, "0 0+1 0", [0, 9, 0]),
        (0, "3 2 1", [0, 0, 0]),
        (4, "3 2", [8, 0]),
        (4, "2 2", [0, 0]),
        (4, "2 1+1", [8, 0]),
    ],
)
def test_a_kingdom_pays_its_first_and_second_by_its_whirlpools(whirlpools, strengths, points):
    assert kingdom(whirlpools, strengths) == points


@pytest.mark.parametrize(("tiebreak", "points"), [(Tiebreak.SEGMENTS, [0, 6]), (Tiebreak.DRAGONS, [0, 0])])
def test_cells_covered_break_a_tie_only_with_the_segments_option(tiebreak, points):
    drawing = """
            A B C D E F G
        1   0 0 0 . . . @
        2   1 1 1 1 . . @
        3   0 0 0 0 . . @
        4   1 1 1 1 1 . .
    """
    game, _ = position(drawing, players=2, tiebreak=tiebreak)
    assert [score.nw for score in game.scores()] == points


def test_a_dragon_across_a_current_counts_in_both_kingdoms_and_one_on_it_in_neither():
    drawing = """
            F G H I J
        1   @ 0 0 0 @
        2   . . 1 . @
        3   . . 1 . .
        4   . . 1 . .
    """
    assert [(score.nw, score.ne) for score in position(drawing)[0].scores()] == [(3, 6), (0, 0), (0, 0)]


def test_a_covered_whirlpool_scores_nothing():
    game, place = position("""
            D  E  F  G  H
        7   @ [@][.][.] #
    """)
    assert game.after(place)[0].scores()[0].nw == 3


def test_coins_ships_unused_reef_cards_and_missions_add_up():
    game, _ = position(coins=7, fleet="red red blue", reef="ships-blue-red wild coins tail-nw")
    game = holding(game, 0, missions=(mission("red", points=8), mission("blue", points=2)))
    score = game.scores()[0]
    assert (score.coins, score.ships, score.reef, score.missions, score.total) == (7, 3, 7, 10, 32)


def table(*seats):
    """Scores for seats given as (coins, missions of no points)."""
    game, _ = position(players=len(seats))
    for seat, (coins, count) in enumerate(seats):
        game = holding(game, seat, coins=coins, missions=(mission("red", points=0),) * count)
    return game.scores()


def test_everyone_with_the_most_missions_gets_five_points():
    assert [score.most_missions for score in table((0, 2), (0, 1), (0, 2))] == [5, 0, 5]


def test_no_missions_at_all_earn_no_bonus():
    assert [score.most_missions for score in table((0, 0), (0, 0))] == [0, 0]


def test_a_tie_goes_to_the_player_with_more_missions():
    scores = table((10, 1), (5, 2), (11, 0))
    assert [(score.total, score.rank) for score in scores] == [(10, 3), (10, 2), (11, 1)]
    assert missions_decided(scores)


def test_players_still_tied_share_a_rank_and_the_next_is_left_out():
    scores = table((9, 1), (9, 1), (3, 1))
    assert [score.rank for score in scores] == [1, 1, 3]
    assert not missions_decided(scores)
