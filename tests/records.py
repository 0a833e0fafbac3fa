"""The recorded games that many tests start from."""

from pathlib import Path

from engine import read_record

FOLDER = Path(__file__).parent / "games"
GAMES = sorted(FOLDER.glob("*.json"))


def recorded(name):
    return read_record((FOLDER / f"{name}.json").read_bytes())
