"""Tunes the computer players by self-play and rewrites their weights.

    python -m tools.tuning PLAYERS... [--rounds 6] [--games 2000] [--afresh]

In each round the instinct plays itself. The evaluation is fitted to how those games went, by least-squares
temporal differences, and then the instinct is fitted to what the evaluation thinks of its options.
"""

import argparse
import gc
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

import engine.computer
from engine import STANDARD, Game, Tiebreak
from engine.actions import Step
from engine.computer import evaluation, instinct
from engine.computer.evaluation import Evaluation, banked, margin
from engine.computer.instinct import Instinct
from engine.computer.weights import KNOTS, Features, Table, Weights, blend, read_tables
from engine.dealing import HEADS, shuffle

FOLDER = Path(engine.computer.__file__).parent / "tuned"
TABLES: dict[Any, Sequence[str]] = {
    "first": evaluation.FEATURES,
    "last": evaluation.FEATURES,
    **instinct.FEATURES,
}
TRACE = 0.6
"""TD's lambda, for each turn."""
MEMORY = 0.6
"""How much the earlier rounds' games still count after each round."""
BATCH = 100
REPLAYS = 10
"""Games on each board. Surveying a board costs more than playing on it."""
WHIMS = {Step.PLAY: 0.04, Step.REEF: 0.1, Step.MISSION: 0.05, Step.DRAW: 0.15}
"""How often a step is decided at random, so that the evaluation also meets what the instinct avoids."""
LESSONS = {Step.PLAY: 0.05, Step.REEF: 0.2, Step.MISSION: 0.15, Step.DRAW: 0.03}
"""How often a step's options are tried out to teach the instinct."""
FIRST_GUESS: dict[str, dict[str, float]] = {
    Step.PLAY: {"dragon": -1, "ships": 2, "reefs": 3, "gold": 1, "toll": -1, "ready": 0.5, "neighbours": -1},
    Step.REEF: {"coins": 4, "ships": 4, "wild": 3},
    Step.MISSION: {"points": 1, "reef": 3, "ships": -1.5, "wilds": -2},
}


Tables = dict[str, Table]
Matrix = Any
"""One of numpy's, which is no part of a developer's environment."""
Played = tuple[list[list[Features]], list[list[int]], list[bool]]


def first_guess() -> Tables:
    return {
        table: {name: [FIRST_GUESS.get(table, {}).get(name, 0)] * len(KNOTS) for name in names}
        for table, names in TABLES.items()
    }


def current(players: int) -> Tables:
    """The tuned weights, with any new feature at nought."""
    tables = read_tables(players)
    return {
        table: {name: tables[table].get(name, [0] * len(KNOTS)) for name in names}
        for table, names in TABLES.items()
    }


def deals(players: int, rng: Random) -> Iterator[Game]:
    for _ in range(BATCH // REPLAYS):
        board = shuffle(STANDARD, players, rng).board
        for _ in range(REPLAYS):
            setup = shuffle(STANDARD, players, rng, fair_start=rng.random() < 0.25)._replace(board=board)
            yield Game.start(setup, Tiebreak.SEGMENTS if rng.random() < 0.25 else Tiebreak.DRAGONS)


def self_play(game: Game, weights: Weights, rng: Random, lessons: list[Game]) -> Played:
    """Plays a game. Gives each turn's features, the points along the way, and which turns had a whim."""
    judge = Evaluation(game, weights)
    player = Instinct(judge)
    features, points, whims = [], [], []
    while not game.over:
        if game.step is Step.PLAY:
            features.append(judge.features(game))
            points.append([banked(game, seat) for seat in range(len(game.players))])
            whims.append(False)
        if rng.random() < LESSONS[game.step]:
            lessons.append(game)
        if rng.random() < WHIMS[game.step]:
            action, _ = rng.choice(player.options(game))
            whims[-1] = True
        else:
            action = player.choose(game)
        game, _ = game.after(action)
    points.append([score.total for score in game.scores()])
    return features, points, whims


def knot_shares(players: int) -> Matrix:
    """For each turn and seat, how much each knot of the tables `first` and `last` counts."""
    turns = HEADS[players] * players
    shares = np.zeros((turns, players, 2, len(KNOTS)), np.float32)
    for turn in range(turns):
        for seat in range(players):
            wait = (seat - turn) % players / (players - 1)
            heads = HEADS[players] - (turn + players - 1 - seat) // players
            shares[turn, seat] = np.outer([1 - wait, wait], blend(heads))
    return shares.reshape(turns, players, -1)


def td_equations(games: list[Played], shares: Matrix) -> Matrix:
    """The matrix and right-hand side that these games add. Only differences between the seats count."""
    features, points, whims = (np.array(part, np.float32) for part in zip(*games, strict=True))
    inputs = (shares[None, :, :, :, None] * features[:, :, :, None, :]).reshape(*features.shape[:3], -1)
    inputs -= inputs.mean(axis=2, keepdims=True)
    gains = np.diff(points - points.mean(axis=2, keepdims=True), axis=1)
    traces, changes = inputs.copy(), inputs.copy()
    changes[:, :-1] -= inputs[:, 1:]
    for turn in range(inputs.shape[1]):
        if turn:
            traces[:, turn] += TRACE * traces[:, turn - 1]
        # What follows a whim says nothing about the positions before it.
        traces[:, turn] *= 1 - whims[:, turn, None, None]
    traces = traces.reshape(-1, inputs.shape[-1])
    return traces.T @ np.column_stack([changes.reshape(traces.shape), gains.ravel()])


def lesson_equations(game: Game, judge: Evaluation) -> Matrix:
    """The same for one decision: the instinct's scores should differ as the evaluation's do."""
    player = Instinct(judge)
    actions, features = zip(*player.options(game, width=12), strict=True)
    ends = [player.finish_turn(game.after(action)[0], game.turn) for action in actions]
    rows = np.column_stack([features, [margin(judge.forecast(end), game.mover) for end in ends]])
    rows -= rows.mean(axis=0)
    return rows[:, :-1].T @ rows


def over_knots(by_heads: dict[int, Matrix]) -> Matrix:
    """Joins the equations for each number of heads into those for the weights at the knots."""
    total: Matrix = 0
    for heads, equations in by_heads.items():
        shares = np.array(blend(heads))
        matrix = np.kron(np.outer(shares, shares), equations[:, :-1])
        total = total + np.column_stack([matrix, np.kron(shares, equations[:, -1])])
    return total


def solve(equations: Matrix, names: Sequence[str], ridge: float) -> list[Table]:
    """One table for each run of knots. The penalty keeps a weight small and near its neighbouring knots."""
    runs = len(equations) // len(names) // len(KNOTS)
    steps = np.diff(np.eye(len(KNOTS))[1:], axis=0)
    penalty = np.kron(np.eye(runs), np.kron(steps.T @ steps + 0.2 * np.eye(len(KNOTS)), np.eye(len(names))))
    solution = np.linalg.solve(equations[:, :-1] + ridge * penalty, equations[:, -1]).round(3) + 0.0
    return [dict(zip(names, run.T.tolist(), strict=True)) for run in solution.reshape(runs, len(KNOTS), -1)]


def tune(players: int, tables: Tables, rounds: int, games: int, seed: int) -> None:
    shares = knot_shares(players)
    equations: dict[str, Matrix] = dict.fromkeys(["position", *instinct.FEATURES], 0.0)
    for number in range(rounds):
        # No match uses a seed of this form, so none is played on a deal that tuning saw.
        rng = Random(f"tuning {seed} {players} {number}")
        equations = {name: MEMORY * old for name, old in equations.items()}
        weights, lessons = Weights(players, tables), list[Game]()
        for _ in range(games // BATCH):
            batch = [self_play(game, weights, rng, lessons) for game in deals(players, rng)]
            equations["position"] += td_equations(batch, shares).astype(float)
        tables["first"], tables["last"] = solve(equations["position"], evaluation.FEATURES, ridge=100)

        weights, taught = Weights(players, tables), {step: dict[int, Matrix]() for step in instinct.FEATURES}
        for game in lessons:
            by_heads, heads = taught[game.step], game.players[game.mover].heads
            by_heads[heads] = by_heads.get(heads, 0) + lesson_equations(game, Evaluation(game, weights))
        for step, names in instinct.FEATURES.items():
            equations[step] += over_knots(taught[step])
            (tables[step],) = solve(equations[step], names, ridge=5)
        write(players, tables)
        print(f"{players} players: round {number + 1} of {rounds} written", flush=True)


def write(players: int, tables: Tables) -> None:
    lines = [f"# Written by tools/tuning.py. Points for each feature with {list(KNOTS)} heads left."]
    for table, rows in tables.items():
        lines += ["", f"[{table}]", *(f"{name} = {row}" for name, row in rows.items())]
    (FOLDER / f"{players}-players.toml").write_text("\n".join(lines) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Tunes the computer players and rewrites their weights.")
    parser.add_argument("players", type=int, nargs="+", choices=HEADS)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--games", type=int, default=2000, help=f"in each round, at least {BATCH}")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--afresh", action="store_true", help="start from a guess, not the present weights")
    args = parser.parse_args()
    if args.games < BATCH:
        parser.error(f"--games must be at least {BATCH}")
    gc.set_threshold(100_000)
    for players in args.players:
        tune(players, first_guess() if args.afresh else current(players), args.rounds, args.games, args.seed)


if __name__ == "__main__":
    main()
