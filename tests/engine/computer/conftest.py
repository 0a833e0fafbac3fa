import pytest

from engine.computer import efforts


@pytest.fixture
def hasty(monkeypatch):
    """The same searches on a small budget, so that a test can afford many decisions."""
    for table in efforts.NORMAL, efforts.HARD_DUEL, efforts.HARD_CROWD:
        for step, effort in table.items():
            monkeypatch.setitem(table, step, effort._replace(candidates=3, finalists=2, work=1, glances=2))
