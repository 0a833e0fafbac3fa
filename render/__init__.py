"""Pictures of the game: a view and the caller's words in, the bytes of an image file out."""

from render.plain import (
    Name,
    Words,
    board_picture,
    legend_picture,
    replay_animation,
    score_picture,
    set_picture,
)

__all__ = [
    "Name",
    "Words",
    "board_picture",
    "legend_picture",
    "replay_animation",
    "score_picture",
    "set_picture",
]
