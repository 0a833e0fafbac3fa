import pytest

from bot.text.catalogues import Words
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


@pytest.fixture(autouse=True)
def _no_caption_is_missing(monkeypatch):
    """A picture leaves out a caption that its caller lacks. Our own catalogues must lack none."""
    own, lacking = Words.__call__, []

    def noting(words, key, /, **facts):
        try:
            return own(words, key, **facts)
        except LookupError:
            lacking.append(key)
            raise

    monkeypatch.setattr(Words, "__call__", noting)
    yield
    assert not lacking
