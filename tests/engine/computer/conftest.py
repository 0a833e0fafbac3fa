import pytest

from engine.computer import EFFORTS, Level


@pytest.fixture
def hasty(monkeypatch):
    """The same searches on a small budget, so that a test can afford many decisions."""
    for level in Level.NORMAL, Level.HARD:
        efforts = {
            step: effort._replace(candidates=3, finalists=2, work=1)
            for step, effort in EFFORTS[level].items()
        }
        monkeypatch.setitem(EFFORTS, level, efforts)
