"""Every colour in the pictures."""

from typing import NamedTuple

from engine.cards import Ship
from engine.geometry import Kingdom

Colour = tuple[int, int, int]


def rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


def mix(first: Colour, second: Colour, share: float = 0.5) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


INK = rgb(0x0A1626)
NIGHT = rgb(0x0D2034)
PANEL = rgb(0x193550)
LIT_PANEL = rgb(0x2A5174)
MUTED = rgb(0x9DB9CE)
WHITE = rgb(0xFFFFFF)
CREAM = rgb(0xFBF0D5)
SAND = rgb(0xEBCF94)
GOLD = rgb(0xFFCE3D)
BRASS = rgb(0xD08F1F)
WOOD = rgb(0x9A5C30)
DARK_WOOD = rgb(0x5E3620)
LEAF = rgb(0x6CBF4B)
DARK_LEAF = rgb(0x2F8745)
CORAL = rgb(0xFF8573)
MAW = rgb(0x8E1F36)
FOAM = rgb(0xD5F5F7)
SHALLOWS = rgb(0x6FD3DA)
CURRENT = rgb(0x102C55)
STREAK = rgb(0x2C5C9C)
WATER = rgb(0x1F6C94)
"""What lies behind a piece's soft edge, whichever kingdom the piece is in."""


class Tint(NamedTuple):
    main: Colour
    shade: Colour


SAILS = {
    Ship.RED: Tint(rgb(0xF2423C), rgb(0xB31F2E)),
    Ship.GREEN: Tint(rgb(0x4FD868), rgb(0x23A04F)),
    Ship.BLUE: Tint(rgb(0x59B4FF), rgb(0x2379E6)),
    Ship.PURPLE: Tint(rgb(0xC98BFA), rgb(0x9B55E3)),
}

BACKS = {
    3: Tint(rgb(0xF9C3D8), rgb(0xC23F7C)),
    4: Tint(rgb(0xB9DDFB), rgb(0x2563B8)),
    5: Tint(rgb(0xC2EAB4), rgb(0x237A43)),
}
"""Pattern cards, by size."""


class Realm(NamedTuple):
    water: Colour
    chequer: Colour
    ripple: Colour
    frame: Colour

    @property
    def dimmed(self) -> tuple[Colour, Colour]:
        """The water and its chequer, out of the viewer's reach."""
        return mix(self.water, INK, 0.64), mix(self.water, INK, 0.76)


def _realm(code: int) -> Realm:
    water = rgb(code)
    return Realm(water, mix(water, INK, 0.11), mix(water, FOAM, 0.2), mix(water, INK, 0.52))


REALMS = {
    Kingdom.NW: _realm(0x2388AD),
    Kingdom.NE: _realm(0x137472),
    Kingdom.SW: _realm(0x3E5090),
    Kingdom.SE: _realm(0x1A64A6),
}


class Hide(NamedTuple):
    """A dragon's colours."""

    body: Colour
    shade: Colour
    belly: Colour
    fin: Colour


HIDES = (
    Hide(rgb(0xFF8E2B), rgb(0xD9621A), rgb(0xFFDDA6), rgb(0xEC5425)),
    Hide(rgb(0x62CF55), rgb(0x2F9C45), rgb(0xE2F8B4), rgb(0x27B36B)),
    Hide(rgb(0xAE84F8), rgb(0x8254D8), rgb(0xE4D5FF), rgb(0x8449E8)),
    Hide(rgb(0xFF9CCB), rgb(0xE566A6), rgb(0xFFE8F0), rgb(0xF2559F)),
    Hide(rgb(0xFFE54F), rgb(0xDDAE1E), rgb(0xFFFBD8), rgb(0xF5BC1C)),
)
"""By seat."""

FADED = tuple(mix(hide.body, INK, 0.3) for hide in HIDES)
"""The other dragons, while one is being tried."""

GHOST = Hide(WHITE, MUTED, FOAM, FOAM)
