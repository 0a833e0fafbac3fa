"""The one palette that all pictures share.

Pictures are composed from palette indices, held in "L" images, so nothing is blended or quantised
when a picture is asked for. Soft edges are settled once, as each sprite is made.
"""

from collections.abc import Sequence
from functools import cache
from itertools import chain
from typing import Any, NamedTuple, cast

from PIL import Image

from render import theme
from render.pen import Pen
from render.theme import CREAM, GOLD, INK, MAW, PANEL, WATER, WHITE, Colour, Hide, mix

Core = Any
"""What Pillow's Image wraps. A picture has hundreds of pastes, and Image's checks cost more than they do."""


class Sprite(NamedTuple):
    size: tuple[int, int]
    pixels: Core
    mask: Core

    @classmethod
    def cut_out(cls, image: Image.Image, ground: int) -> "Sprite":
        """Everything but the pixels whose index is `ground`."""
        return cls.of(image.size, image.tobytes(), ground)

    @classmethod
    def of(cls, size: tuple[int, int], indices: bytes, ground: int) -> "Sprite":
        shown = indices.translate(b"\xff" * ground + b"\0" + b"\xff" * (255 - ground))
        # A mask of mode "1" picks each pixel, which is quicker than blending it.
        mask = Image.frombytes("1", size, shown, "raw", "1;8")
        return cls(size, Image.frombuffer("L", size, indices).im, mask.im)

    def redyed(self, table: bytes) -> "Sprite":
        return self._replace(pixels=Image.frombuffer("L", self.size, bytes(self.pixels).translate(table)).im)


def hide_colours(hide: Hide) -> list[Colour]:
    """All that a dragon is drawn with, in one order for every hide, so that one drawing serves all seats."""
    return [WATER, INK, WHITE, MAW, *hide, mix(hide.shade, INK, 0.45)]


def _colours() -> list[Colour]:
    named = (value for name, value in vars(theme).items() if name.isupper() and isinstance(value, tuple))
    plain: list[Colour] = [value for value in named if len(value) == 3]
    tints = [*theme.SAILS.values(), *theme.BACKS.values()]
    hides = [*theme.HIDES, theme.GHOST]
    lettered = [
        (CREAM, PANEL),
        (GOLD, PANEL),
        (INK, CREAM),
        (theme.MUTED, PANEL),
        (theme.SHALLOWS, theme.CURRENT),
    ]
    wanted = chain(
        plain,
        *theme.REALMS.values(),
        *tints,
        *map(hide_colours, hides),
        (mix(colour, INK) for colour in chain(plain, *tints)),
        (mix(*pair, share) for pair in lettered for share in (1 / 3, 2 / 3)),
        (mix(*tint) for tint in tints),
        (mix(tint.main, WHITE) for tint in theme.SAILS.values()),
        *(realm.dimmed for realm in theme.REALMS.values()),
        theme.FADED,
    )
    # Pillow matches colours to six bits a channel, so it could not tell closer ones apart.
    kept: list[Colour] = []
    for colour in wanted:
        r, g, b = colour
        if all(abs(r - x) > 6 or abs(g - y) > 6 or abs(b - z) > 6 for x, y, z in kept):
            kept.append(colour)
    return kept


COLOURS = _colours()
PALETTE = bytes(chain(*COLOURS))


def indexed(image: Image.Image, colours: Sequence[Colour] = COLOURS) -> Image.Image:
    """For each pixel of an RGB image, the index of the nearest colour."""
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(bytes(chain(*colours)))
    nearest = image.quantize(palette=swatch, dither=Image.Dither.NONE)
    return Image.frombytes("L", image.size, nearest.tobytes())


def dye(colours: Sequence[Colour]) -> bytes:
    """A table that turns indices of these colours into indices of the palette."""
    return bytes(map(index, colours)).ljust(256, b"\0")


def sprite_of(pen: Pen, ground: Colour) -> Sprite:
    """A drawing in its own colours, with one more for each beside an outline. More would double the file."""
    used = sorted(cast(Colour, colour) for _, colour in pen.image.getcolors() or ())
    colours = used + [mix(colour, INK) for colour in used if colour != ground]
    return Sprite.cut_out(indexed(pen.finished(), colours).point(dye(colours)), index(ground))


@cache
def shadow() -> bytes:
    """A table that darkens each index of the palette."""
    return dye([mix(colour, INK) for colour in COLOURS])


@cache
def index(colour: Colour) -> int:
    return indexed(Image.new("RGB", (1, 1), colour)).tobytes()[0]
