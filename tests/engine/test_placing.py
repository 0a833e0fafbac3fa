import pytest

from engine import Cell, errors, parse_action
from engine.actions import Place
from engine.cards import fleet_of
from engine.shapes import Shape, shape_of
from tests.engine.diagram import cards, play, position, ships

at = Cell.parse


def accepted(drawing, **holdings):
    game, place = position(drawing, **holdings)
    assert place in game.legal_actions()
    return play(game, place)


def refused(drawing, **holdings):
    game, place = position(drawing, **holdings)
    assert place not in game.legal_actions()
    with pytest.raises(errors.IllegalAction) as refusal:
        game.after(place)
    return refusal.value


def test_a_dragon_may_lie_beside_the_island():
    game = accepted("""
            E  F  G  H
        7  [.][.][.] #
        8   ~  ~  #  #
    """)
    assert [dragon.head for dragon in game.players[0].dragons] == [at("E7")]


def test_a_dragon_may_lie_beside_another_players_dragon():
    game = accepted("""
            A  B  C  D
        1   1  1  1  .
        2   .  . [.][.]
        3   .  .  . [.]
    """)
    assert game.players[0].covered.bit_count() == 3


def test_a_dragon_may_not_lie_in_open_water():
    assert refused("""
            A  B  C
        1  [.][.][.]
    """) == errors.Adrift(at("A1"))


def test_a_corner_of_the_island_is_no_shore():
    assert refused("""
            D  E  F  G  H
        7  [.][.][.] .  #
        8   ~  ~  ~  #  #
    """) == errors.Adrift(at("D7"))


def test_a_corner_of_another_players_dragon_is_no_shore():
    assert refused("""
            A  B  C  D  E  F
        1   1  1  1  .  .  .
        2   .  .  . [.][.][.]
    """) == errors.Adrift(at("D2"))


def test_adjacency_does_not_wrap_around_the_edge_of_the_sea():
    assert refused("""
            A  B  C  M  N  O
        1   .  .  .  1  1  1
        2  [.][.][.] .  .  .
    """) == errors.Adrift(at("A2"))


def test_a_dragon_does_not_wrap_around_the_edge_of_the_sea():
    error = refused("""
            A  M  N  O
        1   .  . [.][.]
        2  [.] 1  1  1
    """)
    assert error == errors.NoSuchShape()


def test_a_dragon_may_not_cover_the_island():
    assert refused("""
            F  G  H
        7  [.][.][#]
        8   ~  #  #
    """) == errors.OnIsland(at("H7"))


def test_a_dragon_may_not_cover_another_dragon():
    assert refused("""
            A  B  C
        1   1  1 [1]
        2   . [.][.]
    """) == errors.Occupied(at("C1"))


def test_a_dragon_may_not_touch_its_own_kin_at_a_side():
    assert refused("""
            E  F  G  H
        5   .  0  .  ~
        6   0  0  .  ~
        7   . [.][.] #
        8   ~ [~] #  #
    """) == errors.TouchesOwn(at("F7"), at("F6"))


def test_a_dragon_may_touch_its_own_kin_at_a_corner():
    game = accepted("""
            D  E  F  G  H
        5   .  0  .  .  ~
        6   0  0  . [.] ~
        7   .  . [.][.] #
    """)
    assert len(game.players[0].dragons) == 2


def test_a_dragon_takes_the_shape_of_a_card_in_hand():
    drawing = """
            E  F  G  H
        7  [.][.][.] #
    """
    assert refused(drawing, hand="L3 I4") == errors.NotInHand(Shape.I3)


def test_a_dragons_cells_are_joined_by_their_sides():
    error = refused("""
            E  F  G  H
        6  [.] .  .  ~
        7   . [.][.] #
    """)
    assert error == errors.NoSuchShape()


@pytest.mark.parametrize(
    "drawing",
    [
        """
            E  F  G  H
        6  [.] .  .  ~
        7  [.][.][.] #
        """,
        """
            E  F  G  H
        6   .  . [.] ~
        7  [.][.][.] #
        """,
        """
            F  G  H
        5  [.][.] ~
        6   . [.] ~
        7   . [.] #
        """,
    ],
    ids=["as printed", "mirrored", "turned"],
)
def test_a_card_may_be_turned_and_mirrored(drawing):
    assert accepted(drawing, hand="L4 O4").hands[0] == (Shape.O4,)


def test_the_shapes_are_all_the_polyominoes_of_three_to_five_cells():
    ways = [[way.mask for s in Shape if s.size == size for way in s.orientations] for size in (3, 4, 5)]
    assert [len(set(masks)) for masks in ways] == [len(masks) for masks in ways] == [6, 19, 63]
    assert all(shape_of(way.mask << 40) is shape for shape in Shape for way in shape.orientations)


def test_the_head_may_be_on_any_cell_and_changes_nothing_else():
    game, _ = position(hand="I3 I4")
    middle, end = play(game, "place F7 E7 G7"), play(game, "place G7 F7 E7")
    assert (middle.players[0].dragons[0].head, end.players[0].dragons[0].head) == (at("F7"), at("G7"))
    assert middle.scores() == end.scores()


TWO_TOLLS = """
        F  G  H
    6  [$][@][~]
    7   .  .  #
"""


def test_each_whirlpool_and_current_costs_two_coins():
    assert accepted(TWO_TOLLS, coins=9).players[0].coins == 9 - 4 + 1


def test_the_toll_may_take_the_last_coin():
    assert accepted(TWO_TOLLS, coins=4).players[0].coins == 1


def test_the_gold_under_a_dragon_does_not_pay_its_toll():
    assert refused(TWO_TOLLS, coins=3) == errors.TollTooHigh(toll=4, purse=3)


@pytest.mark.parametrize(
    ("coins", "left", "kept"),
    [(6, 0, "coins wild coins"), (5, 3, "wild coins"), (2, 0, "wild coins"), (1, 3, "wild")],
)
def test_as_few_coin_cards_as_needed_are_cashed_and_the_change_is_kept(coins, left, kept):
    drawing = """
            F  G  H
        6  [@][@][~]
        7   .  .  #
    """
    game = accepted(drawing, coins=coins, reef="coins wild coins")
    assert (game.players[0].coins, game.reefs[0]) == (left, cards(kept))


def test_a_dragon_takes_the_gold_and_the_ships_that_it_covers():
    game = accepted("""
            C  D  E  F  G  H
        6   g  $  .  .  .  ~
        7  [r][$][b][r][$] #
    """)
    assert (game.players[0].coins, game.players[0].ships) == (6, fleet_of(ships("red red blue")))


def test_neighbours_get_a_coin_from_the_bank_for_each_dragon_not_each_cell():
    drawing = """
            A  B  C  D  E  F  G
        1   1  1  1  .  .  3  3
        2  [.][.][.][.][.] .  3
        3   2  2  .  1  1  1  .
        4   2  .  .  .  .  .  .
    """
    assert [player.coins for player in accepted(drawing, players=4).players] == [4, 6, 5, 4]


def test_placements_can_be_asked_for_through_a_cell():
    game, _ = position(hand="I3 I3", coins=0)
    assert set(game.placements(through=at("G6"))) == {parse_action("place G5 G6 G7")}


def test_a_traced_placement_starts_on_an_end():
    assert str(Place.traced(parse_action("place G6 F6 F7 G5").mask)) == "place G5 G6 F6 F7"
