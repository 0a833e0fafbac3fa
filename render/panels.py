"""What stands around the board: the heading, the kingdoms' plaques and the players' rows."""

from engine import View
from engine.cards import SHIPS
from engine.scoring import Claim, Majority
from render.art import ships, tokens
from render.canvas import Area, Icon
from render.lettering import Words
from render.theme import BACKS, CREAM, GOLD, HIDES, INK, LIT_PANEL, MAW, MUTED, PANEL, REALMS, WATER, mix

PLAQUE = 88
"""The height of a kingdom's plaque."""

COLUMNS = {"coins": 340, "ships": 436, "heads": 770, "missions": 866, "reef": 958, "cards": 1066}
"""Where each thing stands in a player's row."""

SHIP_STEP = 80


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


def plaque(area: Area, majority: Majority, words: Words) -> None:
    """A kingdom's name and open whirlpools; below, each player's strength and what it would score."""
    area = area.panel(0, 0, area.width, PLAQUE, REALMS[majority.kingdom].frame)
    area.icon(26, 24, 32, tokens.compass, majority.kingdom)
    area.text(50, 24, words(f"line-{majority.kingdom}"), 32, heading=True, room=area.width - 132)
    area._replace(ground=WATER).icon(area.width - 64, 23, 42, tokens.whirlpool)
    area.text(area.width - 38, 23, majority.whirlpools, 36)
    places = sorted({claim.place for claim in majority.claims} - {0})
    if not places:
        area.text(12, 65, words("picture-unclaimed"), 30, MUTED)
    x = 8
    for place in places:
        seats = [seat for seat, claim in enumerate(majority.claims) if claim.place == place]
        x += claim_chip(area.part(x, 45, area.width - x, 39), seats, majority.claims[seats[0]]) + 4


def claim_chip(area: Area, seats: list[int], claim: Claim) -> int:
    """The players who share a place, their strength and their points. Returns the width taken."""
    strength, marks = str(claim.dragons + claim.tails), 32 * len(seats) + 5
    prize = f"+{claim.points}" if claim.points else ""
    width = marks + 19 * len(strength) + (18 * len(prize) + 14 if prize else 0)
    chip = area.panel(0, 0, width, area.height, CREAM) if prize else area
    for number, seat in enumerate(seats):
        chip.icon(19 + 32 * number, 19, 34, tokens.mark, seat)
    chip.text(marks, 19, strength, 34, INK if prize else CREAM, room=60)
    if prize:
        chip.text(width - 8, 19, prize, 34, MAW, "right", room=80)
    return width


def column_titles(area: Area, words: Words) -> None:
    for column, x in COLUMNS.items():
        middle = x + (SHIP_STEP * 3 // 2 + 14 if column == "ships" else 14)
        area.text(middle, area.height // 2, words(f"picture-{column}"), 26, MUTED, "centre", room=92)


def player_row(area: Area, view: View, seat: int, name: str) -> None:
    """A player's public holdings."""
    player, moving = view.players[seat], seat == view.mover and not view.over
    row = area.panel(0, 0, area.width, area.height, GOLD if moving else PANEL, 10)
    if moving:
        row = row.inset(3, LIT_PANEL).part(-3, -3, area.width, area.height)
    y, size = area.height // 2, 38 if area.height < 50 else 44
    row.icon(26, y, 36, tokens.mark, seat)
    row.text(52, y - 1, name, 32 if area.height < 50 else 36, room=260)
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
            row.text(x + size // 2 + 2, y, count, 36, room=54 if x == COLUMNS["coins"] else 38)
        else:
            row.fill(x + 6, y - 2, 12, 4, mix(PANEL, MUTED, 1 / 3))
    for n, cards in enumerate(view.card_sizes[seat]):
        back = row.panel(COLUMNS["cards"] - 24 + 40 * n, y - 16, 34, 32, BACKS[cards].main, 6)
        back.text(17, 16, cards, 32, INK, "centre")
