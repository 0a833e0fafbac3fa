"""An event's standings."""

from collections.abc import Sequence
from itertools import count
from math import ceil

from render.art import tokens
from render.canvas import Align, Area
from render.lettering import drawable
from render.naming import Name, Placed, Words
from render.theme import BRASS, CREAM, FOAM, GOLD, INK, LIT_PANEL, MUTED, PANEL

WIDTH, MARGIN, TITLE, HEADER, GAP = 1200, 24, 170, 52, 16
IN_ONE_COLUMN = 20
"""Rows. A phone would shrink a taller picture, so more stand in two columns, with fewer figures."""
MEDALS = {1: GOLD, 2: FOAM, 3: BRASS}


def legible(names: Sequence[Name]) -> list[str]:
    """For each, the nickname, or else the username. No two read alike."""
    found: dict[str, str] = {}
    for name in names:
        choices = [drawn for drawn in map(drawable, name) if drawn] or ["?"]
        if all(choice.casefold() in found for choice in choices):
            choices = [next(n for n in (f"{choices[0]} {n}" for n in count(2)) if n.casefold() not in found)]
        chosen = next(choice for choice in choices if choice.casefold() not in found)
        found[chosen.casefold()] = chosen
    return list(found.values())


def size_for(text: str, most: int, room: int) -> int:
    """A size at which a long text need not be cut. Few are used, as each holds a font in memory."""
    return max(32, min(most, room * 5 // (2 * len(text)) // 8 * 8))


def heading(area: Area, x: int, y: int, title: Name, most: int, align: Align) -> None:
    (text,), room = legible([title]), area.width - MARGIN - (x if align == "left" else MARGIN)
    area.text(x, y, text, size_for(text, most, room), GOLD, align, room=room, heading=True)


def standings_picture(title: Name, note: str, rows: Sequence[Placed], words: Words, *, means: bool) -> bytes:
    """A PNG with every row, in the order given. With `means`, the scores are not sums."""
    columns = 1 if len(rows) <= IN_ONE_COLUMN else 2
    down, height = ceil(len(rows) / columns), 72 if columns == 1 else 52
    page = Area.page(WIDTH, TITLE + HEADER + down * height + MARGIN)
    page.icon(MARGIN + 56, 88, 112, tokens.crown)
    heading(page, 160, 66, title, 72, "left")
    page.text(160, 134, note, 40, MUTED, room=WIDTH - 160 - MARGIN)
    figures = ("score", "won", "share", "played") if columns == 1 else ("score", "played")
    width, step = (WIDTH - 2 * MARGIN + GAP) // columns - GAP, 150 if columns == 1 else 96
    names = legible([row.name for row in rows])
    for column in range(columns):
        table = page.part(MARGIN + column * (width + GAP), TITLE, width, page.height - TITLE)
        for number, figure in enumerate(figures):
            label = words(f"picture-event-{'mean' if means and figure == 'score' else figure}")
            x = width - (len(figures) - number) * step + step // 2
            table.text(x, HEADER // 2, label, height // 2, MUTED, "centre", room=step - 4)
        for line, number in enumerate(range(len(rows))[column * down : (column + 1) * down]):
            box = 0, HEADER + line * height, width, height
            area = table.part(*box) if line % 2 else table.panel(*box, PANEL)
            _row(area, rows[number], names[number], figures, step)
    return page.png()


def _row(area: Area, row: Placed, name: str, figures: Sequence[str], step: int) -> None:
    middle, size = area.height // 2, area.height // 2 + 10
    medal = MEDALS.get(row.place or 0)
    badge = area.panel(6, 6, area.height, area.height - 12, medal or LIT_PANEL, 10)
    badge.text(badge.width // 2, middle - 6, row.place or "–", size - 4, INK if medal else CREAM, "centre")
    left, right = area.height + 20, area.width - len(figures) * step
    colour = GOLD if row.place == 1 else CREAM
    area.text(left, middle, name, size_for(name, size, right - left), colour, room=right - left)
    for number, figure in enumerate(figures):
        x = right + number * step + step // 2
        area.text(x, middle, getattr(row, figure), size, MUTED if number else CREAM, "centre", room=step - 8)
