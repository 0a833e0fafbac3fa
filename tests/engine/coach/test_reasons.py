"""Each reason is checked against the games that the two moves really lead to."""

from collections import Counter
from random import Random

import pytest

from engine import Pass, Place, Step, parse_action
from engine.coach import Reason, Why, hint
from engine.coach.faults import faults
from engine.coach.merits import merits
from engine.geometry import beside
from engine.payments import can_pay
from engine.placing import Waters
from engine.scoring import majority
from tests.engine.computer.positions import duel, positions, reshuffled
from tests.engine.diagram import cards, mission, play, position

NAMES = "2-players-sharp", "2-players-mixed", "3-players-mixed", "4-players-sharp", "5-players-mixed"


class After:
    """The game after an action, or as it is, with the rivals' reef cards out of sight."""

    def __init__(self, game, action=None):
        self.seat, self.unseen = game.mover, set(game.view(game.mover).unseen.patterns)
        reefs = tuple(reef if seat == self.seat else () for seat, reef in enumerate(game.reefs))
        self.game = game._replace(reefs=reefs).after(action)[0] if action else game._replace(reefs=reefs)
        self.own, self.reef = self.game.players[self.seat], self.game.reefs[self.seat]
        self.mask = action.mask if isinstance(action, Place) else 0
        self.ships, self.gold, self.reefs, self.toll = game.board.haul(self.mask)
        self.gold += 2 * isinstance(action, Pass)
        self.rival_coins = sum(player.coins for player in self.game.players) - self.own.coins
        self.payable = [] if isinstance(action, Pass) else self._payable(game)
        self.spoiled = game.board.haul(beside(self.mask) & ~self.mask & game.waters.free)

    def _payable(self, game):
        return [each.points for each in game.missions if can_pay(each, self.own.ships, self.reef)]

    def claims(self, kingdom):
        return majority(
            kingdom, self.game.board, self.game.tiebreak, self.game.players, self.game.reefs
        ).claims

    def leads(self, kingdom):
        return [seat for seat, claim in enumerate(self.claims(kingdom)) if claim.place == 1] == [self.seat]

    def gap(self, kingdom):
        strengths = [claim.dragons + claim.tails for claim in self.claims(kingdom)]
        return abs(strengths.pop(self.seat) - max(strengths))

    def places(self, seat, shape):
        return Waters.of(self.game.board, self.game.players, seat, self.game.reefs[seat]).spots(shape)

    def reach(self, seat):
        sizes, cells = {card.size for card in self.game.hands[seat]}, 0
        for mask in (m for shape in self.unseen if shape.size in sizes for m in self.places(seat, shape)):
            cells |= mask
        return cells if self.game.players[seat].heads else 0

    @property
    def kept(self):
        (card,) = self.game.hands[self.seat]
        return card


def fault_holds(reason, before, played, better):
    why, count, instead, rival, kingdom = reason
    seat, pair = before.seat, (played, better)

    def opened():
        return before.game.board.haul(played.reach(rival) & ~before.reach(rival) & ~better.reach(rival))

    def more(measure):
        return measure(played) - measure(better)

    checks = {
        Why.FEWER_REEFS: lambda: -more(lambda a: a.reefs) == count > 0,
        Why.FEWER_SHIPS: lambda: -more(lambda a: sum(a.own.ships)) == count > 0,
        Why.FEWER_COINS: lambda: -more(lambda a: a.gold) == count > 0,
        Why.HIGHER_TOLL: lambda: more(lambda a: a.toll) == count > 0,
        Why.PAID_NEIGHBOURS: lambda: more(lambda a: a.rival_coins) == count > 0,
        Why.MISSED_MISSION: lambda: better.payable.count(count) > played.payable.count(count),
        Why.OPENED_REEFS: lambda: opened().reefs == count > 0,
        Why.OPENED_SHIPS: lambda: sum(opened().ships) == count > 0,
        Why.GAVE_UP_KINGDOM: lambda: better.leads(kingdom) and not played.leads(kingdom),
        Why.KINGDOM_POINTS: lambda: -more(lambda a: a.claims(kingdom)[seat].points) == count > 0,
        Why.RIVAL_POINTS: lambda: (
            rival != seat and more(lambda a: a.claims(kingdom)[rival].points) == count > 0
        ),
        Why.KINGDOM_RACE: lambda: (
            better.mask & kingdom.mask and not played.mask & kingdom.mask and before.gap(kingdom) <= 1
        ),
        Why.SHUT_IN: lambda: (
            [len(a.places(seat, a.kept)) for a in pair] == [count, instead] and count < instead
        ),
        Why.STIFF_CARD: lambda: (
            [len(a.kept.orientations) for a in pair] == [count, instead] and count < instead
        ),
        Why.SPOILED_LOOT: lambda: more(lambda a: a.spoiled.reefs + sum(a.spoiled.ships)) == count > 0,
        Why.PLAYED_OUT_WORSE: lambda: True,
    }
    return checks[why]()


def merit_holds(reason, before, after):
    why, count, _, _, kingdom = reason
    seat, board = before.seat, before.game.board
    rivals = set(range(len(before.game.players))) - {seat}
    checks = {
        Why.TAKES_REEFS: lambda: after.reefs == count > 0,
        Why.TAKES_SHIPS: lambda: sum(after.own.ships) - sum(before.own.ships) == count > 0,
        Why.TAKES_COINS: lambda: after.gold == count > 0,
        Why.PAYS_MISSION: lambda: after.payable.count(count) > before.payable.count(count),
        Why.TAKES_KINGDOM: lambda: after.leads(kingdom) and not before.leads(kingdom),
        Why.GAINS_POINTS: lambda: (
            after.claims(kingdom)[seat].points - before.claims(kingdom)[seat].points == count
        ),
        Why.JOINS_RACE: lambda: before.gap(kingdom) <= 1 and after.claims(kingdom) != before.claims(kingdom),
        Why.OPENS_NOTHING: lambda: (
            not any(
                after.reach(rival) & ~before.reach(rival) & (board.reefs | sum(board.ships))
                for rival in rivals
            )
        ),
        Why.NO_PLACE: lambda: not any(before.game.placements()),
        Why.SURE_POINTS: lambda: after.game.scores()[seat].total - before.game.scores()[seat].total == count,
        Why.SHIPS_FOR_LATER: lambda: count == (1 if after.reef[-1] == "wild" else len(after.reef[-1].ships)),
        Why.ONLY_CHOICE: lambda: len(before.game.legal_actions()) == 1,
        Why.SCORES_MISSION: lambda: after.own.missions[-1].points == count,
        Why.EARNS_REEF_CARD: lambda: after.game.step is Step.REEF,
        Why.MOST_MISSIONS: lambda: all(
            len(after.own.missions) > len(after.game.players[r].missions) for r in rivals
        ),
        Why.SAVES_SHIPS: lambda: after.own == before.own and after.own.heads,
        Why.CARD_FITS: lambda: len(before.places(seat, after.game.hands[seat][-1])) == count > 0,
        Why.DECK_FITS: lambda: 0 < count <= reason.instead,
        Why.PLAYS_OUT_WELL: lambda: True,
    }
    return checks[why]()


def test_every_kind_of_reason_comes_up_and_is_true():
    rng, seen = Random(0), Counter()
    for game in (game for name in NAMES for game in positions(name)):
        view, before, actions = game.view(game.mover), After(game), game.legal_actions()
        for _ in range(2):
            one, other = rng.choices(actions, k=2)
            for reason in merits(view, one):
                assert merit_holds(reason, before, After(game, one)), (game.turn, one, reason)
                seen[reason.why] += 1
            for reason in faults(view, one, other) if game.step is Step.PLAY else ():
                assert fault_holds(reason, before, After(game, one), After(game, other)), (one, other, reason)
                seen[reason.why] += 1

    assert set(Why) - set(seen) == set()


def test_opened_reefs_are_those_that_the_rival_could_not_reach_before():
    game = duel(heads=5, hands=["I3 I3", "I3 L3"], signs={"*": "C7 D6 G5 A1"})

    found = faults(game.view(0), parse_action("place G7 F7 E7"), parse_action("place I9 J9 K9"))

    assert found == (Reason(Why.OPENED_REEFS, 2, seat=1),)


def test_nothing_is_opened_to_a_rival_who_has_no_turn_left():
    game = duel(heads=1, hands=["I3 I3", "I3 L3"], signs={"*": "C7 D6"})
    game = game._replace(players=(game.players[0], game.players[1]._replace(heads=0)))

    found = faults(game.view(0), parse_action("place G7 F7 E7"), parse_action("place I9 J9 K9"))

    assert found == (Reason(Why.PLAYED_OUT_WORSE),)


def test_covering_the_last_whirlpool_loses_its_points_and_not_the_lead():
    game = duel(heads=1, hands=["I3 I3", "I3 L3"], signs={"@": "F7"})

    found = faults(game.view(0), parse_action("place G7 F7 E7"), parse_action("place G7 G6 G5"))

    assert set(found) == {Reason(Why.HIGHER_TOLL, 2), Reason(Why.KINGDOM_POINTS, 2, kingdom="nw")}


def test_fewer_ships_are_no_fault_in_the_richer_haul():
    game = duel(heads=5, hands=["I3 I3", "I3 L3"], signs={"*": "G7 F7", "r": "I9"})

    found = faults(game.view(0), parse_action("place G7 F7 E7"), parse_action("place I9 J9 K9"))

    assert Why.FEWER_SHIPS not in [reason.why for reason in found]


@pytest.mark.parametrize(("deck", "earns"), [("coins", True), ("", False)])
def test_a_mission_earns_a_reef_card_only_while_the_deck_has_one(deck, earns):
    drawing = """
        E   F   G
    7  [r] [.] [.]
    """
    game, place = position(drawing, missions=[mission("red", reef=True)], reef_deck=deck)
    game = play(game._replace(reefs=((), cards("wild"), ())), place)

    found = merits(game.view(0), parse_action("mission M red"))

    assert (Reason(Why.EARNS_REEF_CARD) in found) == earns


def test_a_blind_draw_counts_the_unseen_cards_that_fit():
    game = play(duel(heads=5, hands=["I4 O4", "I4 O4"], signs={}), "place G7 F7 E7 D7")
    threes = sum(shape.size == 3 for shape in game.view(0).unseen.patterns)

    assert merits(game.view(0), parse_action("draw 3")) == (Reason(Why.DECK_FITS, threes, threes),)


@pytest.mark.usefixtures("hasty")
def test_there_is_a_hint_at_every_step_and_it_owes_nothing_to_hidden_cards():
    games = positions("3-players-sharp")[::4]
    assert {game.step for game in games} == set(Step) - {Step.OVER}
    for game in games:
        advice = hint(game.view(game.mover))

        assert advice.action in game.legal_actions()
        assert all(merit_holds(reason, After(game), After(game, advice.action)) for reason in advice.reasons)
        assert hint(reshuffled(game, Random(1)).view(game.mover)) == advice
