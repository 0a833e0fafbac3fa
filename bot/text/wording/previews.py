"""What a placement would do."""

from collections.abc import Sequence

from bot.text.catalogues import Words
from bot.text.wording.things import haul_parts, mission_text
from bot.text.wording.turns import neighbours_paid
from engine.scoring import Majority
from engine.view import Preview


def preview_lines(words: Words, preview: Preview, names: Sequence[str]) -> list[str]:
    placed = preview.placed
    lines = [words("preview-gains", gains=", ".join(haul_parts(words, placed.haul)) or words("nothing"))]
    if placed.haul.toll:
        lines.append("💸 " + words("event-toll", count=placed.haul.toll, cashed=placed.cashed))
    if paid := neighbours_paid(placed, names):
        lines.append("🤝 " + words("event-neighbours", paid=paid))
    lines += [words("preview-mission", mission=mission_text(words, mission)) for mission in preview.missions]
    for before, after in zip(preview.before, preview.after, strict=True):
        if before != after:
            lines.append("👑 " + _kingdom_change(words, before, after, placed.seat, names))
    return lines


def _kingdom_change(words: Words, before: Majority, after: Majority, seat: int, names: Sequence[str]) -> str:
    old, new = before.claims[seat].place, after.claims[seat].place
    changes = [now.points - then.points for then, now in zip(before.claims, after.claims, strict=True)]
    text = words(
        "preview-kingdom-same" if old == new else "preview-kingdom",
        kingdom=words(f"kingdom-{after.kingdom}"),
        old=words("place", place=old),
        new=words("place", place=new),
        points=signed(changes[seat]),
        change=changes[seat],
    )
    others = [
        f"{names[other]} {signed(change)}" for other, change in enumerate(changes) if change and other != seat
    ]
    return f"{text} ({', '.join(others)})" if others else text


def kingdom_gain(preview: Preview) -> int:
    seat = preview.placed.seat
    return sum(m.claims[seat].points for m in preview.after) - sum(
        m.claims[seat].points for m in preview.before
    )


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
