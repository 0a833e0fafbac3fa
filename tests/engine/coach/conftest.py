import pytest

from engine.coach import judging
from tests.engine.computer.conftest import hasty as hasty


@pytest.fixture
def cursory(monkeypatch):
    """The same review on a small budget, so that a test can afford whole games."""
    monkeypatch.setattr(judging, "SEARCH", judging.SEARCH._replace(candidates=2, finalists=1, glances=1))
    monkeypatch.setattr(judging, "DUEL_WORK", 1)
