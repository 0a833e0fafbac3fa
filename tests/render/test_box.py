from engine import STANDARD
from render import set_picture
from tests.render.looking import EN, opened


def test_every_side_of_every_board_is_drawn_under_its_number(written):
    opened(set_picture(STANDARD._replace(boards=(*STANDARD.boards, STANDARD.boards[0][:1])), EN))
    captions = [f"Board {board}, side {side}" for board in range(1, 5) for side in (1, 2)]
    assert [text for text in written if not text.isdigit()] == ["Standard", *captions, "Board 5, side 1"]


def test_every_sign_of_a_side_has_its_own_drawing():
    boxes = [STANDARD._replace(boards=((("." * 7,) * 6 + ("......" + sign,),),)) for sign in ".F@$*"]
    assert len({opened(set_picture(box, EN)).tobytes() for box in boxes}) == 5
