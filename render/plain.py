"""Every picture, in plain squares and text."""

from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple, Protocol

from PIL import Image, ImageDraw

from engine import View
from engine.actions import Place
from engine.dealing import SEAT_COLOURS, ComponentSet
from engine.geometry import cells_of


class Name(NamedTuple):
    display: str
    fallback: str = ""


class Words(Protocol):
    def __call__(self, key: str, /, **facts: str | int) -> str: ...


def _page(lines: Sequence[str]) -> Image.Image:
    image = Image.new("P", (400, 500), "navy")
    ImageDraw.Draw(image).text((10, 320), "\n".join(lines), "white")
    return image


def _png(image: Image.Image) -> bytes:
    out = BytesIO()
    image.save(out, "PNG")
    return out.getvalue()


def _board(view: View, names: Sequence[Name], ghost: int = 0) -> Image.Image:
    lines = [f"{name.display!a} {p.coins} {p.ships}" for name, p in zip(names, view.players, strict=True)]
    image = _page([*lines, " ".join([*view.hand, *view.reef, *view.offer]), " ".join(view.market)])
    masks = [(player.covered, colour) for player, colour in zip(view.players, SEAT_COLOURS, strict=False)]
    for mask, colour in [*masks, (view.board.island, "tan"), (ghost, "white")]:
        for cell in cells_of(mask):
            x, y = 10 + 20 * cell.column, 10 + 20 * cell.row
            ImageDraw.Draw(image).rectangle((x, y, x + 19, y + 19), colour)
    return image


def board_picture(view: View, names: Sequence[Name], words: Words, *, ghost: Place | None = None) -> bytes:
    return _png(_board(view, names, ghost.mask if ghost else 0))


def score_picture(view: View, names: Sequence[Name], words: Words) -> bytes:
    return _png(_page([f"{n.display!a} {tuple(s)}" for n, s in zip(names, view.scores(), strict=True)]))


def legend_picture(words: Words) -> bytes:
    return _png(_page([words("game-name")]))


def replay_animation(views: Sequence[View], names: Sequence[Name], words: Words) -> bytes:
    first, *rest = (_board(view, names).convert("RGB") for view in views)
    out = BytesIO()
    first.save(out, "GIF", save_all=True, append_images=rest, duration=500, loop=0)
    return out.getvalue()


def set_picture(box: ComponentSet, words: Words) -> bytes:
    return _png(_page([" ".join(side) for sides in box.boards for side in sides]))
