import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

from render import Name, board_picture
from render.lettering import _font, _line, lettering, shown_names
from render.theme import CREAM, PANEL
from tests.render.looking import EN, PL, differ, opened, position


@pytest.mark.parametrize(
    ("nickname", "shown"),
    [
        ("Łucja Żółć", "Łucja Żółć"),
        ("Z\u0307o\u0301łc\u0301", "Żółć"),
        ("Дмитро", "Дмитро"),
        ("@everyone **x**", "@everyone **x**"),
        ("?!", "?!"),
        ("𝓐𝓭𝓪", "Ada"),
        ("🐉 Ada 👩\u200d🚀", "Ada"),
        ("A\nda\x00\u202e", "A da"),
        ("Z\u0338\u0322\u031ba\u0336\u035al\u0335go", "Zalgo"),
        ("李明", "username"),
        ("Mr 李", "username"),
        ("محمد", "username"),
        ("दिनेश", "username"),
        ("(🐉)", "username"),
        ("\u3164", "username"),
        ("\u200b ", "username"),
        ("", "username"),
    ],
)
def test_a_nickname_is_shown_as_far_as_the_font_can_draw_it(nickname, shown):
    assert shown_names([Name(nickname, "username")], EN) == [shown]


def test_a_player_with_no_drawable_name_is_called_by_their_colour():
    assert shown_names([Name(""), Name("李明", "明")], PL) == ["Pomarańczowy", "Zielony"]


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(st.characters(), max_size=120))
def test_any_name_can_be_drawn_within_its_room(nickname):
    (shown,) = shown_names([Name(nickname)], EN)
    assert shown
    assert lettering(shown, 32, CREAM, PANEL, 260, False).sprite.pixels.width <= 270


def test_a_long_name_is_cut_before_it_reaches_the_holdings(written):
    view = position("2-players-sharp", 0).view()
    short, long = (opened(board_picture(view, [Name("Ada"), Name(name)], EN)) for name in ("W", "W" * 200))
    assert any(text.startswith("WWW") and text.endswith("…") for text in written)
    assert differ(short, long)
    assert not differ(short.crop((338, 0, 1200, 1500)), long.crop((338, 0, 1200, 1500)))


@pytest.mark.parametrize("text", ["Łucja Żółć", "AVATAR fjord", "Дмитро (j)", "7"])
@pytest.mark.parametrize("width", [None, 90, 63])
def test_a_line_set_letter_by_letter_is_the_one_that_pillow_draws_whole(text, width):
    font = _font(36, width)
    line, _ = _line(text, font)
    whole = Image.new("L", (400, 100))
    ImageDraw.Draw(whole).text((20, 60), text, 255, font, anchor="ls")
    assert line.crop(line.getbbox()).tobytes() == whole.crop(whole.getbbox()).tobytes()


@pytest.mark.parametrize("name", ["Computer (normal)", "Komputer (trudny)"])
def test_a_computers_name_is_whole_in_its_row(written, name):
    board_picture(position("2-players-sharp", 0).view(), [Name("Ada"), Name(name)], EN)
    assert name in written
