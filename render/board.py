"""The picture of a position: the public one, and a player's own."""

from collections import Counter
from collections.abc import Sequence
from math import ceil

from engine import View
from engine.actions import Draw, Keep, Place, Step
from engine.cards import Mission
from engine.game import FACE_UP_MISSIONS
from engine.shapes import Shape
from render import cards, panels
from render.canvas import Area
from render.lettering import Name, Words, shown_names
from render.panels import PLAQUE
from render.sea import CELL, SMALL_CELL, draw_sea, first_unseen_turn, framed_side
from render.theme import CREAM, GOLD, MUTED, PANEL, REALMS

WIDTH, HEIGHT = 1200, 1500
MARGIN, TOP, HEADING = 20, 12, 56
GAP = 8
TRAY = 202
"""The height of the players' rows."""
SHELF = 144
"""The height of the viewer's own cards, which a private picture adds."""
BUSY_TURN = 19
"""From about here on, a full-size board has too many dragons for the quickest compression."""


def board_picture(view: View, names: Sequence[Name], words: Words, *, ghost: Place | None = None) -> bytes:
    """A PNG of all that the view shows. A player due to keep or draw a card sees the choice large."""
    shown = shown_names(names, words)
    page = Area.page(WIDTH, HEIGHT if view.seat is None else HEIGHT + GAP + SHELF)
    inner = page.part(MARGIN, TOP, WIDTH - 2 * MARGIN, HEIGHT - 2 * TOP)
    panels.heading(inner.part(4, 0, inner.width - 8, HEADING - 2), view, shown, words)
    table = inner.part(0, HEADING, inner.width, framed_side(CELL) + 2 * PLAQUE)
    if choosing := view.to_move and view.step in (Step.REEF, Step.DRAW):
        _choice(table, view, words, ghost)
    else:
        _table(table, view, words, ghost)
    tray = inner.part(0, inner.height - TRAY, inner.width, TRAY)
    _players(tray, view, shown, words)
    if view.seat is not None:
        _own_cards(inner.part(0, inner.height + GAP, inner.width, SHELF), view, words)
    return page.png(busy=view.turn >= BUSY_TURN and not choosing)


def _table(area: Area, view: View, words: Words, ghost: Place | None) -> None:
    """The board between its kingdoms' plaques, with the face-up cards at its side."""
    side = framed_side(CELL)
    half = (side - CELL) // 2
    for number, majority in enumerate(view.majorities()):
        x, y = number % 2 * (side - half), number // 2 * (area.height - PLAQUE)
        # The plaque runs on under the frame, which squares off its inner corners.
        area.fill(x, PLAQUE - 14 if y == 0 else y, half, 14, REALMS[majority.kingdom].frame)
        panels.plaque(area.part(x, y, half, PLAQUE), majority, words)
    draw_sea(area, 0, PLAQUE, CELL, view, since=first_unseen_turn(view), ghost=ghost)
    column = area.part(side + GAP, 0, area.width - side - GAP, area.height)
    column.text(column.width // 2, 14, words("picture-missions"), 28, MUTED, "centre")
    for number, mission in enumerate(_mission_places(view)):
        cards.mission_card(column.part(0, 32 + number * 158, column.width, 152), mission)
    column.text(column.width // 2, 686, words("picture-patterns"), 28, MUTED, "centre")
    for number, shape in enumerate(view.market):
        cards.pattern_card(column.part(0, 706 + number * 85, column.width, 80), shape)


def _mission_places(view: View) -> list[Mission | None]:
    return [*view.missions, *[None] * (FACE_UP_MISSIONS - len(view.missions))]


def _choice(area: Area, view: View, words: Words, ghost: Place | None) -> None:
    """A smaller board, to leave room for the cards to choose from."""
    side = framed_side(SMALL_CELL)
    draw_sea(area, 0, 0, SMALL_CELL, view, since=first_unseen_turn(view), ghost=ghost)
    column = area.part(side + 2 * GAP, 0, area.width - side - 2 * GAP, side)
    for number, majority in enumerate(view.majorities()):
        panels.plaque(column.part(0, number * (PLAQUE + 20), column.width, PLAQUE), majority, words)
    column.text(4, side - 190, words("picture-missions"), 32, MUTED)
    step = (column.width + 4) // 4
    for number, mission in enumerate(_mission_places(view)):
        cards.mission_card(column.part(number * step, side - 160, step - 4, 160), mission)
    top = side + 2 * GAP
    stage = area.panel(0, top, area.width, area.height - top, GOLD, 20).inset(4, PANEL, 16)
    prompt = words("picture-keep" if view.step is Step.REEF else "picture-draw")
    stage.text(stage.width // 2, 42, prompt, 48, GOLD, "centre", heading=True)
    _options(stage.part(16, 82, stage.width - 32, stage.height - 98), view, words)


def _options(area: Area, view: View, words: Words) -> None:
    actions = view.legal_actions()
    keeps = [action.card for action in actions if isinstance(action, Keep)]
    width = area.width // 2
    for number, card in enumerate(keeps):
        slot = area.part(
            area.width // 2 + (2 * number - len(keeps)) * width // 2 + 8, 0, width - 16, area.height
        )
        cards.reef_card(slot, card, cards.reef_name(words, card))
    draws = [action for action in actions if isinstance(action, Draw)]
    width, height = (area.width + 12) // 3, (area.height + 12) // 2
    for row, size in enumerate(sorted({draw.size for draw in draws})):
        for number, source in enumerate(draw.source for draw in draws if draw.size == size):
            slot = area.part(number * width, row * height, width - 12, height - 12)
            if isinstance(source, Shape):
                cards.pattern_card(slot, source, words(f"shape-{source}"))
            else:
                cards.deck(slot, size, words("picture-deck", size=size))


def _players(area: Area, view: View, names: list[str], words: Words) -> None:
    titles = 32 if len(names) < 5 else 0
    if titles:
        panels.column_titles(area._replace(height=titles), words)
    step = min(72, (area.height - titles) // len(names))
    for seat, name in enumerate(names):
        panels.player_row(area.part(0, titles + seat * step, area.width, step - 2), view, seat, name)


def _own_cards(shelf: Area, view: View, words: Words) -> None:
    for number, shape in enumerate(view.hand):
        cards.pattern_card(shelf.part(number * 218, 0, 210, shelf.height), shape, words(f"shape-{shape}"))
    reef = shelf.panel(436, 0, shelf.width - 436, shelf.height, PANEL)
    held = sorted(Counter(view.reef).items())
    if not held:
        reef.text(reef.width // 2, reef.height // 2, words("picture-no-reef"), 34, MUTED, "centre")
        return
    rows = 1 if len(held) <= 6 else 2
    across = max(4, ceil(len(held) / rows))
    width, height = (reef.width - 6) // across, (reef.height - 6) // rows
    for number, (card, count) in enumerate(held):
        slot = reef.part(6 + number % across * width, 6 + number // across * height, width - 6, height - 6)
        cards.reef_card(slot, card)
        if count > 1:
            tag = slot.fill(slot.width - 46, slot.height - 32, 46, 32, PANEL)
            tag.text(23, 17, f"×{count}", 32, CREAM, "centre")
