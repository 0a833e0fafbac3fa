"""What one seat, or the public, may see. Pictures, messages and computer players get only this."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import add
from typing import NamedTuple

from engine import choices, scoring
from engine.actions import Action, Pass, Place, Step
from engine.board import TOLL, Board, Haul
from engine.cards import Mission, ReefCard
from engine.dealing import HEADS
from engine.events import Placed
from engine.geometry import KINGDOMS, Cell, Kingdom
from engine.holdings import Holdings, covered_by_all
from engine.payments import can_pay
from engine.placing import Waters, after_landing, landing
from engine.scoring import Majority, Score, Tiebreak
from engine.shapes import SIZES, Shape


class Unseen(NamedTuple):
    """The cards in a deck or with another player. Sorted, so as not to tell which is where."""

    patterns: tuple[Shape, ...]
    missions: tuple[Mission, ...]
    reef: tuple[ReefCard, ...]


class Preview(NamedTuple):
    """What a placement would do, as far as its player can know."""

    placed: Placed
    missions: tuple[Mission, ...]
    """The face-up missions that could then be paid."""
    before: tuple[Majority, ...]
    after: tuple[Majority, ...]


@dataclass(frozen=True)
class View:
    """Fields that Game also has mean the same here."""

    seat: int | None
    board: Board
    tiebreak: Tiebreak
    players: tuple[Holdings, ...]
    card_sizes: tuple[tuple[int, ...], ...]
    reef_counts: tuple[int, ...]
    market: tuple[Shape, ...]
    missions: tuple[Mission, ...]
    turn: int
    step: Step
    played_size: int
    reefs_due: int
    mission_due: bool
    hand: tuple[Shape, ...]
    known_reefs: tuple[tuple[ReefCard, ...], ...]
    """By seat: the viewer's own reef cards, and everyone's once the game is over."""
    offer: tuple[ReefCard, ...]
    unseen: Unseen

    @property
    def over(self) -> bool:
        return self.step is Step.OVER

    @property
    def mover(self) -> int:
        return self.turn % len(self.players)

    @property
    def to_move(self) -> bool:
        return self.seat == self.mover and not self.over

    @property
    def total_turns(self) -> int:
        return HEADS[len(self.players)] * len(self.players)

    @property
    def covered(self) -> int:
        return covered_by_all(self.players)

    @property
    def owner(self) -> int:
        """The seat whose view this is."""
        if self.seat is None:
            raise ValueError("the public has no seat")
        return self.seat

    @property
    def own(self) -> Holdings:
        return self.players[self.owner]

    @property
    def reef(self) -> tuple[ReefCard, ...]:
        return () if self.seat is None else self.known_reefs[self.seat]

    @property
    def waters(self) -> Waters:
        return Waters.of(self.board, self.players, self.owner, self.reef)

    def placements(self, through: Cell | None = None) -> Iterator[Place]:
        """Where this seat could place a dragon if its turn began now, whoever is to move."""
        hand = self.hand if self.step is Step.PLAY and self.own.heads else ()
        return choices.placements(self.waters, hand, through)

    def priced_out(self) -> bool:
        """Whether it is only the tolls that leave this seat with no placement."""
        rich = self.waters._replace(purse=TOLL * max(SIZES))
        return not any(self.placements()) and any(choices.placements(rich, self.hand))

    def legal_actions(self) -> list[Action]:
        return choices.legal_actions(self, self.hand, self.reef) if self.to_move else []

    def check(self, action: Place | Pass) -> None:
        """Raises IllegalAction unless this seat could open a turn so."""
        if isinstance(action, Pass):
            choices.check_pass(self.hand, action.shape)
        else:
            self.preview(action)

    def preview(self, place: Place) -> Preview:
        """Raises IllegalAction if this seat could not place the dragon."""
        seat = self.owner
        placed = landing(self.board, self.players, seat, self.hand, self.reef, place)
        players, _ = after_landing(self.players, self.reef, placed, self.turn)
        after = tuple(
            self._majority(before.kingdom, players) if before.kingdom.mask & place.mask else before
            for before in self._majorities
        )
        return Preview(placed, self.missions_with(placed.haul), self._majorities, after)

    def missions_with(self, haul: Haul) -> tuple[Mission, ...]:
        """The face-up missions that this seat could pay once it had the haul's ships."""
        ships = tuple(map(add, self.own.ships, haul.ships))
        return tuple(mission for mission in self.missions if can_pay(mission, ships, self.reef))

    def majorities(self) -> tuple[Majority, ...]:
        return self._majorities

    @cached_property
    def _majorities(self) -> tuple[Majority, ...]:
        return tuple(self._majority(kingdom, self.players) for kingdom in KINGDOMS)

    def _majority(self, kingdom: Kingdom, players: tuple[Holdings, ...]) -> Majority:
        return scoring.majority(kingdom, self.board, self.tiebreak, players, self.known_reefs)

    def scores(self) -> tuple[Score, ...]:
        """The standings from what this view shows: the final score once the game is over."""
        return scoring.scores(self.board, self.tiebreak, self.players, self.known_reefs)
