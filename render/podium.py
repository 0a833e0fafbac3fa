"""The podium at the end of an event."""

from collections.abc import Sequence

from render.art import scenes, tokens
from render.canvas import Area
from render.lettering import in_two
from render.naming import Name, Placed, Words
from render.pen import Pen
from render.standings import MEDALS, heading, legible, size_for
from render.theme import CREAM, FOAM, GOLD, INK, MUTED, PANEL, WATER

WIDTH, HEIGHT, MARGIN, GAP = 1200, 1080, 24, 12
HEADING, SEA, CREST = 196, 44, 88
WIDTHS = {1: (760,), 2: (620, 420), 3: (440, 330, 330)}
"""Of the steps, from the highest down, by how many there are."""
HEIGHTS = {1: 270, 2: 200, 3: 150}
DRAGONS = {1: 0, 2: 2, 3: 1}
"""By place, the seat whose dragon stands there."""
NAMES_TO_A_STEP = 4


def podium_picture(title: Name, note: str, rows: Sequence[Placed], words: Words) -> bytes:
    """A PNG of the first three places. There must be a first, and a tie may leave out the others."""
    page = Area.page(WIDTH, HEIGHT)
    card = page.panel(MARGIN, MARGIN, WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN, GOLD, 24).inset(4, PANEL, 20)
    middle, room = card.width // 2, card.width - 2 * MARGIN
    heading(card, middle, 76, title, 88, "centre")
    card.text(middle, 154, note, 40, MUTED, "centre", room=room)
    named = list(zip(legible([row.name for row in rows]), rows, strict=True))
    places = [place for place in HEIGHTS if any(row.place == place for row in rows)]
    widths = dict(zip(places, WIDTHS[len(places)], strict=True))
    x = (card.width - sum(widths.values())) // 2
    for place in sorted(places, key=(2, 1, 3).index):
        held = [(name, row.score) for name, row in named if row.place == place]
        step = card.part(x + GAP // 2, HEADING, widths[place] - GAP, card.height - HEADING - SEA)
        _step(step, place, held, words)
        x += widths[place]
    for x in range(CREST // 2, card.width, CREST):
        card.icon(x, card.height - SEA - 16, CREST, _crest)
    card.fill(0, card.height - SEA - 8, card.width, 28, WATER)
    card.panel(0, card.height - SEA - 8, card.width, SEA + 8, WATER, 20)
    return page.png()


def _crest(pen: Pen) -> None:
    pen.shape("M -150 -10 Q -100 30 -50 -10 Q 0 30 50 -10 Q 100 30 150 -10 L 150 60 -150 60", WATER, 4, FOAM)


def _step(area: Area, place: int, held: list[tuple[str, str]], words: Words) -> None:
    middle, y, first = area.width // 2, area.height - HEIGHTS[place], place == 1
    block = area.panel(0, y, area.width, HEIGHTS[place], MEDALS[place], 14)
    label = words("picture-event-champion", count=len(held)) if first else str(place)
    block.text(middle, 62 if first else 44, label, 72, INK, "centre", room=area.width - 24, heading=first)
    score = f"{words('picture-event-score')} {held[0][1]}"
    block.text(middle, 140 if first else 100, score, 44 if first else 36, INK, "centre")
    names, size = [name for name, _ in held], 76 if first else 54
    if len(names) > NAMES_TO_A_STEP:
        names[NAMES_TO_A_STEP - 1 :] = [words("picture-event-more", count=len(names) - NAMES_TO_A_STEP + 1)]
    lines = in_two(names[0], size, area.width) if len(names) == 1 else names
    size = size_for(max(lines, key=len), min(size, 140 // len(lines) + 8), area.width)
    y -= 14 + len(lines) * size * 5 // 4
    for number, line in enumerate(lines):
        area.text(
            middle, y + (2 * number + 1) * size * 5 // 8, line, size, GOLD if first else CREAM, "centre"
        )
    if first:
        size = min(y - 8, 400)
        area.icon(middle, y - size // 2, size, scenes.champion, DRAGONS[place])
    else:
        area.icon(middle, y - 100, 200, tokens.head, DRAGONS[place])
