"""Fits the chance of winning to how games ended, and prints DOUBTS for engine/coach/odds.py.

    python -m tools.odds [--games 500]

Run it after tuning. The instinct stands in for normal, which takes forty times as long.
"""

import argparse
from collections.abc import Sequence
from math import log
from random import Random

from engine import STANDARD, Game
from engine.coach.odds import Doubt, chances_in, rounds_left, shares
from engine.computer import Level, decide
from engine.computer.evaluation import Evaluation
from engine.computer.instinct import Instinct
from engine.computer.weights import tuned
from engine.dealing import HEADS

Sample = tuple[Sequence[float], float, Sequence[float]]


def table(players: int, kinds: list[Level | None], rng: Random) -> list[Level | None]:
    """Half of all tables are of equals, and at the rest each seat's strength is drawn by itself."""
    return [rng.choice(kinds)] * players if rng.random() < 0.5 else rng.choices(kinds, k=players)


def self_play(players: int, rng: Random) -> list[Sample]:
    """For each turn: the forecast before it, the rounds left, and each seat's share of the win."""
    game = Game.deal(STANDARD, players, rng, fair_start=rng.random() < 0.25)
    evaluation = Evaluation(game, tuned(players))
    instinct, levels = Instinct(evaluation), table(players, [Level.EASY, Level.CASUAL, None], rng)
    seen = []
    while not game.over:
        if not game.turn_start:
            seen.append((evaluation.forecast(game), rounds_left(game)))
        level = levels[game.mover]
        game, _ = game.after(decide(game.view(game.mover), level, rng) if level else instinct.choose(game))
    wins = chances_in(game, ())
    return [(*position, wins) for position in seen]


def surprise(samples: list[Sample], doubt: Doubt) -> float:
    return -sum(
        won * log(max(chance, 1e-9))
        for scores, rounds, wins in samples
        for chance, won in zip(shares(scores, rounds, doubt), wins, strict=True)
        if won
    )


def _plausible(doubt: Doubt) -> bool:
    """If the favourites of a few games lose, more doubt is always likelier, and the walk has no end."""
    return all(0 < part < 100 for part in doubt)


def fit(samples: list[Sample]) -> Doubt:
    """The likeliest doubt, by walking downhill in ever smaller steps."""
    doubt, least = (2.0, 2.0), surprise(samples, (2.0, 2.0))
    for step in 1.6, 0.4, 0.1:
        while True:
            moves = (step, 0), (-step, 0), (0, step), (0, -step), (step, -step / 2), (-step, step / 2)
            near = [(round(doubt[0] + a, 2), round(doubt[1] + b, 2)) for a, b in moves]
            cost, best = min((surprise(samples, other), other) for other in near if _plausible(other))
            if cost >= least:
                break
            doubt, least = best, cost
    return doubt


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits the chance of winning.")
    parser.add_argument("--games", type=int, default=500, help="for each number of players")
    args = parser.parse_args()
    if args.games < 1:
        parser.error("--games must be at least 1")
    doubts = {}
    for players in HEADS:
        # No match or benchmark uses a seed of this form.
        rngs = (Random(f"tuning odds {players} {number}") for number in range(args.games))
        doubts[players] = fit([sample for rng in rngs for sample in self_play(players, rng)])
    print("DOUBTS =", doubts)


if __name__ == "__main__":
    main()
