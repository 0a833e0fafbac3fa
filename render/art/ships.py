"""Pirate ships. Each colour has a rig of its own, so that they differ in outline too."""

from engine.cards import Ship
from render.pen import Pen, Point
from render.theme import DARK_WOOD, FOAM, GOLD, INK, SAILS, WHITE, WOOD, Colour, Tint


def ship(pen: Pen, colour: Ship) -> None:
    _RIGS[colour](pen, SAILS[colour])
    pen.shape("M -43 13 L -24 15 -22 22 Q 10 26 28 21 L 45 14 Q 38 36 26 42 L -28 42 Q -40 34 -43 13", WOOD)
    pen.fill("M -35 34 L 34 34 Q 31 39 26 42 L -28 42", DARK_WOOD)
    for x in (-17, 0, 17):
        pen.disc(x + 31j, 3.2, GOLD)


def ship_afloat(pen: Pen, colour: Ship) -> None:
    ship(pen.at(-1j, 0.96), colour)
    pen.line("M -40 41 Q -30 47 -20 42 Q -10 47 0 42 Q 10 47 20 42 Q 30 47 40 41", FOAM, 4)


def flag(pen: Pen) -> None:
    """Where a sector board gets a ship."""
    pen.rod("M -30 -38 L -30 40", WOOD, 5)
    pen.shape("M -25 -36 Q -8 -42 8 -35 Q 24 -28 39 -35 L 39 12 Q 24 19 8 12 Q -8 5 -25 11", INK, 2, FOAM)
    skull(pen, 7 - 14j, 12, INK)


def skull(pen: Pen, centre: Point, size: float, ground: Colour, bone: Colour = WHITE) -> None:
    pen = pen.at(centre, size / 10)
    pen.disc(-1j, 10, bone)
    pen.fill("M -6 4 L 6 4 5.5 13 -5.5 13", bone)
    for x in (-4.3, 4.3):
        pen.disc(x, 3.1, INK if bone == WHITE else WHITE)
        pen.line([x / 2 + 9.5j, x / 2 + 13j], ground, 1.4)


def _galleon(pen: Pen, sail: Tint) -> None:
    """One square sail."""
    pen.rod("M 0 -44 L 0 24", DARK_WOOD, 3, 2)
    pen.shape("M -30 -35 L 30 -35 Q 38 -12 31 13 Q 0 7 -31 13 Q -24 -12 -30 -35", sail.main)
    pen.fill("M -30 -35 L -20 -35 Q -14 -12 -21 11 L -31 13 Q -24 -12 -30 -35", sail.shade)
    pen.rod("M -34 -36 L 34 -36", WOOD, 3, 2.2)
    skull(pen, 5 - 15j, 12, sail.main)


def _sloop(pen: Pen, sail: Tint) -> None:
    """Two sails that make a triangle."""
    pen.line("M -8 -45 L -8 24", INK, 6)
    pen.shape("M -10 -36 Q -19 -12 -11 10 L -42 7 Q -30 -18 -10 -36", sail.shade)
    pen.shape("M -6 -45 Q 26 -26 42 9 Q 18 7 -6 14", sail.main)
    for slant in (1 + 1j, 1 - 1j):
        bone = pen.at(11 - 8j, slant)
        bone.line([-8, 8], WHITE, 3.4)
        for knuckle in (-8 - 1.5j, -8 + 1.5j, 8 - 1.5j, 8 + 1.5j):
            bone.disc(knuckle, 2, WHITE)


def _brig(pen: Pen, sail: Tint) -> None:
    """Two masts, with striped sails."""
    for x, top in ((-21, -28), (18, -38)):
        mast = pen.at(x)
        mast.rod([(top - 7) * 1j, 24j], DARK_WOOD, 3, 2)
        mast.shape(f"M -14 {top} L 13 {top} Q 22 -10 14 12 L -14 12 Q -8 -10 -14 {top}", sail.shade)
        for y in (top + 9, -3 if x > 0 else -1):
            mast.fill(f"M -12 {y} L 16 {y} 17 {y + 8} -11 {y + 8}", WHITE)
        mast.shape(f"M 1 {top - 10} L 17 {top - 7} 1 {top - 4}", INK, 1.2)


def _junk(pen: Pen, sail: Tint) -> None:
    """A round fan."""
    pen.line("M 0 0 L 0 24", INK, 6)
    pen.shape(
        "M 0 16 L -40 -3 Q -36 -14 -38 -25 Q -26 -31 -19 -42 Q -9 -42 0 -46"
        " Q 9 -42 19 -42 Q 26 -31 38 -25 Q 36 -14 40 -3",
        sail.main,
    )
    for fold in ("M 0 16 L -40 -3 Q -36 -14 -38 -25", "M 0 16 L 40 -3 Q 36 -14 38 -25"):
        pen.fill(fold, sail.shade)
    for batten in (-38 - 25j, -19 - 42j, 19 - 42j, 38 - 25j):
        pen.line([16j, batten], INK, 2.4)
    skull(pen, -21j, 10.5, sail.main, INK)


_RIGS = {Ship.RED: _galleon, Ship.GREEN: _sloop, Ship.BLUE: _brig, Ship.PURPLE: _junk}
