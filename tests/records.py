"""The recorded games that many tests start from."""

import json
from pathlib import Path

from engine import read_record
from engine.record import setup_to_json

FOLDER = Path(__file__).parent / "games"
GAMES = sorted(FOLDER.glob("*.json"))


def recorded(name):
    return read_record((FOLDER / f"{name}.json").read_bytes())


def deal_of(record):
    return json.dumps(setup_to_json(record.setup))
