"""Pictures of the game: a view and the caller's words in, the bytes of an image file out."""

from render.board import board_picture
from render.box import set_picture
from render.legend import legend_picture
from render.lettering import Name, Words
from render.replay import replay_animation
from render.scores import score_picture

__all__ = [
    "Name",
    "Words",
    "board_picture",
    "legend_picture",
    "replay_animation",
    "score_picture",
    "set_picture",
]
