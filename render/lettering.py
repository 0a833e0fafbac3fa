"""Text as sprites, and the names that can be drawn."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple, Protocol

import fontpkg  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from engine.dealing import SEAT_COLOURS
from render.palette import Sprite, index
from render.theme import Colour, mix

WIDTHS = (90, 76, 63)
"""How far the text face is condensed, step by step, before a text is cut."""

CAP_HEIGHT = 0.71
SMALLEST = 22
SHADES = 3
LONGEST_NAME = 80
DEVANAGARI = range(0x900, 0x980)


class Words(Protocol):
    """Looks up a message in the picture's language."""

    def __call__(self, key: str, /, **facts: str | int) -> str: ...


class Name(NamedTuple):
    display: str
    fallback: str = ""
    """The username, for when the font can't draw the nickname."""


class Lettering(NamedTuple):
    sprite: Sprite
    rise: int
    """From the sprite's top to the middle of a capital letter."""


class Letter(NamedTuple):
    cover: Image.Image
    left: int
    top: int
    advance: float


@cache
def _font(size: int, width: int | None) -> ImageFont.FreeTypeFont:
    """The text face at a width, or with None the face of headings."""
    family, axes = ("Vollkorn", [800.0]) if width is None else ("Noto Sans", [700.0, width])
    # The basic layout engine is the one that every build of Pillow has.
    font = ImageFont.truetype(fontpkg.path(family), size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes(list(axes))
    return font


@lru_cache(maxsize=8192)
def _letter(sign: str, font: ImageFont.FreeTypeFont) -> Letter:
    """Names are set from these: drawn whole, they took a fifth of a picture's time."""
    left, top, right, bottom = map(int, font.getbbox(sign, anchor="ls"))
    cover = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(cover).text((-left, -top), sign, 255, font, anchor="ls")
    return Letter(cover, left, top, font.getlength(sign))


def _length(text: str, font: ImageFont.FreeTypeFont) -> float:
    return sum(_letter(sign, font).advance for sign in text)


def _line(text: str, font: ImageFont.FreeTypeFont) -> tuple[Image.Image, int]:
    """How far letters cover each pixel, and the height of the tallest above the baseline."""
    pen, placed = 0.0, []
    for sign in text or " ":
        letter = _letter(sign, font)
        placed.append((letter.cover, round(pen) + letter.left, letter.top))
        pen += letter.advance
    left, right = min(x for _, x, _ in placed), max(x + cover.width for cover, x, _ in placed)
    top, bottom = min(y for _, _, y in placed), max(y + cover.height for cover, _, y in placed)
    line = Image.new("L", (max(1, right - left), max(1, bottom - top)))
    for cover, x, y in placed:
        line.paste(255, (x - left, y - top), cover)
    return line, -top


def fitted(text: str, size: int, room: int, heading: bool) -> tuple[str, ImageFont.FreeTypeFont]:
    """Condenses a text until it fits. Failing that, it is made a little smaller, or a word is cut."""
    for width in (None, *WIDTHS) if heading else WIDTHS:
        if _length(text, font := _font(size, width)) <= room:
            return text, font
    if text.lstrip("+-").isdecimal() and size > SMALLEST:
        return fitted(text, size - 4, room, heading)
    if size > SMALLEST and _length(text, smaller := _font(size - 4, WIDTHS[-1])) <= room:
        return text, smaller
    while _length(text, font) > room and len(text) > 1:
        text = text[:-2].rstrip() + "…"
    return text, font


@lru_cache(maxsize=768)
def lettering(text: str, size: int, colour: Colour, ground: Colour, room: int, heading: bool) -> Lettering:
    text, font = fitted(text, size, room, heading)
    cover, height = _line(text, font)
    sprite = Sprite.cut_out(cover.point(_shading(colour, ground)), index(ground))
    return Lettering(sprite, height - round(font.size * CAP_HEIGHT / 2))


@cache
def _shading(colour: Colour, ground: Colour) -> bytes:
    """For each degree to which a letter covers a pixel, the index of its shade."""
    return bytes(index(mix(ground, colour, round(value * SHADES / 255) / SHADES)) for value in range(256))


@lru_cache(maxsize=128)
def wrapped(text: str, size: int, room: int) -> tuple[str, ...]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and _length(f"{lines[-1]} {word}", _font(size, WIDTHS[0])) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)


def shown_names(names: Sequence[Name], words: Words) -> list[str]:
    """For each seat: the nickname, or else the username, or else the seat's colour."""
    return [
        drawable(name.display) or drawable(name.fallback) or words(f"seat-{colour}").capitalize()
        for name, colour in zip(names, SEAT_COLOURS, strict=False)
    ]


@lru_cache(maxsize=1024)
def drawable(name: str) -> str:
    """The name without the ornaments that can't be drawn, or nothing if its letters can't."""
    # Compatibility forms turn "fancy" alphabets back into letters.
    plain = " ".join(unicodedata.normalize("NFKC", name).split())
    signs = [sign for sign in plain if unicodedata.category(sign)[0] not in "CM"][:LONGEST_NAME]
    missing = {sign for sign in signs if not _in_font(sign)}
    kept = " ".join("".join(sign for sign in signs if sign not in missing).split())
    if any(map(str.isalnum, missing)) or (missing and not any(map(str.isalnum, kept))):
        return ""
    return kept


@lru_cache(maxsize=2048)
def _in_font(sign: str) -> bool:
    # The font has Devanagari, but the basic layout engine would misspell it.
    return ord(sign) not in DEVANAGARI and _glyph(sign) != _glyph("\uffff")


def _glyph(sign: str) -> bytes:
    image = Image.new("L", (24, 24))
    ImageDraw.Draw(image).text((0, 0), sign, 255, _font(16, WIDTHS[0]))
    return image.tobytes()
