"""An event's names and standings: in messages, for pictures, and as a spreadsheet."""

import csv
import io

from babel.numbers import format_decimal, format_percent

from bot.core.events.standings import Row, standings
from bot.core.model import Event, Fixture, Status
from bot.text.catalogues import Words
from bot.text.wording.names import bold, called, inert, isolated, mention, plain
from render import Name, Placed

LONGEST_NAME = 24
"""In a list of all the players, which has to fit in one message."""


class EventWords:
    """`anonymous` leaves out all that people have typed, for a filter that refuses some of it."""

    def __init__(self, event: Event, words: Words, *, anonymous: bool = False) -> None:
        self.event, self.words, self.anonymous = event, words, anonymous
        number = words("event-number", event=str(event.id))
        self.title = Name(number if anonymous else event.terms.name, number)
        self.name = bold(self.title.display)
        self.heading = words("event-title", name=isolated(inert(self.title.display)))
        self._called = dict(zip(event.players, called(event.players), strict=True))

    def plain_name(self, entrant: int) -> str:
        person = self.event.entrants[entrant].person
        return self._called[person] if person else self.words("event-erased")

    def player(self, entrant: int) -> str:
        person = self.event.entrants[entrant].person
        if person is None:
            return f"*{self.plain_name(entrant)}*"
        return mention(person) if self.anonymous else bold(self.plain_name(entrant))

    def everyone(self) -> str:
        people = self.event.players
        short = (isolated(inert(name)) for name in called(people, LONGEST_NAME))
        return ", ".join(map(mention, people) if self.anonymous else short)

    def result(self, fixture: Fixture) -> str:
        words = self.words
        if fixture.status is Status.CANCELLED:
            return words("event-table-cancelled", number=fixture.number)
        places = (
            words("counts-as-last", name=self.player(entrant))
            if points is None
            else words("event-finish", rank=rank, name=self.player(entrant), points=points)
            for (rank, points), entrant in sorted(
                zip(fixture.finishes, fixture.entrants, strict=True),
                key=lambda pair: (pair[0].points is None, pair[0].rank),
            )
        )
        return words("post-result", number=fixture.number, places=" · ".join(places))

    def placed(self, row: Row) -> Placed:
        locale, shown = self.words.locale, self.plain_name(row.entrant)
        name = Name(shown, plain(row.person.username) if row.person else "")
        if self.anonymous:
            name = Name(f"#{row.entrant + 1}")
        score = format_decimal(float(row.merit.score), "0.00", locale)
        share = format_percent(float(row.merit.share), locale=locale) if row.played else "–"
        return Placed(row.place, name, score, str(row.won), share, f"{row.played}/{row.games}")

    def row(self, row: Row) -> str:
        place, _, score, won, share, _ = self.placed(row)
        figures: dict[str, str | int] = {"score": score, "won": won, "played": row.played, "games": row.games}
        key = "event-row" if row.played else "event-row-unplayed"
        return self.words(
            key, place=f"{place}." if place else "–", name=self.player(row.entrant), share=share, **figures
        )

    def spreadsheet(self) -> str:
        """The name comes first: a program that parts columns at semicolons heeds no later quotes."""
        text = io.StringIO()
        writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(["name", "place", "score", "wins", "share", "played", "games"])
        for row in standings(self.event):
            name = _as_text(self.plain_name(row.entrant)) if row.person else ""
            score, share = (round(float(part), 4) for part in (row.merit.score, row.merit.share))
            writer.writerow([name, row.place, score, row.won, share, row.played, row.games])
        return text.getvalue()


def _as_text(name: str) -> str:
    """A spreadsheet would take `=1+1` for a formula, and `007` for a number."""
    return name if name[0].isalpha() else f"'{name}"
