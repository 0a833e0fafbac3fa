"""The decisions that a player can make. `str(action)` is the action as a record writes it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import ClassVar

from engine.cards import ReefCard, Ship
from engine.errors import RepeatedCell
from engine.geometry import Cell, cells_of, first_cell, mask_of
from engine.shapes import Shape, head_to_tail

Payment = tuple[Ship | ReefCard, ...]


class Step(StrEnum):
    PLAY = "play"
    REEF = "reef"
    MISSION = "mission"
    DRAW = "draw"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Place:
    """Two placements on the same cells are equal, wherever the head is."""

    step: ClassVar[Step] = Step.PLAY
    mask: int
    order: tuple[Cell, ...] = field(default=(), compare=False)
    """The cells, head first. Left empty, they are in reading order."""

    @classmethod
    def on(cls, cells: Iterable[Cell]) -> Place:
        order = tuple(cells)
        for cell in order:
            if order.count(cell) > 1:
                raise RepeatedCell(cell)
        return cls(mask_of(order), order)

    @classmethod
    def traced(cls, mask: int) -> Place:
        """The placement with its head on an end of the shape."""
        return cls(mask, head_to_tail(mask))

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.order or tuple(cells_of(self.mask))

    @property
    def head(self) -> Cell:
        return self.order[0] if self.order else first_cell(self.mask)

    def __str__(self) -> str:
        return " ".join(["place", *map(str, self.cells)])


@dataclass(frozen=True, slots=True)
class Pass:
    step: ClassVar[Step] = Step.PLAY
    shape: Shape

    def __str__(self) -> str:
        return f"pass {self.shape}"


@dataclass(frozen=True, slots=True)
class Keep:
    step: ClassVar[Step] = Step.REEF
    card: ReefCard

    def __str__(self) -> str:
        return f"keep {self.card}"


@dataclass(frozen=True, slots=True)
class Complete:
    step: ClassVar[Step] = Step.MISSION
    mission: str
    payment: Payment

    def __post_init__(self) -> None:
        object.__setattr__(self, "payment", tuple(sorted(self.payment)))

    def __str__(self) -> str:
        return " ".join(["mission", self.mission, *self.payment])


@dataclass(frozen=True, slots=True)
class Skip:
    step: ClassVar[Step] = Step.MISSION

    def __str__(self) -> str:
        return "skip"


@dataclass(frozen=True, slots=True)
class Draw:
    step: ClassVar[Step] = Step.DRAW
    source: Shape | int
    """A face-up card, or the size whose deck is drawn from."""

    @property
    def size(self) -> int:
        return self.source if isinstance(self.source, int) else self.source.size

    def __str__(self) -> str:
        return f"draw {self.source}"


Action = Place | Pass | Keep | Complete | Skip | Draw
