"""Every schedule that an event can have: `python -m tests.benchmarks.schedules`."""

import time
from collections import Counter
from itertools import combinations

from bot.core.events.schedule import fewest_repeats, repeats, schedule, table_sizes
from tests.core.events.test_schedule import ALL, check_fair


def main() -> None:
    above, slowest, worst, needless = Counter(), 0.0, [], 0
    for players, games, size in ALL:
        if sizes := table_sizes(players, games, size):
            began = time.process_time()
            tables = schedule(players, games, sizes)
            slowest = max(slowest, time.process_time() - began)
            check_fair(tables, players, games)
            found, floor = repeats(tables), fewest_repeats(players, games, sizes)
            above[found - floor] += 1
            worst.append((found - floor, floor, players, games, size))
            met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
            needless += not floor and max(met.values()) > 2
    print(f"{above.total()} schedules, the slowest in {slowest:.2f} s of processor time")
    print("repeats above the bound: schedules", dict(sorted(above.items())))
    print("furthest (above, bound, players, games, table):", sorted(worst)[-5:])
    print("with a bound of 0, and two players who meet three times:", needless)


if __name__ == "__main__":
    main()
