from fractions import Fraction

import pytest

from bot.core.events.standings import merit_of, standings
from bot.core.model import Entrant, Event, Finish, Fixture, Person, Stage, Status, Terms, Venue

LAST = Finish(4, None)


def event_with(*tables, forgotten=()):
    """Each table is its entrants with their ranks and points, or with None if it was cancelled."""
    fixtures = tuple(
        Fixture(n, tuple(table), tuple(map(Finish._make, table.values())), Status.FINISHED)
        if all(table.values())
        else Fixture(n, tuple(table), status=Status.CANCELLED)
        for n, table in enumerate(tables, 1)
    )
    entrants = tuple(Entrant(None if n in forgotten else Person(n + 1)) for n in range(4))
    return Event(1, Venue(1, 1), Terms("Cup"), None, 0, Stage.PLAYING, entrants=entrants, fixtures=fixtures)


def places(event):
    return [row.place for row in sorted(standings(event), key=lambda row: row.entrant)]


@pytest.mark.parametrize(
    ("finishes", "sixths"),
    [
        ([(1, 9), (2, 8), (3, 7), (4, 6)], [6, 4, 2, 0]),
        ([(1, 9), (1, 9), (3, 7), LAST], [5, 5, 2, 0]),
        ([(1, 9), (2, 8), LAST, LAST], [6, 4, 1, 1]),
        ([(1, 9), (2, 8), (3, 7)], [6, 3, 0]),
    ],
)
def test_a_game_gives_the_share_of_opponents_beaten(finishes, sixths):
    finishes = list(map(Finish._make, finishes))
    assert [merit_of(finishes, seat).score for seat in range(len(finishes))] == [
        Fraction(n, 6) for n in sixths
    ]


def test_wins_and_then_points_part_equal_sums():
    one, other = {0: (1, 50), 1: (2, 40), 2: (3, 10)}, {2: (1, 50), 1: (2, 49), 0: (3, 20)}
    assert places(event_with(one, other)) == [1, 3, 2, None]


def test_players_still_level_share_the_place():
    assert places(event_with({0: (1, 50), 1: (2, 25)}, {2: (1, 40), 3: (2, 20)})) == [1, 3, 1, 3]


def test_a_cancelled_table_turns_sums_into_means():
    tables = {0: (1, 50), 1: (2, 10)}, {1: (1, 50), 2: (2, 40), 3: (3, 1)}, {1: (1, 50), 3: (2, 1)}
    assert places(event_with(*tables)) == [2, 1, 3, 4]
    assert places(event_with(*tables, {0: None, 2: None})) == [1, 2, 3, 4]


def test_counting_as_last_in_every_game_earns_a_place_only_behind_somebody_who_took_part():
    nobody = {0: (2, None), 1: (2, None)}
    assert places(event_with(nobody)) == [None] * 4
    assert places(event_with(nobody, {2: (1, 9), 3: (2, 8)})) == [2, 2, 1, 4]
    assert places(event_with(nobody, {2: (1, 9), 3: (2, 8)}, forgotten=[2])) == [None, None, None, 1]


def test_a_forgotten_player_keeps_a_row_and_cannot_win():
    assert places(event_with({0: (1, 9), 1: (2, 8), 2: (3, 7), 3: (4, 6)}, forgotten=[0])) == [None, 1, 2, 3]
