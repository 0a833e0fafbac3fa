"""What every screen of the panel is made from."""

from functools import cached_property

from bot.chat import pictures
from bot.chat.message import Button, Icon, Menu, Message, Need, Option, Row, Style, lines, small
from bot.chat.panel.hauls import Hauls
from bot.chat.routes import pack_action, route
from bot.core.model import Table
from bot.text.catalogues import Words
from bot.text.wording import times
from bot.text.wording.names import Names
from engine import Action, Place, Step


class Seated:
    """A table as one seat sees it, in that player's language."""

    def __init__(self, table: Table, seat: int, words: Words, now: int = 0, *, typing: bool = False) -> None:
        self.table = table
        self.seat = seat
        self.words = words
        self.now = now
        self.view = table.view(seat)
        self.names = Names(table, words)
        # Who types the cells has seen the board. Who taps chooses by the picture.
        self._need = Need.HELPFUL if typing else Need.ESSENTIAL

    @cached_property
    def hauls(self) -> Hauls:
        return Hauls(self.view)

    def is_final(self, action: Action) -> bool:
        """Whether Take back could not undo it."""
        past_undoing = self.view.step is not Step.PLAY and not self.table.can_take_back
        return past_undoing or self.view.is_final(action)

    def route(self, verb: str, *arguments: object) -> str:
        return route(verb, self.table.id, *arguments)

    def doing(self, action: Action) -> str:
        """The route that commits an action, for as long as the game stays as it is."""
        return self.route("do", self.table.revision, pack_action(action, self.view))

    def commit(
        self, label: str, action: Action, style: Style = "primary", icon: Icon | None = None
    ) -> Button:
        return Button(label, self.doing(action), style, commits=True, icon=icon)

    def look(self) -> Menu:
        """It changes nothing, so it can also take the second half of a double tap."""
        options = [Option(self.words(f"look-{what}"), self.route(what)) for what in ("score", "board")]
        return Menu(self.words("menu-look"), [*options, Option(self.words("button-rules"), route("rules"))])

    def back(self) -> Button:
        return Button(self.words("button-back"), self.route("choose", 0))

    def screen(self, text: list[str | None], *rows: Row | None, ghost: Place | None = None) -> Message:
        picture = pictures.private_board(self.view, self.names, self.words, ghost)
        picture = picture._replace(need=self._need if self.view.step is Step.PLAY else Need.EXTRA)
        deadline = times.deadline(self.words, self.table, self.now)
        return Message(
            lines(*text, deadline and small(deadline)), tuple(row for row in rows if row), (picture,)
        )
