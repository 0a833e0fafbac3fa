from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from engine import errors, parse_action
from engine.cards import SHIPS, Mission, ReefCard, fleet_of
from engine.payments import can_pay, payments, points_lost
from tests.engine.diagram import cards, mission, play, position, ships

HOARD = {"fleet": "red red red green blue blue purple", "reef": "wild ships-blue-red coins"}


def at_the_mission_step():
    game, _ = position(hand="I3 I4", missions=[mission("red green")], **HOARD)
    return play(game, "place E7 F7 G7")


@pytest.mark.parametrize(
    ("payment", "fleet", "reef"),
    [
        ("red green", "red red blue blue purple", "wild ships-blue-red coins"),
        ("red red red", "green blue blue purple", "wild ships-blue-red coins"),
        ("blue blue wild", "red red red green purple", "ships-blue-red coins"),
        ("green ships-blue-red", "red red red blue blue purple", "wild coins"),
        ("blue ships-blue-red", "red red red green blue purple", "wild coins"),
    ],
)
def test_a_legal_payment_is_listed_and_given_up(payment, fleet, reef):
    game, action = at_the_mission_step(), parse_action(f"mission M {payment}")
    assert action in game.legal_actions()
    game = play(game, action)
    assert (game.players[0].ships, game.reefs[0]) == (fleet_of(ships(fleet)), cards(reef))


@pytest.mark.parametrize(
    ("payment", "error"),
    [
        ("red blue purple", errors.Underpaid()),
        ("", errors.Underpaid()),
        ("red coins", errors.Underpaid()),
        ("red green wild", errors.Overpaid("green")),
        ("red green coins", errors.Overpaid("coins")),
        ("wild wild", errors.NotHeld("wild", wanted=2, held=1)),
    ],
)
def test_an_illegal_payment_is_refused_with_its_cause(payment, error):
    game, action = at_the_mission_step(), parse_action(f"mission M {payment}")
    assert action not in game.legal_actions()
    with pytest.raises(errors.IllegalAction) as refusal:
        game.after(action)
    assert refusal.value == error


def test_the_cheapest_payment_comes_first_and_keeps_the_wild():
    found = payments(mission("red green"), fleet_of(ships(HOARD["fleet"])), cards(HOARD["reef"]))
    assert found[0] == ships("green red")
    assert list(map(points_lost, found)) == sorted(map(points_lost, found))


def pays(wanted, items):
    """The rule read literally: each ship is met by itself, a wild or a pair."""
    pool = Counter(ship for item in items for ship in getattr(item, "ships", None) or [item])
    ways = [[(ship,), (ReefCard.WILD,), *((colour, colour) for colour in SHIPS)] for ship in wanted]
    return any(Counter(sum(choice, ())) <= pool for choice in product(*ways))


def test_the_payments_listed_are_those_that_trying_everything_finds():
    rng, payable = Random(1), 0
    for _ in range(60):
        wanted = Mission("M", tuple(rng.choices(SHIPS, k=rng.randint(1, 4))), 1)
        tokens, reef = tuple(rng.choices(SHIPS, k=4)), tuple(rng.choices(list(ReefCard), k=2))
        picks = {pick for size in range(7) for pick in combinations(sorted(tokens + reef), size)}
        enough = {pick for pick in picks if pays(wanted.ships, pick)}
        minimal = [pick for pick in enough if enough.isdisjoint(combinations(pick, len(pick) - 1))]

        assert sorted(payments(wanted, fleet_of(tokens), reef)) == sorted(minimal)
        assert can_pay(wanted, fleet_of(tokens), reef) == bool(enough)
        payable += bool(enough)
    assert 20 < payable < 60
