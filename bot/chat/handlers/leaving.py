"""Cancelling, resigning, voting on an idle seat, and moving a game."""

from bot.chat import channels
from bot.chat.message import MAX_OPTIONS, Button, Menu, Message, Option, Show
from bot.chat.posts import Posts
from bot.chat.routes import route
from bot.chat.visit import Visit
from bot.core.model import Damaged, Person, Refusal, Status, Table, own_seat
from bot.core.tables import posting, seats
from bot.text.catalogues import words_in
from bot.text.wording.names import bold_name, mention


async def cancel(visit: Visit) -> Message:
    try:
        table = await visit.table_here()
        if table.setup:
            table.view()  # Finds out now whether it is damaged.
    except Damaged as damage:
        await visit.core.tables.discard(damage.game, visit.asker)
        return Message(visit.words("post-cancelled"), show=Show.PUBLIC)
    table = await visit.act(table, seats.cancel)
    return _cancel_tally(visit, table).shown(Show.PUBLIC) if table.live else Message(visit.words("done"))


async def agree_to_cancel(visit: Visit, table: Table) -> Message:
    table = await visit.act(table, seats.cancel)
    closed = Message(words_in(table.options.language)("cancel-agreed"))
    return (_cancel_tally(visit, table) if table.live else closed).shown(Show.EDIT)


def _cancel_tally(visit: Visit, table: Table) -> Message:
    words = words_in(table.options.language)
    votes, needed = seats.cancel_votes(table), seats.majority_of(table.humans)
    button = Button(words("button-cancel"), route("cancel", table.id), "danger")
    return Message(
        words("cancel-wanted", name=bold_name(visit.person), votes=votes, needed=needed), ([button],)
    )


async def resign(visit: Visit, heir: Person | None, *, heir_is_bot: bool) -> Message:
    table, words = await visit.table_here(), visit.words
    seats.check_resign(table, visit.person, heir)
    if heir_is_bot:
        raise Refusal("heir-is-bot")
    if heir:
        text = words("resign-to", heir=mention(heir))
    else:
        text = words("resign-last" if seats.last_to_leave(table, visit.person) else "resign")
    target = route("resign", table.id, table.turn, heir.id if heir else 0)
    return Message(text, ([Button(words("button-confirm"), target, "danger", commits=True)],))


async def confirm_resign(visit: Visit, table: Table, turn: int, heir: int) -> Message:
    own_seat(table, visit.person)
    if turn != table.turn:
        raise Refusal("resign-stale")
    await visit.act(table, seats.resign, Person(heir) if heir else None)
    return Message(visit.words("resign-offered" if heir else "resign-done"))


async def accept(visit: Visit, table: Table, seat: int, heir: int) -> Message:
    table = await visit.act(table, seats.answer_offer, seat, Person(heir), accept=True)
    return Message(words_in(table.options.language)("offer-accepted"), show=Show.EDIT)


async def decline(visit: Visit, table: Table, seat: int, heir: int) -> Message:
    table = await visit.act(table, seats.answer_offer, seat, Person(heir), accept=False)
    return Message(words_in(table.options.language)("offer-declined"), show=Show.EDIT)


async def vote(visit: Visit, table: Table, ballot: int, heir: int) -> Message:
    if over := _called_off(visit, table, ballot):
        return over
    person = Person(heir) if heir else None
    after = await visit.act(table, seats.vote, ballot, person)
    return _ballot(visit, table, after)


async def volunteer(visit: Visit, table: Table, ballot: int) -> Message:
    if over := _called_off(visit, table, ballot):
        return over
    return _ballot(visit, table, await visit.act(table, seats.volunteer, ballot))


def _called_off(visit: Visit, table: Table, ballot: int) -> Message | None:
    """What takes the place of a ballot that is over, once one of its players presses it."""
    if table.wait.ballot != ballot and visit.person in table.owners:
        return Message(words_in(table.options.language)("refusal-vote-over"), show=Show.EDIT)
    return None


def _ballot(visit: Visit, before: Table, after: Table) -> Message:
    """Once decided, it stays as the note that tells the idle player what became of their seat."""
    posts = Posts(after, visit.now)
    if ballot := posts.ballot():
        return ballot.shown(Show.EDIT)
    idle, heir = before.awaited, after.seats[before.mover].human
    text = posts.words(
        "ballot-decided",
        name=mention(idle) if idle else posts.names.marked[before.mover],
        heir=bold_name(heir) if heir else posts.words("ballot-computer"),
    )
    return Message(text, show=Show.EDIT)


async def resume(visit: Visit) -> Message:
    mine = await visit.core.find.own(visit.asker)
    elsewhere = [t for t in mine if t.status is Status.PLAYING and not visit.asker.is_at(t)]
    stranded = [table for table in elsewhere if await channels.cut_off(visit, table)]
    if not stranded:
        raise Refusal("nothing-to-resume")
    if len(stranded) == 1:
        return await resume_chosen(visit, stranded[0])
    options = [
        Option(
            visit.words("resume-option", game=str(table.id), turn=table.turn + 1),
            route("resume", table.id),
            ", ".join(visit.names(table).plain),
        )
        for table in stranded[:MAX_OPTIONS]
    ]
    return Message(visit.words("resume-which"), (Menu(visit.words("menu-which"), options),))


async def resume_chosen(visit: Visit, table: Table) -> Message:
    await channels.require_permissions(visit)
    await visit.act(table, posting.resume, cut_off=await channels.cut_off(visit, table))
    return Message(visit.words("done"))
