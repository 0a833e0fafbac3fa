"""A game's chances of winning, turn by turn."""

from collections.abc import Sequence
from math import ceil

from PIL import ImageDraw

from engine import View
from render.art import tokens
from render.canvas import Area
from render.lettering import shown_names
from render.naming import Name, Words
from render.palette import index
from render.sea import draw_sea, framed_side
from render.theme import CORAL, CREAM, GOLD, HIDES, INK, LIT_PANEL, MUTED, PANEL

CELL, MARGIN, TITLE, ROW = 46, 16, 56, 46
SIDE = framed_side(CELL)
LEFT, RIGHT, TOP, FOOT = 104, 30, 48, 48
"""The room around the plot."""


def chances_picture(
    percents: Sequence[Sequence[int]],
    names: Sequence[Name],
    words: Words,
    seat: int,
    marked: Sequence[int] = (),
    view: View | None = None,
) -> bytes:
    """A PNG of each seat's percentages, at the start and after each turn.

    One seat's line stands out, with its `marked` turns. With a view, the sea at that turn is shown too.
    """
    shown, sea = shown_names(names, words), SIDE + 8 if view else 0
    plot, legend = 270 if view else 420, ROW * ceil(len(names) / 2) + 8
    page = Area.page(SIDE + 2 * MARGIN, TITLE + sea + plot + legend + MARGIN)
    title = words("picture-chances")
    if view:
        title = words("picture-after", turn=view.turn, total=view.total_turns)
        draw_sea(page, MARGIN, TITLE, CELL, view, since=view.turn - 1)
    page.text(MARGIN, TITLE // 2 + 2, title, 38, GOLD, heading=True, room=SIDE)
    chart = page.panel(MARGIN, TITLE + sea, SIDE, plot + legend, PANEL)
    _plot(chart.part(0, 0, SIDE, plot), percents, seat, marked, view.turn if view else None)
    for number, name in enumerate(shown):
        entry = chart.part(16 + number % 2 * (SIDE // 2), plot + number // 2 * ROW, SIDE // 2 - 32, ROW)
        entry.icon(18, ROW // 2, 36, tokens.mark, number)
        figure = entry.text(44, ROW // 2, f"{percents[view.turn][number]}%", 32) + 12 if view else 0
        entry.text(44 + figure, ROW // 2, name, 32, HIDES[number].body, room=entry.width - 44 - figure)
    return page.png()


def _plot(
    area: Area, percents: Sequence[Sequence[int]], own: int, marked: Sequence[int], now: int | None
) -> None:
    last, bottom = len(percents) - 1, area.height - FOOT

    def spot(turn: int, percent: int) -> tuple[int, int]:
        return LEFT + (area.width - LEFT - RIGHT) * turn // last, bottom - (bottom - TOP) * percent // 100

    for percent in (0, 50, 100):
        x, y = spot(0, percent)
        area.fill(x, y - 1, area.width - RIGHT - x, 2, LIT_PANEL)
        area.text(x - 18, y, f"{percent}%", 28, MUTED, "right")
    for turn in range(5, last + 1, 5):
        area.text(spot(turn, 0)[0], bottom + 28, turn, 28, MUTED, "centre")
    for turn in marked:
        area.fill(spot(turn, 0)[0] - 1, TOP, 2, bottom - TOP, CORAL)
    if now is not None:
        area.fill(spot(now, 0)[0] - 2, TOP - 10, 4, bottom - TOP + 20, CREAM)
    draw = ImageDraw.Draw(area.image)
    seats = sorted(range(len(percents[0])), key=lambda seat: seat == own)
    for seat in seats:
        line = [area.pixel(*spot(turn, shares[seat])) for turn, shares in enumerate(percents)]
        draw.line(line, index(HIDES[seat].body), 9 if seat == own else 4, "curve")
    # Marks along each line, so that nothing rests on colour alone.
    for seat in seats:
        for turn in range(2 + 2 * seat, last + 1, 10) if now is None else [now]:
            area.icon(*spot(turn, percents[turn][seat]), 32, tokens.mark, seat)
    for turn in marked:
        flag = area.panel(spot(turn, 0)[0] - 15, 4, 30, 36, CORAL, 8)
        flag.text(15, 18, "!", 34, INK, "centre")
