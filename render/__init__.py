"""Pictures of the game: a view and the caller's words in, the bytes of an image file out.

Each drawing is imported when it is first named, so a process that leaves them to a worker never loads Pillow.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from render.naming import EMOJI_NAMES, SEAT_SIGNS, Name, Placed, Words

_HOMES = {
    "board_picture": "board",
    "emoji_pictures": "emoji",
    "legend_picture": "legend",
    "replay_animation": "replay",
    "score_picture": "scores",
    "set_picture": "box",
}

if TYPE_CHECKING:
    from render.board import board_picture
    from render.box import set_picture
    from render.emoji import emoji_pictures
    from render.legend import legend_picture
    from render.replay import replay_animation
    from render.scores import score_picture
else:

    def __getattr__(name):
        if name not in _HOMES:
            raise AttributeError(f"module 'render' has no attribute {name!r}")
        return getattr(import_module(f"render.{_HOMES[name]}"), name)


__all__ = [
    "EMOJI_NAMES",
    "SEAT_SIGNS",
    "Name",
    "Placed",
    "Words",
    "board_picture",
    "emoji_pictures",
    "legend_picture",
    "replay_animation",
    "score_picture",
    "set_picture",
]
