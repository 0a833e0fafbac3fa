import asyncio
import logging
from importlib.resources import files

import pytest

from tests.flows.club import open_club


@pytest.fixture
async def club(tmp_path, monkeypatch, caplog):
    opened, finished = asyncio.Future(), asyncio.Event()

    # simcord must be entered and left by one task, and a fixture's two halves run in two.
    async def keep_open():
        async with open_club(tmp_path, monkeypatch) as club:
            opened.set_result(club)
            await finished.wait()

    keeper = asyncio.create_task(keep_open())
    await asyncio.wait([opened, keeper], return_when=asyncio.FIRST_COMPLETED)
    club = opened.result() if opened.done() else keeper.result()
    yield club
    finished.set()
    await keeper
    # The bot answers and logs its own errors, so simcord never sees them.
    errors = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bool(errors) == club.errors_expected, errors


@pytest.fixture
def standard_set():
    return files("engine").joinpath("standard-set.toml").read_text()
