import pytest

from engine import errors, parse_action
from engine.actions import Step
from engine.shapes import Shape
from tests.engine.diagram import cards, holding, mission, play, position

TWO_REEFS = """
        E  F  G  H
    7  [*][r][*] #
"""
A_SHIP = """
        E  F  G  H
    7  [.][r][.] #
"""


def legal(game):
    return sorted(map(str, game.legal_actions()))


def placed(drawing, **holdings):
    return play(*position(drawing, **holdings))


def refusal(game, text):
    with pytest.raises(errors.IllegalAction) as raised:
        play(game, text)
    return raised.value


def test_a_placement_costs_a_head_and_its_card_goes_under_the_deck():
    before, place = position(A_SHIP)
    after = play(before, place)
    assert (after.players[0].heads, after.hands[0]) == (10, (Shape.X5,))
    assert after.decks[0] == (*before.decks[0], Shape.I3)


def test_each_reef_offers_the_top_two_cards_and_the_other_goes_under_the_deck():
    game = placed(TWO_REEFS, reef_deck="wild coins tail-nw tail-se ships-red-red")
    assert legal(game) == ["keep coins", "keep wild"]
    game = play(game, "keep coins")
    assert legal(game) == ["keep tail-nw", "keep tail-se"]
    game = play(game, "keep tail-nw")
    assert (game.reefs[0], game.reef_deck) == (cards("coins tail-nw"), cards("ships-red-red wild tail-se"))
    assert game.step is Step.DRAW


def test_only_a_card_on_offer_may_be_kept():
    game = placed(TWO_REEFS, reef_deck="wild coins tail-nw")
    assert refusal(game, "keep tail-nw") == errors.NotOffered("tail-nw")


def test_a_last_reef_card_is_offered_alone_and_an_empty_deck_gives_nothing():
    game = placed(TWO_REEFS, reef_deck="wild")
    assert legal(game) == ["keep wild"]
    game = play(game, "keep wild")
    assert (game.step, game.reefs[0]) == (Step.DRAW, cards("wild"))


def test_two_equal_reef_cards_are_one_choice():
    assert legal(placed(TWO_REEFS, reef_deck="wild wild")) == ["keep wild"]


def test_the_mission_step_comes_up_only_if_a_mission_can_be_paid():
    assert placed(A_SHIP, missions=[mission("red red")]).step is Step.DRAW
    assert legal(placed(A_SHIP, missions=[mission("red red")], fleet="red")) == ["mission M red red", "skip"]


def test_a_reef_card_just_kept_can_pay_a_mission_and_then_leaves_the_game():
    game = play(placed(TWO_REEFS, missions=[mission("red blue")], reef_deck="wild"), "keep wild")
    game = play(game, "mission M red wild")
    assert (game.reefs[0], game.reef_deck) == ((), ())


def test_a_mission_may_be_skipped():
    game = play(placed(A_SHIP, missions=[mission("red")]), "skip")
    assert (game.step, game.players[0].missions, sum(game.players[0].ships)) == (Step.DRAW, (), 1)


def test_at_most_one_mission_is_completed_and_the_next_is_turned_up():
    missions = [mission("red", id=name) for name in "ABCDE"]
    game = placed(A_SHIP, missions=missions, fleet="red red")
    assert refusal(game, "mission E red") == errors.NoSuchMission("E")
    game = play(game, "mission B red")
    assert ({m.id for m in game.missions}, game.step) == (set("ACDE"), Step.DRAW)


def test_missions_are_not_replaced_once_their_deck_is_empty():
    assert play(placed(A_SHIP, missions=[mission("red")]), "mission M red").missions == ()


def test_a_reef_mission_gives_a_reef_choice_but_no_second_mission():
    missions = [mission("red", reef=True), mission("blue", id="N")]
    game = play(placed(A_SHIP, missions=missions, reef_deck="wild coins"), "mission M red")
    assert legal(game) == ["keep coins", "keep wild"]
    assert play(game, "keep wild").step is Step.DRAW


def test_two_copies_of_a_mission_are_one_choice():
    assert legal(placed(A_SHIP, missions=[mission("red")] * 2)) == ["mission M red", "skip"]


def test_ids_that_differ_only_in_case_name_their_own_missions():
    missions = [mission("red", id="a", points=1), mission("red", id="A", points=2)]
    assert play(placed(A_SHIP, missions=missions), "mission A red").scores()[0].missions == 2


def test_the_new_card_is_of_another_size_than_the_one_played():
    game = placed(A_SHIP)
    assert legal(game) == ["draw 4", "draw 5", "draw F5", "draw I4", "draw I5", "draw O4"]
    assert refusal(game, "draw 3") == refusal(game, "draw L3") == errors.SameSize(3)
    assert refusal(game, "draw Z5") == errors.NotFaceUp("Z5")


def test_a_face_up_card_is_replaced_from_its_deck():
    game = play(placed(A_SHIP), "draw F5")
    assert (game.hands[0], game.market[4:], game.decks[2][0]) == (("X5", "F5"), ("L5", "I5"), "N5")


def test_a_blind_draw_takes_the_top_of_the_deck_and_ends_the_turn():
    game = play(placed(A_SHIP), "draw 5")
    assert (game.hands[0], game.market[4:]) == (("X5", "L5"), ("F5", "I5"))
    assert (game.mover, game.step) == (1, Step.PLAY)


def test_a_pass_gives_up_a_head_and_a_card_for_two_coins_and_allows_no_mission():
    game = play(position(hand="T4 X5", missions=[mission("red")], fleet="red")[0], "pass X5")
    assert (game.players[0].heads, game.players[0].coins, game.hands[0]) == (10, 6, ("T4",))
    assert (game.step, game.decks[2][-1]) == (Step.DRAW, "X5")
    assert refusal(game, "draw 5") == errors.SameSize(5)


def test_only_a_card_in_hand_can_be_passed():
    assert refusal(position(hand="T4 X5")[0], "pass L3") == errors.NotInHand("L3")


def test_with_nowhere_to_go_a_player_can_still_pass():
    assert legal(position(hand="X5 X5", coins=0)[0]) == ["pass X5"]


def test_a_player_with_no_heads_left_draws_nothing():
    game, place = position(A_SHIP)
    game = play(holding(game, 0, heads=1), place)
    assert (game.mover, game.step, len(game.hands[0])) == (1, Step.PLAY, 1)


def test_the_game_ends_when_nobody_has_a_head_left():
    game, _ = position(players=2)
    game = play(holding(holding(game, 0, heads=1), 1, heads=1), "pass X5")
    assert not game.over
    game = play(game, f"pass {game.hands[1][0]}")
    assert (game.over, legal(game)) == (True, [])
    assert refusal(game, "pass I3") == errors.WrongStep("over")


@pytest.mark.parametrize("text", ["draw 3", "skip", "keep wild", "mission M red"])
def test_an_action_of_another_step_is_refused(text):
    assert refusal(position()[0], text) == errors.WrongStep("play")


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("  PLACE g7\tG06 f6 ", "place G7 G6 F6"),
        ("Pass t4", "pass T4"),
        ("keep SHIPS-RED-BLUE", "keep ships-blue-red"),
        ("keep ships-zielony-czerwony", "keep ships-green-red"),
        ("mission M07 wild Czerwony błękitny", "mission M07 blue red wild"),
    ],
)
def test_an_action_is_written_one_way_however_it_was_spelled(typed, written):
    assert str(parse_action(typed)) == written
