"""What players are called, in messages and in pictures."""

import re
import unicodedata

from bot.core.model import Person, Seat, Table
from bot.text.catalogues import Words
from engine.dealing import SEAT_COLOURS
from render import Name

SEAT_MARKS = ("🟠", "🟢", "🟣", "🩷", "🟡")
_JOINER = "\N{ZERO WIDTH JOINER}"


def plain(text: str) -> str:
    """One line, without the invisible characters that could turn its neighbours around."""
    if text.isprintable():
        return " ".join(text.split())
    kept = (
        c for c in " ".join(text.split()) if c == _JOINER or unicodedata.category(c) not in ("Cc", "Cf", "Cs")
    )
    return "".join(kept).strip()


def inert(text: str) -> str:
    """A user's text, such that Discord finds no markdown, link, emoji code or mention in it."""
    return re.sub(r"[\\*_~`|<>\[\]:/#]", r"\\\g<0>", plain(text)).replace("@", "@\N{ZERO WIDTH SPACE}")


def called(person: Person) -> str:
    return plain(person.nickname) or plain(person.username)


def bold_name(person: Person) -> str:
    return f"**{inert(called(person))}**"


def mention(person: Person) -> str:
    return f"<@{person.id}>"


def seat_colour(words: Words, seat: int) -> str:
    return words(f"seat-{SEAT_COLOURS[seat]}")


def computer_name(words: Words, level: str) -> str:
    return words("computer-name", level=words(f"level-{level}"))


class Names:
    """A table's names, by seat. `anonymous` puts colours in place of nicknames."""

    def __init__(self, table: Table, words: Words, *, anonymous: bool = False) -> None:
        self.drawn = tuple(_name(words, number, seat, anonymous) for number, seat in enumerate(table.seats))
        self.plain = [name.display for name in self.drawn]
        self.marked = [
            f"{mark} **{inert(name)}**" for mark, name in zip(SEAT_MARKS, self.plain, strict=False)
        ]


def _name(words: Words, number: int, seat: Seat, anonymous: bool) -> Name:
    colour = seat_colour(words, number).capitalize()
    if seat.owner is None:
        return Name(computer_name(words, seat.computer) if seat.computer else colour)
    names = (
        [colour] * 2 if anonymous else [called(seat.owner) or colour, plain(seat.owner.username) or colour]
    )
    return Name(*(words("minded-name", name=name) if seat.computer else name for name in names))
