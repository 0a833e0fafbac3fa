"""Pattern cards, missions and reef cards, each filling the area that it is given."""

from functools import cache
from math import ceil

from engine.cards import COINS_CARD_VALUE, SHIPS, Mission, ReefCard, Ship
from engine.shapes import Shape
from render.art import ships, tokens
from render.canvas import Area, printed
from render.lettering import Words
from render.theme import BACKS, CORAL, CREAM, INK, MAW, PANEL, WHITE, Colour


def _card(area: Area, colour: Colour) -> Area:
    return area.panel(0, 0, area.width, area.height, colour, 10)


@printed
def pattern_card(area: Area, shape: Shape, caption: str = "") -> None:
    tint = BACKS[shape.size]
    card = _card(area, tint.main)
    height = card.height - _caption(card, caption)
    squares, columns, rows = _lying(shape)
    step = min(
        (card.width - 12) // max(4, columns),
        (height - (24 if caption else 8)) // max(rows, 3 if caption else 2),
    )
    left, top = (card.width - step * columns) // 2, (height - step * rows) // 2 + (3 if caption else 0)
    gap = 1 + step // 20
    for x, y in squares:
        card.fill(left + x * step + gap, top + y * step + gap, step - gap, step - gap, tint.shade)


@printed
def deck(area: Area, size: int, caption: str) -> None:
    """A face-down pile."""
    card = _card(area, BACKS[size].main).inset(6, BACKS[size].shade)
    height = card.height - _caption(card, caption, light=True)
    card.text(card.width // 2, height // 2 + 6, "?", 110, WHITE, "centre", heading=True)


def _caption(card: Area, caption: str, *, light: bool = False) -> int:
    """Writes along the card's foot, and returns the height taken."""
    if not caption:
        return 0
    size = 44 if card.width > 300 else 32
    y = card.height - size * 3 // 4
    card.text(card.width // 2, y, caption, size, WHITE if light else INK, "centre", room=card.width - 12)
    return size * 5 // 4


@cache
def _lying(shape: Shape) -> tuple[list[tuple[int, int]], int, int]:
    """A shape's squares, turned to be no taller than wide, and its columns and rows."""
    rows = shape.picture.split("/")
    if len(rows) > len(rows[0]):
        rows = ["".join(column) for column in zip(*rows, strict=True)]
    squares = [(x, y) for y, row in enumerate(rows) for x, sign in enumerate(row) if sign == "#"]
    return squares, len(rows[0]), len(rows)


@printed
def mission_card(area: Area, mission: Mission | None) -> None:
    """The prize on top, and the ships to pay below. Once the deck has run out, an empty place."""
    if mission is None:
        _card(area, PANEL)
        return
    card = _card(area, CREAM)
    middle, band = card.width // 2, 44
    card._replace(ground=area.ground).panel(0, 0, card.width, band, MAW, 10)
    prize = card.fill(0, band - 10, card.width, 10, MAW).part(0, 10 - band, card.width, band)
    prize.text(middle - 22 * mission.reef, band // 2, mission.points, 42, WHITE, "centre", room=60)
    if mission.reef:
        prize.icon(middle + 24, band // 2, 42, tokens.reef)
    _flotilla(card.part(0, band, card.width, card.height - band), mission.ships)


def _flotilla(area: Area, colours: tuple[Ship, ...]) -> None:
    """Ships in rows of two, or of more if a set's mission asks for that many."""
    across = max(2, ceil(len(colours) ** 0.5))
    rows = [colours[start : start + across] for start in range(0, len(colours), across)]
    size = min((area.width - 8) // across, (area.height - 4) // max(1, len(rows)))
    for down, row in enumerate(rows):
        y = (area.height + size * (2 * down + 1 - len(rows))) // 2
        for along, colour in enumerate(row):
            area.icon(
                (area.width + (size + 2) * (2 * along + 1 - len(row))) // 2, y, size, ships.ship, colour
            )


@printed
def reef_card(area: Area, card: ReefCard, caption: str = "") -> None:
    face = _card(area, CORAL).inset(5, CREAM)
    face = face._replace(height=face.height - _caption(face, caption))
    x, y = face.width // 2, face.height // 2
    size = min(face.width // 2 - 4, face.height - 12)
    if card.ships:
        _flotilla(face, card.ships)
    elif card.kingdom:
        face.icon(x - size // 2, y, size, tokens.tail)
        face.icon(x + size // 2, y, size * 9 // 10, tokens.compass, card.kingdom)
    elif card is ReefCard.WILD:
        _flotilla(face, SHIPS)
    else:
        face.icon(x + size * 2 // 5, y, size, tokens.coin)
        face.text(x - size // 2, y, COINS_CARD_VALUE, size // 10 * 10, INK, "centre")


def reef_name(words: Words, card: ReefCard) -> str:
    if card.ships:
        first, second = (words(f"colour-{ship}") for ship in card.ships)
        return words("reef-ships", first=first, second=second)
    if card.kingdom:
        return words("reef-tail", kingdom=words(f"kingdom-{card.kingdom}"))
    return words(f"reef-{card}")
