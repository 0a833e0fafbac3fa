"""Reads component sets."""

import tomllib
from importlib.resources import files

from engine.cards import Mission, ReefCard, Ship
from engine.dealing import ComponentSet
from engine.shapes import Shape


class SetError(ValueError):
    """The file is no usable set."""


def read_set(content: bytes) -> ComponentSet:
    data = tomllib.loads(content.decode())
    return ComponentSet(
        data["name"],
        tuple(tuple(tuple(side.split()) for side in board["sides"]) for board in data["boards"]),
        tuple(Ship(name) for name, count in data["ships"].items() for _ in range(count)),
        tuple(Shape(name) for name, count in data["patterns"].items() for _ in range(count)),
        tuple(
            Mission(m["id"], tuple(map(Ship, m["ships"])), m["points"], m.get("reef", False))
            for m in data["missions"]
        ),
        tuple(ReefCard(name) for name, count in data["reef"].items() for _ in range(count)),
    )


STANDARD = read_set(files("engine").joinpath("standard-set.toml").read_bytes())
