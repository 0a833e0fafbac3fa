"""What every screen of the panel is made from."""

from functools import cached_property

from bot.chat import pictures
from bot.chat.message import Button, Message, Need, Row, Style, lines
from bot.chat.routes import pack_action, route
from bot.core.model import Table
from bot.text.catalogues import Words
from bot.text.wording.names import Names
from engine import Action, Place, Step
from engine.board import Haul
from engine.cards import Mission


class Seated:
    """A table as one seat sees it, in that player's language."""

    def __init__(self, table: Table, seat: int, words: Words, *, typing: bool = False) -> None:
        self.table = table
        self.seat = seat
        self.words = words
        self.view = table.view(seat)
        self.names = Names(table, words)
        # Who types the cells has seen the board. Who taps chooses by the picture.
        self._need = Need.HELPFUL if typing else Need.ESSENTIAL

    @cached_property
    def hauls(self) -> dict[Haul, list[Place]]:
        """The legal placements by what they take. The richest haul, with the mission it allows, is first."""
        found: dict[Haul, list[Place]] = {}
        for place in self.view.placements():
            found.setdefault(self.view.board.haul(place.mask), []).append(place)

        def richest_first(haul: Haul) -> tuple[int, int, Haul]:
            mission = self.best_mission(haul)
            return -haul.worth - (mission.points if mission else 0), haul.toll, haul

        return {haul: found[haul] for haul in sorted(found, key=richest_first)}

    def best_mission(self, haul: Haul) -> Mission | None:
        missions = self.view.missions_with(haul)
        return max(missions, key=lambda mission: mission.points, default=None)

    def route(self, verb: str, *arguments: object) -> str:
        return route(verb, self.table.id, *arguments)

    def doing(self, action: Action) -> str:
        """The route that commits an action, for as long as the game stays as it is."""
        return self.route("do", self.table.revision, pack_action(action, self.view))

    def commit(self, label: str, action: Action, style: Style = "primary") -> Button:
        return Button(label, self.doing(action), style, commits=True)

    def back(self) -> Button:
        return Button(self.words("button-back"), self.route("choose", 0))

    def screen(self, text: list[str | None], *rows: Row | None, ghost: Place | None = None) -> Message:
        picture = pictures.private_board(self.view, self.names, self.words, ghost)
        picture = picture._replace(need=self._need if self.view.step is Step.PLAY else Need.EXTRA)
        return Message(lines(*text), tuple(row for row in rows if row), (picture,))
