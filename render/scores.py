"""The score board, at the end of a game or on the way there."""

from collections.abc import Collection, Sequence
from math import ceil

from engine import View
from engine.cards import Ship
from engine.geometry import KINGDOMS
from engine.scoring import LINES, Score, missions_decided, places
from render import cards
from render.art import scenes, ships, tokens
from render.canvas import Area, Icon
from render.lettering import in_two, shown_names
from render.naming import Name, Words, or_blank
from render.theme import CORAL, CREAM, GOLD, HIDES, INK, LIT_PANEL, MUTED, PANEL, SHALLOWS

WIDTH, MARGIN = 1200, 24
LABELS = 392
ROW, TOTAL, HEADER, NOTE = 72, 100, 200, 48
BANNER, TITLE, CARD = 380, 150, 84
NO_PLACE = "×"

ICONS: dict[str, Icon] = {
    "coins": (tokens.coin,),
    "ships": (ships.ship, Ship.RED),
    "reef": (tokens.reef,),
    "missions": (tokens.scroll,),
    "most_missions": (tokens.crown,),
    **{kingdom: (tokens.compass, kingdom) for kingdom in KINGDOMS},
}


def score_picture(view: View, names: Sequence[Name], words: Words, *, last: Collection[int] = ()) -> bytes:
    """A PNG of each player's scoring lines. Until the game is over it names no winner.

    The seats in `last` count as last, whatever they scored.
    """
    words = or_blank(words)
    shown, scores = shown_names(names, words), view.scores()
    placed = places(scores, last)
    by_missions = missions_decided([scores[seat] for seat, place in placed.items() if place])
    split = [majority.kingdom.value for majority in view.majorities() if majority.tiebreak_decided]
    notes = [f"* {words(f'picture-tie-{view.tiebreak}')}"] if split else []
    if by_missions:
        notes.append(f"† {words('picture-tie-missions')}")
    if last:
        notes.append(f"{NO_PLACE} {words('picture-last')}")
    winners = [seat for seat, place in placed.items() if place == 1 and view.over]
    top = MARGIN + (BANNER if winners else TITLE)
    tailed = any(card.kingdom for held in view.known_reefs for card in held)
    kinds = max(len(set(held)) for held in view.known_reefs) if view.over else 0
    across = 1 if len(scores) > 3 else 2 if len(scores) > 2 else 3
    foot = top + HEADER + ROW * len(LINES) + TOTAL
    revealed = CARD * ceil(kinds / across) + 12 if kinds else 0
    page = Area.page(WIDTH, foot + revealed + NOTE * (len(notes) + tailed) + MARGIN + 8)
    inner = page.part(MARGIN, 0, WIDTH - 2 * MARGIN, page.height)
    if winners:
        _banner(inner.part(0, MARGIN, inner.width, BANNER - 16), winners, shown, scores, words)
    elif view.over:
        inner.text(8, 62, words("picture-final"), 72, GOLD, heading=True)
        inner.text(8, 130, words("picture-no-winner"), 40, MUTED)
    else:
        so_far = "picture-so-far" if view.seat is None else "picture-so-far-own"
        inner.text(8, 62, words("picture-standings"), 72, GOLD, heading=True)
        inner.text(8, 130, words(so_far, turn=view.turn + 1, total=view.total_turns), 40, MUTED)
    table = inner.part(0, top, inner.width, foot - top)
    _labels(table, split, by_missions, words)
    step = (table.width - LABELS) // len(scores)
    for column, (seat, place) in enumerate(placed.items()):
        area = table.part(LABELS + column * step + 6, 0, step - 6, table.height)
        _column(area, view, seat, shown[seat], scores[seat], place)
    if revealed:
        _reveal(inner.part(0, foot + 12, inner.width, revealed), view, list(placed), across, words)
    y = foot + revealed + 34
    if tailed:
        inner.icon(24, y, 40, tokens.tail)
        inner.text(52, y, words("picture-tail" if view.over else "picture-tail-own"), 36, SHALLOWS)
    for number, note in enumerate(notes, tailed):
        inner.text(8, y + NOTE * number, note, 36, CORAL)
    return page.png()


def _banner(area: Area, winners: list[int], names: list[str], scores: Sequence[Score], words: Words) -> None:
    banner = area.panel(0, 0, area.width, area.height, GOLD, 24).inset(4, PANEL, 20)
    count = len(winners)
    size, across = {1: (340, 1), 2: (210, 2), 5: (140, 3)}.get(count, (170, 2))
    rows = ceil(count / across)
    for number, seat in enumerate(winners):
        x = 215 + (2 * (number % across) + 1 - across) * size // 2
        y = (banner.height + (2 * (number // across) + 1 - rows) * size) // 2
        banner.icon(x, y, size, scenes.champion, seat)
    text = banner.part(440, 0, banner.width - 460, banner.height)
    text.text(0, 44, f"{words('game-name')} · {words('picture-final')}", 38, MUTED, heading=True)
    text.text(0, 108, words("picture-winners", count=count), 60, GOLD, heading=True)
    step = min(100, 204 // count)
    for number, seat in enumerate(winners):
        text.text(0, 144 + number * step + step // 2, names[seat], step * 4 // 5, HIDES[seat].body)
    if count == 1:
        text.text(0, 296, words("points", count=scores[winners[0]].total), 54)


def _reveal(area: Area, view: View, ranked: list[int], across: int, words: Words) -> None:
    """Each player's reef cards, under their column."""
    area.icon(36, CARD // 2, 50, tokens.reef)
    area.text(72, CARD // 2, words("picture-revealed"), 38, room=LABELS - 80)
    step = (area.width - LABELS) // len(ranked)
    for column, seat in enumerate(ranked):
        if held := view.known_reefs[seat]:
            height = CARD * ceil(len(set(held)) / across) - 6
            cards.reef_cards(area.part(LABELS + column * step + 6, 0, step - 6, height), held, across)


def _labels(table: Area, split: list[str], by_missions: bool, words: Words) -> None:
    for number, line in enumerate(LINES):
        row = table.part(0, HEADER + number * ROW, LABELS, ROW)
        row = row if number % 2 else row.panel(0, 0, LABELS, ROW, PANEL)
        row.icon(36, ROW // 2, 50, *ICONS[line])
        width = row.text(72, ROW // 2, words(f"line-{line}"), 38, room=LABELS - 96)
        if line in split:
            row.text(76 + width, ROW // 2, "*", 38, CORAL)
    y = table.height - TOTAL // 2
    width = table.text(12, y, words("line-total"), 60, GOLD, heading=True)
    if by_missions:
        table.text(22 + width, y - 8, "†", 38, CORAL)


def _column(area: Area, view: View, seat: int, name: str, score: Score, place: int | None) -> None:
    middle, won = area.width // 2, view.over and place == 1
    area = area.panel(0, 0, area.width, area.height, PANEL)
    area.icon(middle + 18, 66, 104, tokens.head, seat)
    rank = area.panel(4, 4, 44, 48, GOLD if won else LIT_PANEL)
    rank.text(22, 24, place or NO_PLACE, 42, INK if won else CREAM, "centre")
    area.icon(26, 100, 40, tokens.mark, seat)
    size = 34 if area.width < 240 else 42
    parts = in_two(name, size, area.width - 8)
    for number, part in enumerate(parts):
        y = 160 + 18 * (2 * number + 1 - len(parts))
        area.text(middle, y, part, size if len(parts) == 1 else 32, align="centre", room=area.width - 8)
    held = view.known_reefs[seat]
    for number, (line, points) in enumerate(zip(LINES, score, strict=False)):
        y = HEADER + number * ROW
        row = area.part(0, y, area.width, ROW) if number % 2 else area.fill(0, y, area.width, ROW, LIT_PANEL)
        unknown = line == "reef" and not view.over and len(held) < view.reef_counts[seat]
        figure = "?" if unknown else points or "–"
        row.text(middle, ROW // 2, figure, 46, CREAM if points else MUTED, "centre")
        if any(card.kingdom == line for card in held):
            row.icon(middle + 50, ROW // 2, 40, tokens.tail)
    total = area.panel(4, area.height - TOTAL + 6, area.width - 8, TOTAL - 10, HIDES[seat].body, 10)
    total.text(total.width // 2, total.height // 2, score.total, 68, INK, "centre")
