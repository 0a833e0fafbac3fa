from collections import Counter
from itertools import product
from math import ceil

import pytest

from bot.core.events.schedule import fewest_repeats, repeats, schedule, table_sizes

ALL = list(product(range(4, 65), range(1, 6), range(2, 6)))


def check_fair(tables, players, games):
    assert Counter(player for table in tables for player in table) == dict.fromkeys(range(players), games)
    assert all(len(set(table)) == len(table) for table in tables)
    held = Counter(place for table in tables for place in enumerate(table))
    assert max(held.values()) <= ceil(len(tables) / players)


def test_only_three_sizes_have_no_schedule():
    assert [each for each in ALL if not table_sizes(*each)] == [(6, 1, 5), (7, 1, 5), (11, 1, 5)]


def test_as_many_tables_as_possible_have_the_asked_size():
    for players, games, size in ALL:
        seats, largest = players * games, min(5, players)
        ways = [
            rest // size
            for larger in range(6 if size < largest else 1)
            for smaller in range(6 if size > 2 else 1)
            if (rest := seats - larger * (size + 1) - smaller * (size - 1)) >= 0 and not rest % size
            if size <= largest or not rest
        ]
        if sizes := table_sizes(players, games, size):
            assert (sum(sizes), sizes.count(size)) == (seats, max(ways))
            assert all(abs(each - size) <= 1 and 2 <= each <= largest for each in sizes)
        else:
            assert not ways


def test_every_size_has_equal_games_nobody_twice_at_a_table_and_the_cap_on_seats():
    """With a short search. `tests.benchmarks.schedules` checks the same of the whole one."""
    for players, games, size in ALL:
        if sizes := table_sizes(players, games, size):
            tables = schedule(players, games, sizes, swaps=50)
            assert tuple(map(len, tables)) == sizes
            check_fair(tables, players, games)
            assert repeats(tables) >= fewest_repeats(players, games, sizes)


@pytest.mark.parametrize(
    ("players", "games", "size", "least"),
    [(4, 3, 2, 0), (4, 3, 4, 18), (8, 2, 4, 2), (16, 2, 4, 0), (24, 3, 4, 0), (64, 5, 4, 0)],
)
def test_the_search_parts_those_who_need_not_meet_again(players, games, size, least):
    tables = schedule(players, games, table_sizes(players, games, size))
    check_fair(tables, players, games)
    assert repeats(tables) == least
