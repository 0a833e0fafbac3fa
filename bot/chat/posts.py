"""The public messages that the outbox owes, in the game's language."""

from bot.chat import pictures
from bot.chat.message import Button, Message, Row, lines, small
from bot.chat.routes import play_button, route, rules_button
from bot.core.model import DAY, Kind, Person, Post, Stance, Status, Table, Where
from bot.core.tables import seats
from bot.text.catalogues import Words, words_in
from bot.text.wording import times
from bot.text.wording.names import SEAT_MARKS, Names, bold_name, called, mention, seat_colour
from bot.text.wording.position import standings_lines
from bot.text.wording.turns import event_lines
from engine import Drew, Kept


def turn_headline(table: Table, turn: int, names: Names, words: Words) -> str:
    """The dragon or the pass of a turn, counted from 0, and its mission."""
    events = (event for event in table.events(turn) if not isinstance(event, Kept | Drew))
    return words("turn-told", turn=turn + 1, story=" ".join(event_lines(words, events, names.marked)))


def turn_text(table: Table, turn: int, names: Names, words: Words) -> str:
    """All that everyone saw of a turn: the headline, and the cards taken in small print."""
    cards = event_lines(words, (e for e in table.events(turn) if isinstance(e, Kept | Drew)), names.marked)
    return lines(turn_headline(table, turn, names, words), small(" ".join(cards)) if cards else None)


def channel_link(table: Table) -> str:
    return f"https://discord.com/channels/{table.venue.server}/{table.venue.channel}"


class Posts:
    """Words a table's posts. A post pings only with `ping`, which is for the last of a backlog."""

    def __init__(self, table: Table, now: int, *, ping: bool = True, anonymous: bool = False) -> None:
        self.table = table
        self.now = now
        self.ping = ping
        self.anonymous = anonymous
        self.words = words_in(table.options.language)
        self.names = Names(table, self.words, anonymous=anonymous)
        self.play = play_button(self.words, table.id)

    def compose(self, post: Post) -> Message | None:
        """None if events have overtaken it."""
        match post.kind:
            case Kind.OPENING:
                return self._opening()
            case Kind.TURN:
                return self._with_board(
                    turn_text(self.table, post.turn - 1, self.names, self.words), post.turn
                )
            case Kind.RESUMED | Kind.RESTORED:
                return self._with_board(self.words(f"post-{post.kind}"), post.turn)
            case Kind.DIGEST:
                return self._digest(post.detail, post.turn)
            case Kind.FINAL:
                return self._final()
            case Kind.REMINDER | Kind.LAST_NOTE:
                return self._reminder(post.kind)
            case Kind.BALLOT:
                return self.ballot()
            case Kind.AWAY:
                return self._absence(post.detail)
            case Kind.OFFER:
                return self._offer(post.detail)
            case Kind.MINDED | Kind.RESIGNED | Kind.SEAT_TAKEN | Kind.SEAT_BACK | Kind.HANDED_BACK:
                return self._seat_change(post)
            case Kind.CANCELLED | Kind.ABANDONED | Kind.EXPIRED:
                return Message(self.words(f"post-{post.kind}"))

    def _call(self, turn: int) -> tuple[str, tuple[int, ...]]:
        """The line that says whose turn comes, and whom it pings: nobody, if that turn is past."""
        seat = turn % len(self.table.seats)
        person = self.table.awaited if self.ping and turn == self.table.turn else None
        if person is None:
            return self.words("post-next", name=self.names.marked[seat]), ()
        call = self.words("post-your-turn", name=f"{SEAT_MARKS[seat]} {mention(person)}")
        return times.with_absence(self.words, call, self.table, self.now), (person.id,)

    def _with_board(self, text: str, turn: int, *more: Button) -> Message:
        call, pings = self._call(turn)
        board = pictures.public_board(self.table, turn, self.names, self.words)
        return Message(lines(text, call), ([self.play, *more],), (board,), pings=pings)

    def _opening(self) -> Message:
        view, words = self.table.view_at(0), self.words
        order = [
            words(
                "post-seat", number=seat + 1, name=name, colour=seat_colour(words, seat), count=player.coins
            )
            for seat, (name, player) in enumerate(zip(self.names.marked, view.players, strict=True))
        ]
        text = lines(words("post-opening", count=view.players[0].heads), *order)
        return self._with_board(text, 0, rules_button(words))

    def _digest(self, first: int, end: int) -> Message:
        told = (turn_text(self.table, turn, self.names, self.words) for turn in range(first, end))
        return Message(self.words("post-digest", first=first + 1, last=end), long_text=lines(*told))

    def _final(self) -> Message:
        table, words, view = self.table, self.words, self.table.view()
        addressed = [
            f"{mark} {mention(seat.owner)}" if seat.owner else name
            for mark, seat, name in zip(SEAT_MARKS, table.seats, self.names.marked, strict=False)
        ]
        winners = [
            name for name, score in zip(self.names.marked, view.scores(), strict=True) if score.rank == 1
        ]
        resigned = [] if self.anonymous else [stand.person for stand in table.standing(Stance.RESIGNED)]
        text = lines(
            turn_text(table, table.turn - 1, self.names, words),
            words("post-final", winners=words.listing(winners), count=len(winners)),
            *standings_lines(words, view, addressed),
            *(small(words("post-final-resigned", name=bold_name(person))) for person in resigned),
        )
        buttons = [
            Button(words("button-rematch"), route("rematch", table.id), "primary"),
            Button(words("button-replay"), route("replay", table.id)),
        ]
        uploads = (
            pictures.score_board(view, self.names, words),
            pictures.public_board(table, table.turn, self.names, words),
        )
        return Message(text, (buttons,), uploads, pings=tuple(owner.id for owner in table.owners))

    def _reminder(self, kind: Kind) -> Message | None:
        person = self.table.awaited
        preferences = self.table.preferences_of(person)
        quiet = preferences.where is Where.OFF
        if person is None or preferences.away_until > self.now or (quiet and kind is Kind.REMINDER):
            return None
        name = self.names.marked[self.table.mover] if quiet else mention(person)
        waited = times.duration(self.words, self.now - self.table.wait.began)
        text, buttons = self.words(f"post-{kind}", name=name, waited=waited), [self.play]
        if kind is Kind.REMINDER:
            text = lines(text, _warning([self.table], self.now, self.words))
            buttons.append(Button(self.words("button-snooze"), route("snooze", self.table.id)))
        return Message(text, (buttons,), pings=() if quiet else (person.id,))

    def ballot(self) -> Message | None:
        table, words, ballot = self.table, self.words, self.table.wait.ballot
        if ballot is None or table.status is not Status.PLAYING:
            return None
        voters = seats.voters(table)
        needed = seats.majority_of(voters)

        def vote(heir: Person | None) -> Button:
            name = words("ballot-computer") if heir is None else "…" if self.anonymous else called(heir)
            label = words("button-vote", name=name, votes=seats.votes_for(table, heir), needed=needed)
            return Button(label, route("vote", table.id, ballot, heir.id if heir else 0), "primary")

        text = words(
            "post-ballot",
            voters=" ".join(map(mention, voters)),
            name=self.names.marked[table.mover],
            waited=times.duration(words, self.now - table.wait.moved),
        )
        rows: list[Row] = [
            [vote(None), Button(words("button-volunteer"), route("volunteer", table.id, ballot))]
        ]
        if volunteers := table.standing(Stance.VOLUNTEER):
            rows.append([vote(stand.person) for stand in volunteers])
        return Message(text, tuple(rows), pings=tuple(voter.id for voter in voters))

    def _absence(self, seat: int) -> Message:
        until = self.table.preferences_of(self.table.seats[seat].owner).away_until
        key = "post-away" if until > self.now else "post-back"
        return Message(self.words(key, name=self.names.marked[seat], date=times.date(until)))

    def _offer(self, seat: int) -> Message | None:
        offer = seats.offer_of(self.table, seat)
        if offer is None or offer.target is None:
            return None
        which = self.table.id, seat, offer.target.id
        buttons = [
            Button(self.words("button-accept"), route("accept", *which), "success"),
            Button(self.words("button-decline"), route("decline", *which)),
        ]
        text = self.words("post-offer", name=self.names.marked[seat], heir=mention(offer.target))
        return Message(text, (buttons,), pings=(offer.target.id,))

    def _seat_change(self, post: Post) -> Message:
        owner = self.table.seats[post.detail].owner
        seat = f"{SEAT_MARKS[post.detail]} {seat_colour(self.words, post.detail)}"
        if owner and post.kind in (Kind.MINDED, Kind.HANDED_BACK):
            # It happened behind the owner's back, so they are told.
            text = self.words(f"post-{post.kind}", seat=seat, name=mention(owner))
            return Message(text, ([self.play],), pings=(owner.id,))
        if owner is None or self.anonymous:
            text = self.words("post-reseated", seat=seat, name=self.names.marked[post.detail])
        else:
            text = self.words(f"post-{post.kind}", seat=seat, name=bold_name(owner))
        call, pings = self._call(post.turn) if calls_a_player(self.table, post) else (None, ())
        return Message(lines(text, call), ([self.play],), pings=pings)


def calls_a_player(table: Table, post: Post) -> bool:
    """Whether a post tells someone that it is their turn."""
    if post.kind in (Kind.SEAT_TAKEN, Kind.SEAT_BACK):
        return post.detail == post.turn % len(table.seats)
    return post.kind in (Kind.OPENING, Kind.TURN, Kind.RESUMED, Kind.RESTORED)


def _warning(tables: list[Table], now: int, words: Words) -> str | None:
    """From the second daily reminder on, a player hears of the vote before it comes."""
    near = any(seats.voters(table) and now - table.wait.moved >= 2 * DAY for table in tables)
    return small(words("reminder-vote")) if near else None


def reminder_dm(tables: list[Table], now: int, words: Words) -> Message:
    """One message for all the games that wait for a user."""
    entries = [
        words(
            "dm-game",
            number=number,
            link=channel_link(table),
            waited=times.duration(words, now - table.wait.began),
        )
        for number, table in enumerate(tables[:15], 1)
    ]
    plays = [play_button(words, table.id) for table in tables[:5]]
    if len(plays) > 1:
        plays = [play._replace(label=f"{play.label} {number}") for number, play in enumerate(plays, 1)]
    more = words("dm-more", count=len(tables) - len(entries)) if len(tables) > len(entries) else None
    snooze = Button(words("button-snooze"), route("snooze-all"))
    text = lines(words("dm-reminder", count=len(tables)), *entries, more, _warning(tables, now, words))
    return Message(text, (plays, [snooze]))
