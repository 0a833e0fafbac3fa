"""Seat 0's view at each step of a turn."""

from random import Random

from engine import STANDARD
from tests.engine.diagram import mission, play, position

SEA = """
        E F G H I J
    5   . r . ~ . .
    6   . . $ ~ * .
    7   . b . # g .
"""
MISSIONS = [
    mission("red green", id="M01"),
    mission("red red", id="M07", points=2, reef=True),
    mission("blue blue blue", id="M21", points=8),
    mission("purple " * 6, id="M22", points=20),
]


def playing(hand="L4 I4", **holdings):
    return position(SEA, hand=hand, **holdings)[0].view(0)


def after(*actions, missions=MISSIONS, fleet="red red green blue blue", reef="wild ships-blue-red"):
    holdings = {"missions": missions, "fleet": fleet, "reef": reef, "reef_deck": "tail-nw ships-green-red"}
    game, _ = position("E F G\n7 . . *", hand="I3 I4", **holdings)
    return play(game, "place E7 F7 G7", *actions).view(0)


def paying(**holdings):
    return after("keep tail-nw", **holdings)


def hoarder(seed, missions=None):
    """Ten ships, eight reef cards and the dearest missions: hundreds of payments."""
    rng = Random(seed)
    cards = [card for card in STANDARD.reef if card.ships or card == "wild"]
    return paying(
        missions=missions or rng.sample(STANDARD.missions[-8:], 4),
        fleet=" ".join(rng.sample(STANDARD.ships, 10)),
        reef=" ".join(rng.sample(cards, 8)),
    )


PLAY, REEF, MISSION, DRAW = playing(), after(), paying(), after("keep tail-nw", "skip")
