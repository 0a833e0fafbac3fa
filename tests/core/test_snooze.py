from dataclasses import replace

from bot.core.model import DAY, Asker, Options, Seat, Status, Table, Venue, Wait
from bot.core.tables import reminding, seats
from bot.core.tables.timers import due
from engine.computer import Level
from tests.core.store.fixture import PEOPLE

ADA, BARTEK, _ = PEOPLE


def test_a_snooze_taken_alone_holds_when_a_rival_comes_back():
    began, now = 10 * DAY, 11 * DAY
    seated = Seat(ADA), Seat(BARTEK, Level.EASY)
    table = Table(1, Venue(1, 2), Options(), Status.PLAYING, seated, Wait(began, began), opened_at=began)
    table = replace(table, wait=table.wait._replace(reminded=now))
    table = reminding.snooze(table, now, Asker(ADA), reminding.snooze_time(table, now)).table
    assert due(table, now).ping == now + 2 * DAY

    times = due(seats.take_seat_back(table, now, Asker(BARTEK)).table, now)

    assert (times.ping, times.ballot) == (now + 2 * DAY, now + 3 * DAY)
