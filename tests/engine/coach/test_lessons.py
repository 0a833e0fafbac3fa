import pytest

from engine import Game, Record, Tiebreak
from engine.coach.lessons import LESSONS
from engine.geometry import Cell, Kingdom


def position(name):
    lesson = LESSONS[name]
    return Record(("", ""), Tiebreak.DRAGONS, lesson.setup, lesson.played).last_position()


def endings(game: Game, goal, events=()):
    """Every position in which the goal is met. No try that is let through may lead to a dead end."""
    if goal.is_met(events):
        return [game]
    onward = [game.after(action) for action in game.legal_actions() if not goal.miss(game.view(0), action)]
    assert onward
    assert all(after.turn == game.turn for after, _ in onward)
    return [end for after, more in onward for end in endings(after, goal, events + more)]


def solutions(name):
    return endings(position(name), LESSONS[name].goal)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_can_be_solved_and_missed(name):
    game = position(name)
    assert game.mover == 0
    assert 0 < len(solutions(name)) < len(list(game.placements()))


def test_what_the_lessons_say_of_their_positions_is_true():
    def in_reach(name, cell):
        return any(position(name).placements(Cell.parse(cell)))

    assert [in_reach("island", ship) for ship in ("F5", "M13", "C12")] == [True, False, False]
    assert not in_reach("rival", "E5")
    assert {end.players[1].coins for end in solutions("rival")} == {5}
    assert {end.players[0].missions[0][1:3] for end in solutions("mission")} == {(("red", "green"), 4)}
    for end in solutions("kingdom"):
        race = next(race for race in end.view(0).majorities() if race.kingdom is Kingdom("ne"))
        assert race.claims[0].points == 2 * race.whirlpools > 0
