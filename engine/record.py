"""The game record: a set-up and the actions that followed."""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from engine.actions import Action
from engine.board import Board
from engine.cards import Mission, ReefCard, Ship
from engine.dealing import Setup
from engine.errors import MoveError
from engine.events import Event
from engine.game import Game
from engine.notation import parse_action
from engine.scoring import Tiebreak
from engine.shapes import SIZES, Shape

FORMAT = 1


class RecordError(ValueError):
    """The file is no record, or one of its actions is illegal."""


class Record(NamedTuple):
    players: tuple[str, ...]
    tiebreak: Tiebreak
    setup: Setup
    actions: tuple[Action, ...]

    def replay(self) -> Iterator[tuple[Game, tuple[Event, ...]]]:
        """The opening position, then the position after each action with what happened."""
        game = Game.start(self.setup, self.tiebreak)
        yield game, ()
        for number, action in enumerate(self.actions, 1):
            try:
                game, events = game.after(action)
            except MoveError as error:
                raise RecordError(f"action {number} ({action}): {error}") from error
            yield game, events

    def last_position(self) -> Game:
        *_, (game, _) = self.replay()
        return game


def setup_to_json(setup: Setup) -> dict[str, Any]:
    return {
        "board": setup.board.rows,
        "patterns": {str(size): deck for size, deck in zip(SIZES, setup.patterns, strict=True)},
        "missions": [mission._asdict() for mission in setup.missions],
        "reef": setup.reef,
        "coins": setup.coins,
    }


def setup_from_json(data: Any, players: int) -> Setup:
    return Setup(
        Board.from_rows(data["board"]),
        tuple(tuple(map(Shape, data["patterns"][str(size)])) for size in SIZES),
        tuple(
            Mission(m["id"], tuple(map(Ship, m["ships"])), m["points"], m.get("reef", False))
            for m in data["missions"]
        ),
        tuple(map(ReefCard, data["reef"])),
        tuple(data.get("coins", [4] * players)),
    )


def write_record(record: Record) -> str:
    data = {
        "format": FORMAT,
        "players": record.players,
        "tiebreak": record.tiebreak,
        "setup": setup_to_json(record.setup),
        "actions": [str(action) for action in record.actions],
    }
    return json.dumps(data, indent=1, ensure_ascii=False) + "\n"


def read_record(content: bytes) -> Record:
    data = json.loads(content)
    setup = setup_from_json(data["setup"], len(data["players"]))
    actions = tuple(map(parse_action, data["actions"]))
    return Record(tuple(data["players"]), Tiebreak(data.get("tiebreak", "dragons")), setup, actions)
