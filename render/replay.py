"""A whole game as an animation, above a chart of the standings."""

from collections.abc import Collection, Iterator, Sequence
from io import BytesIO

from PIL import Image, ImageDraw

from engine import View
from engine.scoring import places
from render.art import tokens
from render.canvas import Area
from render.lettering import shown_names
from render.naming import Name, Words, or_blank
from render.palette import index
from render.sea import SMALL_CELL, draw_sea, framed_side
from render.theme import CREAM, GOLD, HIDES, LIT_PANEL, MUTED, PANEL

MARGIN, TITLE, CHART = 16, 56, 236
SIDE = framed_side(SMALL_CELL)
PLOT_LEFT, PLOT_RIGHT, PLOT_TOP, PLOT_BOTTOM = 52, 372, 50, CHART - 16
OPENING_MS, TURN_MS, ENDING_MS = 1200, 600, 5000


def replay_animation(
    views: Sequence[View], names: Sequence[Name], words: Words, *, last: Collection[int] = ()
) -> bytes:
    """A GIF with a frame for each view: the public one at the opening, and after each turn.

    At the end, the seats in `last` count as last.
    """
    if not views:
        raise ValueError("a replay needs at least the opening position")
    words = or_blank(words)
    frames = _frames(views, shown_names(names, words), words, last)
    durations = [OPENING_MS, *[TURN_MS] * (len(views) - 1)]
    durations[-1] = ENDING_MS
    file = BytesIO()
    # Optimised, a frame is clear wherever it equals the one before, which is left in place beneath it.
    next(frames).save(
        file,
        "GIF",
        save_all=True,
        append_images=frames,
        duration=durations,
        loop=0,
        optimize=True,
        disposal=1,
    )
    return file.getvalue()


def _frames(
    views: Sequence[View], names: list[str], words: Words, last: Collection[int] = ()
) -> Iterator[Image.Image]:
    totals = [[score.total for score in view.scores()] for view in views]
    ceiling = 20 * (max(0, *map(max, totals)) // 20 + 1)
    for number, view in enumerate(views):
        page = Area.page(SIDE + 2 * MARGIN, TITLE + SIDE + 8 + CHART + MARGIN)
        page.text(MARGIN, TITLE // 2 + 2, words("game-name"), 38, GOLD, heading=True)
        page.text(MARGIN + SIDE, TITLE // 2 + 2, _moment(view, words), 32, CREAM, "right")
        draw_sea(page, MARGIN, TITLE, SMALL_CELL, view, since=view.turn - 1)
        chart = page.panel(MARGIN, TITLE + SIDE + 8, SIDE, CHART, PANEL)
        chart.text(14, 22, words("picture-chart"), 22, MUTED, room=PLOT_RIGHT - 14)
        _plot(chart, totals[: number + 1], len(views), ceiling)
        _ranking(chart.part(PLOT_RIGHT + 24, 8, SIDE - PLOT_RIGHT - 34, CHART - 16), view, names, last)
        yield page.coloured()


def _moment(view: View, words: Words) -> str:
    if view.over:
        return words("picture-final")
    return (
        words("picture-after", turn=view.turn, total=view.total_turns)
        if view.turn
        else words("picture-opening")
    )


def _plot(chart: Area, totals: list[list[int]], frames: int, ceiling: int) -> None:
    def spot(frame: int, points: int) -> tuple[int, int]:
        x = PLOT_LEFT + (PLOT_RIGHT - PLOT_LEFT) * frame // max(1, frames - 1)
        return x, PLOT_BOTTOM - (PLOT_BOTTOM - PLOT_TOP) * max(0, points) // ceiling

    for points in (0, ceiling // 2, ceiling):
        x, y = spot(0, points)
        chart.fill(x, y - 1, PLOT_RIGHT - x, 2, LIT_PANEL)
        chart.text(x - 12, y, points, 22, MUTED, "right")
    draw = ImageDraw.Draw(chart.image)
    for seat, history in enumerate(zip(*totals, strict=True)):
        line = [spot(frame, points) for frame, points in enumerate(history)]
        draw.line([(chart.left + x, chart.top + y) for x, y in line], index(HIDES[seat].body), 4, "curve")
    for seat, points in enumerate(totals[-1]):
        chart.icon(*spot(len(totals) - 1, points), 26, tokens.mark, seat)


def _ranking(area: Area, view: View, names: list[str], last: Collection[int]) -> None:
    scores = view.scores()
    step = area.height // len(scores)
    for row, (seat, place) in enumerate(places(scores, last if view.over else ()).items()):
        y = row * step + step // 2
        colour = GOLD if view.over and place == 1 else CREAM if place else MUTED
        area.icon(14, y, 28, tokens.mark, seat)
        area.text(32, y, names[seat], 28, colour, room=area.width - 86)
        area.text(area.width, y, scores[seat].total, 28, colour, "right")
