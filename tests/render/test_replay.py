from io import BytesIO

import pytest
from PIL import Image

from render import replay_animation
from render.theme import HIDES
from tests.render.looking import EN, NAMES, PL, positions, share

VIEWS = [game.view() for game in positions("5-players-sharp") if not game.turn_start]


def test_a_replay_has_a_frame_for_each_turn_and_its_dragons_and_chart_grow(written):
    content = replay_animation(VIEWS, NAMES, PL)
    assert len(content) < 3_000_000
    assert [text for text in written if "…" in text] == []
    assert written[-10:][1::2] == ["83", "54", "53", "52", "45"]
    gif = Image.open(BytesIO(content))
    assert (gif.format, gif.n_frames) == ("GIF", 36)
    sea, chart = [], []
    for frame in (0, 12, 24, 35):
        gif.seek(frame)
        image = gif.convert("RGB")
        sea.append(share(image.crop((0, 60, 700, 730)), HIDES[0].body))
        chart.append(share(image.crop((0, 750, 440, 990)), HIDES[0].body))
    assert sea == sorted(set(sea))
    assert chart == sorted(set(chart))


def test_the_opening_alone_makes_one_frame():
    assert Image.open(BytesIO(replay_animation(VIEWS[:1], NAMES, EN))).n_frames == 1


def test_a_replay_of_nothing_is_refused():
    with pytest.raises(ValueError, match="opening position"):
        replay_animation([], NAMES, EN)
