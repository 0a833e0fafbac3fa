"""The coach's hints and reviews. Nothing here says "you", so it reads the same for any seat."""

from collections.abc import Sequence

from bot.text.catalogues import Words
from bot.text.wording.things import cells_text, mission_text, payment_text, reef_name, shape_name
from engine import Action, Complete, Draw, Keep, Pass, Place, Skip, View
from engine.coach import Hint, Reason, Verdict, best_move, turning_points
from engine.shapes import Shape

Chances = Sequence[Sequence[float]]


def hint_text(words: Words, hint: Hint, view: View, names: Sequence[str]) -> str:
    return f"{_advice(words, hint.action, view)} {reasons_text(words, hint.reasons, names)}"


def seat_paragraphs(
    words: Words, verdicts: Sequence[Verdict], seat: int, names: Sequence[str], chances: Chances
) -> list[str]:
    """A seat's whole review: how it went, each turning point, and the best move."""
    best = best_move(verdicts, seat, chances)
    shown = [*turning_points(verdicts, seat), *([best] if best else [])]
    return [summary_text(words, verdicts, seat), *(verdict_text(words, v, names, chances) for v in shown)]


def summary_text(words: Words, verdicts: Sequence[Verdict], seat: int) -> str:
    own = [verdict for verdict in verdicts if verdict.seat == seat]
    if points := turning_points(own, seat):
        return words("coach-turning-points", count=len(points))
    if any(verdict.mistake for verdict in own):
        return words("coach-no-turning-point")
    return words("coach-no-mistake") if own else words("coach-no-move")


def verdict_text(words: Words, verdict: Verdict, names: Sequence[str], chances: Chances) -> str:
    """A mistake, or else the best move. Where the chart goes the other way, it says how that can be."""
    text = (_mistake if verdict.mistake else _best_move)(words, verdict, names)
    before, after = map(percent, verdict.course(chances))
    if after > before if verdict.mistake else after < before:
        return f"{text}\n{words('coach-chance-rose' if verdict.mistake else 'coach-chance-fell')}"
    return text


def _mistake(words: Words, verdict: Verdict, names: Sequence[str]) -> str:
    """Three lines: the move and its cost, why, and a better one."""
    played, better = move_text(words, verdict.played), move_text(words, verdict.best)
    return "\n".join(
        [
            words("coach-mistake", turn=verdict.turn + 1, move=played, count=round(verdict.loss)),
            reasons_text(words, verdict.reasons, names),
            words("coach-better", move=better),
        ]
    )


def _best_move(words: Words, verdict: Verdict, names: Sequence[str]) -> str:
    heading = words("coach-best-move", turn=verdict.turn + 1, move=move_text(words, verdict.played))
    return f"{heading}\n{reasons_text(words, verdict.reasons, names)}"


def chances_text(words: Words, chances: Sequence[float], names: Sequence[str]) -> str:
    parts = [
        words("coach-chance", name=name, percent=percent(chance))
        for name, chance in zip(names, chances, strict=True)
    ]
    return words("coach-chances", chances=", ".join(parts))


def percent(chance: float) -> int:
    """Only a certainty is 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))


def move_text(words: Words, move: Place | Pass) -> str:
    if isinstance(move, Pass):
        return words("coach-move-pass", card=shape_name(words, move.shape))
    return words("coach-move-place", cells=cells_text(move.cells))


def reasons_text(words: Words, reasons: Sequence[Reason], names: Sequence[str]) -> str:
    return " ".join(
        words(
            f"why-{why}",
            count=amount,
            instead=instead,
            name="" if seat is None else names[seat],
            kingdom=words(f"coach-in-{kingdom}") if kingdom else "",
        )
        for why, amount, instead, seat, kingdom in reasons
    )


def _advice(words: Words, action: Action, view: View) -> str:
    match action:
        case Place():
            return words("coach-hint-place", cells=cells_text(action.cells))
        case Pass():
            return words("coach-hint-pass", card=shape_name(words, action.shape))
        case Keep():
            return words("coach-hint-keep", card=reef_name(words, action.card))
        case Complete():
            mission = next(mission for mission in view.missions if mission.id == action.mission)
            payment = payment_text(words, action.payment)
            return words("coach-hint-mission", mission=mission_text(words, mission), payment=payment)
        case Skip():
            return words("coach-hint-skip")
        case Draw():
            if isinstance(action.source, Shape):
                return words("coach-hint-draw-card", card=shape_name(words, action.source))
            return words("coach-hint-draw", size=action.size)
