from collections import Counter
from itertools import chain
from random import Random

import pytest

from engine import STANDARD, Cell, IllegalAction, parse_action
from engine.actions import Complete, Draw, Keep, Pass, Place, Skip, Step
from engine.cards import SHIPS, ReefCard, ships_of
from engine.events import Completed, Placed
from engine.geometry import SEA, cells_of
from engine.holdings import covered_by_all
from engine.shapes import SIZES, Shape
from tests.engine.playouts import random_game

SEEDS = range(12)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_game_ends_after_one_turn_for_each_head(seed):
    steps, last = random_game(seed)
    assert last.turn == sum(player.heads for player in steps[0][0].players)
    assert {player.heads for player in last.players} == {0}


@pytest.mark.parametrize("seed", SEEDS)
def test_cards_and_ships_are_conserved(seed):
    steps, last = random_game(seed)
    spent = []
    for game, _, events in [*steps, (last, None, ())]:
        afloat = ships_of(game.board.haul(SEA & ~covered_by_all(game.players)).ships)
        held = chain(*(ships_of(player.ships) for player in game.players), *game.reefs)
        done = chain(*(player.missions for player in game.players))
        assert Counter(chain(afloat, held, game.reef_deck, spent)) == Counter(STANDARD.ships + STANDARD.reef)
        assert Counter(chain(game.market, *game.hands, *game.decks)) == Counter(STANDARD.patterns)
        assert Counter(chain(game.missions, game.mission_deck, done)) == Counter(STANDARD.missions)
        assert min(min(player.coins, *player.ships) for player in game.players) >= 0
        for event in events:
            spent += event.payment if isinstance(event, Completed) else ()
            spent += [ReefCard.COINS] * event.cashed if isinstance(event, Placed) else ()


def test_the_random_games_reach_every_kind_of_action():
    kinds = {type(action) for seed in SEEDS for _, action, _ in random_game(seed)[0]}
    assert kinds == {Place, Pass, Keep, Complete, Skip, Draw}


def candidates(game, rng):
    """Legal actions, near misses, and every action that has no variety to it."""
    legal = game.legal_actions()
    yield from rng.sample(legal, min(len(legal), 10))
    yield from (Skip(), *map(Pass, Shape), *map(Keep, ReefCard), *map(Draw, (*Shape, *SIZES)))
    for _ in range(60 if game.step is Step.PLAY else 1):
        shape = rng.choice([*game.hands[game.mover], *game.hands[game.mover], rng.choice(list(Shape))])
        mask = rng.choice(shape.orientations).mask << Cell.at(rng.randrange(15), rng.randrange(15))
        if mask & SEA == mask:
            yield Place(mask)
    owned = [*ships_of(game.players[game.mover].ships), *game.reefs[game.mover], rng.choice(SHIPS)]
    for _ in range(60 if game.step is Step.MISSION else 1):
        mission = rng.choice(game.missions + game.mission_deck[:1])
        yield Complete(mission.id, tuple(rng.sample(owned, rng.randint(0, min(6, len(owned))))))


def in_any_order(action, rng):
    words = str(action).split()
    fixed = 1 if isinstance(action, Place) else 2
    return parse_action(" ".join(words[:fixed] + rng.sample(words[fixed:], len(words[fixed:]))))


def accepts(game, action):
    try:
        game.after(action)
    except IllegalAction:
        return False
    return True


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_an_action_in_any_order_is_accepted_exactly_when_it_is_listed(seed):
    rng = Random(seed)
    for game, _, _ in random_game(seed)[0]:
        listed = set(game.legal_actions())
        assert len(listed) == len(game.legal_actions())
        for action in candidates(game, rng):
            assert accepts(game, in_any_order(action, rng)) == (action in listed), action


def test_the_placements_listed_are_those_that_trying_every_cell_finds():
    for game, _, _ in [step for step in random_game(1)[0] if step[0].step is Step.PLAY][::5]:
        ways = [way.mask for shape in game.hands[game.mover] for way in shape.orientations]
        tried = {Place(way << cell) for way in ways for cell in cells_of(SEA) if way << cell & ~SEA == 0}
        assert set(game.placements()) == {place for place in tried if accepts(game, place)}


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_the_movers_view_lists_and_previews_what_the_game_then_does(seed):
    for game, action, events in random_game(seed)[0]:
        view = game.view(game.mover)
        assert view.legal_actions() == game.legal_actions()
        if isinstance(action, Place):
            assert (view.preview(action).placed,) == events
