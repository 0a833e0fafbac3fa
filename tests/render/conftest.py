import pytest

from render import canvas
from render.lettering import fitted, lettering


@pytest.fixture
def written(monkeypatch):
    """Every text that is drawn during the test, as it appears once fitted."""
    texts = []

    def noting(text, size, colour, ground, room, heading):
        texts.append(fitted(text, size, room, heading)[0])
        return lettering(text, size, colour, ground, room, heading)

    monkeypatch.setattr(canvas, "lettering", noting)
    monkeypatch.setattr(canvas, "plate", canvas.plate.__wrapped__)  # A card that is copied writes nothing.
    return texts
