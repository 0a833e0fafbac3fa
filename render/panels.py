"""What stands around the board: the heading, the kingdoms' plaques and the players' rows."""

from engine import View
from engine.cards import SHIPS
from engine.scoring import Claim, Majority, Score
from render.art import ships, tokens
from render.canvas import Area, Icon, printed
from render.naming import Words
from render.theme import (
    BACKS,
    CREAM,
    GOLD,
    HIDES,
    INK,
    LIT_PANEL,
    MAW,
    MUTED,
    PANEL,
    REALMS,
    WATER,
    WHITE,
    mix,
)

PLAQUE = 88
"""The height of a kingdom's plaque."""

COLUMNS = {
    "points": 312,
    "coins": 382,
    "ships": 478,
    "heads": 768,
    "missions": 850,
    "reef": 996,
    "cards": 1094,
}
"""Where each thing stands in a player's row."""

TITLE_SHIFTS = {"points": 0, "ships": 118, "missions": 40}
SHIP_STEP = 70


def heading(area: Area, view: View, names: list[str], words: Words) -> None:
    """Whose turn it is, and which turn."""
    y = area.height // 2
    if view.over:
        area.text(0, y, words("picture-over"), 48, GOLD, heading=True)
        area.text(area.width, y, words("game-name"), 40, MUTED, "right", heading=True)
        return
    turn = words("picture-turn", turn=view.turn + 1, total=view.total_turns)
    taken = area.text(area.width, y, turn, 40, CREAM, "right")
    area.icon(30, y, 60, tokens.head, view.mover)
    area.icon(84, y, 42, tokens.mark, view.mover)
    x = 114 + area.text(114, y, words("picture-to-move"), 42, CREAM, heading=True) + 14
    room = (area.width - taken - x - 30) // 20 * 20
    area.text(x, y, names[view.mover], 44, HIDES[view.mover].body, room=room)


def plaque(area: Area, majority: Majority, words: Words, *, over: bool = False) -> None:
    """A kingdom's name and open whirlpools; below, each player's strength and what it would score."""
    area = area.panel(0, 0, area.width, PLAQUE, REALMS[majority.kingdom].frame)
    area.icon(26, 24, 32, tokens.compass, majority.kingdom)
    area.text(50, 24, words(f"line-{majority.kingdom}"), 32, heading=True, room=area.width - 132)
    area._replace(ground=WATER).icon(area.width - 64, 23, 42, tokens.whirlpool)
    area.text(area.width - 38, 23, majority.whirlpools, 36)
    places = sorted({claim.place for claim in majority.claims} - {0})
    if not places:
        area.text(12, 65, words("picture-nobody" if over else "picture-unclaimed"), 30, MUTED)
    x = 8
    for place in places:
        claims = {seat: claim for seat, claim in enumerate(majority.claims) if claim.place == place}
        x += claim_chip(area.part(x, 45, area.width - x, 39), claims) + 4


def claim_chip(area: Area, claims: dict[int, Claim]) -> int:
    """The seats that share a place, with their tails, their strength and points. Returns the width taken."""
    signs: list[Icon] = []
    for seat, claim in claims.items():
        signs += [(tokens.mark, seat), *[(tokens.tail,)] * min(claim.tails, 1)]
    strength, marks = str(claim.dragons + claim.tails), 32 * len(signs) + 5
    prize = f"+{claim.points}" if claim.points else ""
    width = marks + 19 * len(strength) + (18 * len(prize) + 14 if prize else 0)
    chip = area.panel(0, 0, width, area.height, CREAM) if prize else area
    for number, sign in enumerate(signs):
        chip.icon(19 + 32 * number, 19, 34, *sign)
    chip.text(marks, 19, strength, 34, INK if prize else CREAM, room=60)
    if prize:
        chip.text(width - 8, 19, prize, 34, MAW, "right", room=80)
    return width


@printed
def column_titles(area: Area, titles: tuple[str, ...]) -> None:
    for (column, x), title in zip(COLUMNS.items(), titles, strict=True):
        area.text(
            x + TITLE_SHIFTS.get(column, 14),
            area.height // 2,
            title,
            26,
            MUTED,
            "centre",
            room=110 if column == "missions" else 76,
        )


def player_row(area: Area, view: View, seat: int, name: str, score: Score) -> None:
    """A player's points and public holdings."""
    player, moving = view.players[seat], seat == view.mover and not view.over
    row = area.panel(0, 0, area.width, area.height, GOLD if moving else PANEL, 10)
    if moving:
        row = row.inset(3, LIT_PANEL).part(-3, -3, area.width, area.height)
    y, size = area.height // 2, 38 if area.height < 50 else 42
    row.icon(26, y, 36, tokens.mark, seat)
    row.text(50, y - 1, name, 32 if area.height < 50 else 36, room=220)
    total(row.part(COLUMNS["points"] - 38, 3, 76, area.height - 6), seat, score.total, size)
    counts: list[tuple[int, int, Icon]] = [
        (COLUMNS["coins"], player.coins, (tokens.coin,)),
        *(
            (COLUMNS["ships"] + SHIP_STEP * n, player.ships[n], (ships.ship, colour))
            for n, colour in enumerate(SHIPS)
        ),
        (COLUMNS["heads"], player.heads, (tokens.head, seat)),
        (COLUMNS["missions"], len(player.missions), (tokens.scroll,)),
        (COLUMNS["reef"], view.reef_counts[seat], (tokens.reef,)),
    ]
    for x, count, drawing in counts:
        if count:
            row.icon(x, y, size, *drawing)
            row.text(x + size // 2, y, count, 36, room=52 if x == COLUMNS["coins"] else 30)
        else:
            row.fill(x + 6, y - 2, 12, 4, mix(PANEL, MUTED, 1 / 3))
    if player.missions:
        mission_points(row.part(COLUMNS["missions"] + 52, y - 16, 62, 32), score.missions)
    for n, cards in enumerate(view.card_sizes[seat]):
        _card_back(row.part(COLUMNS["cards"] - 22 + 40 * n, y - 16, 34, 32), cards)


def total(area: Area, seat: int, points: int, size: int) -> None:
    area = area.panel(0, 0, area.width, area.height, HIDES[seat].body, 8)
    area.text(area.width // 2, area.height // 2, points, size, INK, "centre", room=area.width - 6)


@printed
def mission_points(area: Area, points: int) -> None:
    """In the colours of a mission's prize."""
    area = area.panel(0, 0, area.width, area.height, MAW, 6)
    area.text(area.width // 2, area.height // 2, f"{points:+}", 32, WHITE, "centre", room=area.width - 6)


@printed
def _card_back(area: Area, size: int) -> None:
    area.panel(0, 0, area.width, area.height, BACKS[size].main, 6).text(17, 16, size, 32, INK, "centre")
