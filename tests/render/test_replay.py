from io import BytesIO

import pytest
from PIL import Image

from render import board_picture, replay, replay_animation
from render.theme import HIDES
from tests.render.looking import EN, NAMES, PL, positions, share

VIEWS = [game.view() for game in positions("5-players-sharp") if not game.turn_start]


def test_a_replay_has_a_frame_for_each_turn_and_its_dragons_and_chart_grow(written):
    content = replay_animation(VIEWS, NAMES, PL)
    assert len(content) <= 500_000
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


def test_frames_laid_over_each_other_give_the_pictures_that_were_drawn():
    gif = Image.open(BytesIO(replay_animation(VIEWS[:12], NAMES, EN)))
    for number, drawn in enumerate(replay._frames(VIEWS[:12], [name.display for name in NAMES], EN)):
        gif.seek(number)
        assert gif.convert("RGB").tobytes() == drawn.convert("RGB").tobytes()


def test_a_frame_counts_the_turns_that_are_over(written):
    replay_animation(VIEWS[11:13], NAMES, EN)
    board_picture(VIEWS[12], NAMES, EN)
    assert [text for text in written if " of 35" in text] == [
        "After turn 11 of 35",
        "After turn 12 of 35",
        "Turn 13 of 35",
    ]


def test_the_opening_alone_makes_one_frame():
    assert Image.open(BytesIO(replay_animation(VIEWS[:1], NAMES, EN))).n_frames == 1


def test_a_replay_of_nothing_is_refused():
    with pytest.raises(ValueError, match="opening position"):
        replay_animation([], NAMES, EN)
