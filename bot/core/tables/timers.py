"""When a waiting table reminds, calls a vote, falls asleep or expires."""

from dataclasses import replace
from datetime import datetime, time, timedelta
from typing import NamedTuple

from bot.core.model import (
    DAY,
    HOUR,
    Asker,
    Change,
    Kind,
    Post,
    Preferences,
    Refusal,
    Stance,
    Status,
    Table,
    Wait,
    Where,
    own_seat,
)
from bot.core.model.people import zone_of

LOBBY_LIFE = 7 * DAY
VOTE_AFTER = 72 * HOUR
SLEEP_AFTER = 14 * DAY
SHORT_SNOOZE = 3 * HOUR
WARNING = 12 * HOUR


class Moment(NamedTuple):
    now: int
    downtime: int
    """The bot's seconds of downtime so far."""


class Due(NamedTuple):
    expiry: int | None = None
    computer: int | None = None
    reminder: int | None = None
    ballot: int | None = None
    sleep: int | None = None

    @property
    def first(self) -> int | None:
        return min((time for time in self if time is not None), default=None)


def restart_wait(table: Table, moment: Moment, *, new_turn: bool) -> Table:
    """Starts all the timers afresh, which also calls off a vote and wakes a sleeping game."""
    absence = table.preferences_of(table.awaited).absent_by(moment.now)
    wait = Wait(moment.now if new_turn else table.wait.began, moment.now, moment.downtime, absence)
    stands = frozenset(stand for stand in table.stands if stand.stance not in (Stance.VOTE, Stance.VOLUNTEER))
    return replace(table, wait=wait, stands=stands)


def at_chosen_hour(earliest: int, preferences: Preferences) -> int:
    """The first time from `earliest` on when the user's own clock shows their hour, if they chose one."""
    if preferences.hour is None:
        return earliest
    earliest = max(earliest, preferences.chosen_at)
    zone = zone_of(preferences.zone)
    today = datetime.fromtimestamp(earliest, zone).date()
    days = (datetime.combine(today + timedelta(days=n), time(preferences.hour), zone) for n in range(3))
    return next(stamp for day in days if (stamp := int(day.timestamp())) >= earliest)


def _reminder_due(table: Table) -> int | None:
    wait, preferences = table.wait, table.preferences_of(table.awaited)
    if wait.asleep or preferences.where is Where.OFF:
        return None
    if wait.snoozed_until and wait.snoozed_until >= preferences.away_until:
        return wait.snoozed_until
    if wait.reminded is None:
        earliest = wait.moved + DAY
    else:
        # A chosen hour can come round in 23 hours, when the clocks change.
        earliest = wait.reminded + (DAY if preferences.hour is None else DAY // 2)
    return at_chosen_hour(max(earliest, preferences.away_until), preferences)


def _idle_for(table: Table, seconds: int) -> int:
    """When the mover will have been idle so long, not counting their absences."""
    preferences = table.preferences_of(table.awaited)
    excused = preferences.away_total - table.wait.absence
    return max(table.wait.moved + seconds + excused, preferences.away_until)


def due(table: Table, moment: Moment) -> Due:
    """When things happen at this table, if nobody does anything. All that names a time asks here."""
    wait = table.wait
    if table.status is Status.LOBBY:
        return Due(expiry=wait.began + LOBBY_LIFE)
    if table.awaited is None:
        return Due(computer=moment.now if table.live else None)
    voting = wait.ballot is None and len(table.humans) > 1
    return Due(
        reminder=_reminder_due(table),
        ballot=_idle_for(table, VOTE_AFTER + moment.downtime - wait.downtime) if voting else None,
        sleep=None if wait.asleep else _idle_for(table, SLEEP_AFTER),
    )


def tick(table: Table, moment: Moment) -> Change:
    """Does whatever has fallen due."""
    now, wait, kinds = moment.now, table.wait, []
    fallen = Due(*(time if time is not None and time <= now else None for time in due(table, moment)))
    if fallen.expiry:
        return Change(replace(table, status=Status.CANCELLED), (Post(Kind.EXPIRED, 0),))
    if fallen.ballot:
        wait = wait._replace(ballot=now)
        kinds.append(Kind.BALLOT)
    if fallen.sleep:
        wait = wait._replace(asleep=True)
        kinds.append(Kind.LAST_NOTE)
    elif at := fallen.reminder:
        # On time, it keeps its place in the day. After downtime, the next one is a day from now.
        wait = wait._replace(reminded=at if now - at < HOUR else now, snoozed_until=None)
        kinds.append(Kind.REMINDER)
    return Change(replace(table, wait=wait), tuple(Post(kind, table.turn, table.mover) for kind in kinds))


def snooze(table: Table, moment: Moment, asker: Asker, *, briefly: bool) -> Change:
    """Skips the next daily reminder, or with `briefly` asks for one in a few hours."""
    own_seat(table, asker.person)
    if table.awaited != asker.person:
        raise Refusal("nothing-to-snooze")
    if due(table, moment).reminder is None:
        raise Refusal("no-more-reminders")
    until = moment.now + SHORT_SNOOZE
    if not briefly:
        preferences = table.preferences_of(asker.person)
        gap = 2 * DAY if preferences.hour is None else DAY + DAY // 2
        skipped = at_chosen_hour((table.wait.reminded or moment.now) + gap, preferences)
        # Snoozing must not walk a player into the vote on their seat.
        ballot = due(table, moment).ballot
        until = max(until, skipped if ballot is None else min(skipped, ballot - WARNING))
    return Change(replace(table, wait=table.wait._replace(snoozed_until=until)))
