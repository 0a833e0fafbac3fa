"""Looking at a game, and at the rules. All of it is private, and shows only what is public or one's own."""

from bot.chat import pictures
from bot.chat.message import Button, Message, Row, Show, lines, pages
from bot.chat.panel.current import whose_turn
from bot.chat.posts import turn_text
from bot.chat.routes import play_button, route
from bot.chat.visit import Visit
from bot.core.model import Status, Table
from bot.text.wording.position import position_lines, standings_lines


def _play_row(visit: Visit, table: Table) -> tuple[Row, ...]:
    seated = table.status is Status.PLAYING and visit.person in table.owners
    return ([play_button(visit.words, table.id)],) if seated else ()


async def board(visit: Visit, *, in_words: bool) -> Message:
    table, words = await visit.started_here(), visit.words
    names = visit.names(table)
    status = whose_turn(table, names, words, visit.now, table.seat_of(visit.person))
    if in_words:
        view = table.view(table.seat_of(visit.person))
        return Message(lines(status, *position_lines(words, view, names.marked)))
    return Message(status, _play_row(visit, table), (pictures.public_board(table, table.turn, names, words),))


async def score(visit: Visit) -> Message:
    table, words = await visit.started_here(), visit.words
    names, view = visit.names(table), table.view()
    title = words("score-final" if view.over else "score-so-far", turn=table.turn, total=view.total_turns)
    text = lines(title, *standings_lines(words, view, names.marked))
    return Message(text, uploads=(pictures.score_board(view, names, words),))


async def log(visit: Visit) -> Message:
    table = await visit.started_here()
    return await log_page(visit, table, table.turn)


async def log_page(visit: Visit, table: Table, page: int) -> Message:
    """A page past the end gives the latest."""
    words, names = visit.words, visit.names(visit.core.find.readable(visit.asker, table))
    texts = pages([turn_text(table, turn, names, words) for turn in range(table.turn)]) or [
        words("log-empty")
    ]
    last = len(texts) - 1
    page = min(page, last)
    arrows = [
        Button(words("menu-earlier"), route("log", table.id, page - 1) if page else None),
        Button(words("menu-later"), route("log", table.id, page + 1) if page < last else None),
    ]
    return Message(texts[page], (arrows,) if last else ())


async def rules(visit: Visit) -> Message:
    return (await rules_page(visit, 1)).shown(Show.PRIVATE)


async def rules_page(visit: Visit, page: int) -> Message:
    words = visit.words
    if page == 1:
        onward = Button(words("button-rules-2"), route("rules-page", 0, 2), "primary")
        return Message(words("rules-1"), ([onward],), (pictures.legend(words),))
    return Message(words("rules-2"), ([Button(words("button-rules-1"), route("rules-page", 0, 1))],))
