"""A program brings its own words, and knows only the keys of the release that it was written for."""

from engine import STANDARD
from render import board_picture, legend_picture, replay_animation, score_picture, set_picture
from tests.render.looking import EN, NAMES, opened, positions

NEWER = ("picture-after", "picture-co", "picture-legend-ghost", "picture-points", "picture-re", "seat-")


def older_words(key, /, **facts):
    if key.startswith(NEWER):
        raise KeyError(key)
    return EN(key, **facts)


def test_a_caption_that_the_caller_has_no_words_for_is_left_out(written):
    first, *_, last = games = positions("5-players-sharp")
    view = first.view(0)
    for draw in (
        lambda words: board_picture(view, NAMES, words, ghost=next(view.placements())),
        lambda words: board_picture(last.view(), NAMES, words),
        lambda words: score_picture(last.view(), NAMES, words),
        lambda words: replay_animation([game.view() for game in games[-6:]], NAMES, words),
        lambda words: set_picture(STANDARD, words),
        legend_picture,
    ):
        size = opened(draw(EN)).size  # Parts without words are drawn only this once.
        written.clear()
        draw(lambda key, **facts: "" if key.startswith(NEWER) else EN(key, **facts))
        expected = list(written)
        written.clear()
        assert opened(draw(older_words)).size == size
        assert written == expected
