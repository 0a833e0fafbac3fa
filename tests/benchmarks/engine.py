"""How fast the engine lists placements, against the plain oracle, and plays whole games. In CPU time.

python -m tests.benchmarks.engine
"""

import sys
from random import Random
from time import process_time

from engine import STANDARD, Game, placing
from engine.actions import Step
from engine.dealing import HEADS
from tests.engine import oracle

TARGET = 50
REPEATS = 5


def random_game(players, seed):
    """Each position of a game in which every legal action is listed, and one is picked at random."""
    rng = Random(seed)
    game = Game.deal(STANDARD, players, rng)
    while not game.over:
        yield game
        game, _ = game.after(rng.choice(game.legal_actions()))


def seconds_each(job, items):
    start = process_time()
    for item in items:
        job(item)
    return (process_time() - start) / len(items)


def listed(game):
    return list(game.placements())


def all_listed(games):
    """Each pass meets every board for the first time, so what the engine keeps about one is paid for."""
    placing._ways.cache_clear()
    for game in games:
        listed(game)


def main():
    games = [game for players in HEADS for seed in range(5) for game in random_game(players, seed)]
    turns = [game for game in games if game.step is Step.PLAY]
    # They take turns and the best run of each counts, as other work on the machine can only slow one down.
    runs = [
        (seconds_each(oracle.placements, turns), seconds_each(all_listed, [turns] * 50) / len(turns))
        for _ in range(REPEATS)
    ]
    plain, bitboards = map(min, zip(*runs, strict=True))
    mean = sum(len(listed(game)) for game in turns) / len(turns)
    print(f"Listing the placements of a hand ({len(turns)} positions, {mean:.0f} placements on average)")
    print(f"  oracle  {plain * 1e6:6.1f} us")
    print(f"  engine  {bitboards * 1e6:6.1f} us, {plain / bitboards:.0f} times faster")
    print("Whole random games, with the deal")
    for players in HEADS:
        each = min(
            seconds_each(list, [random_game(players, seed) for seed in range(50)]) for _ in range(REPEATS)
        )
        print(f"  {players} players  {1 / each:4.0f} a second")
    if plain / bitboards < TARGET:
        sys.exit(f"Listing placements should be at least {TARGET} times faster than the oracle.")


if __name__ == "__main__":
    main()
