"""The large drawing that heads the final score."""

from cmath import rect
from math import tau

from render.art import dragon, tokens
from render.art.pose import pose_of
from render.pen import Pen
from render.theme import BRASS, CURRENT, FOAM, GOLD, HIDES, INK, PANEL, STREAK, WATER


def champion(pen: Pen, seat: int) -> None:
    """A medal, on a panel, with a crowned dragon that rises from the waves."""
    pen.disc(0, 47, CURRENT)
    for ray in range(0, 28, 2):
        pen.fill([0, rect(47, ray * tau / 28), rect(47, (ray + 1) * tau / 28)], STREAK)
    pose, bearing = pose_of(frozenset({0, 1j, 2j, 1 + 1j, -1 + 1j}))
    beast = pen.at(-2 - 19j, 0.29)
    dragon.dragon(beast.at(0, bearing.facing, mirrored=bearing.mirrored), pose, HIDES[seat])
    tokens.crown(beast.at(-22 - 52j, 0.4 - 0.26j))
    for shift, colour in ((27j, WATER), (9 + 36j, STREAK)):
        crests = " ".join(f"Q {x - 9} 7 {x} 0" for x in range(-45, 46, 18))
        pen.at(shift).shape(f"M -63 0 {crests} L 45 30 -63 30", colour, 1.2, FOAM)
    ring = [rect(1, step * tau / 96) for step in range(97)]
    pen.line([point * 64 for point in ring], PANEL, 34)
    for colour, width in ((INK, 5), (BRASS, 3.4), (GOLD, 1.6)):
        pen.line([point * 47 for point in ring], colour, width)
