from bisect import bisect_right

import pytest

from bot.app import create_bot
from bot.cli.hosting import CannotHost
from bot.cli.hosting.logins import BURST, GAP, Logins
from bot.core.model import DAY

DISCORDS_LIMIT = 1000


class Machine:
    """Its time passes only while the guard waits, as in the fastest crash loop there could be."""

    def __init__(self, folder):
        self.folder = folder
        self.now = 1_800_000_000.5

    async def _sleep(self, seconds):
        self.now += seconds

    async def start(self):
        logins = Logins(self.folder, lambda: self.now, self._sleep)
        await logins.first()
        return logins


def busiest_day(times):
    return max(bisect_right(times, time + DAY) - number for number, time in enumerate(times))


async def test_a_crash_loop_stays_under_discords_daily_limit(tmp_path):
    machine, times = Machine(tmp_path), []
    for _ in range(1600):
        await machine.start()
        times.append(machine.now)
    assert 900 < busiest_day(times) < DISCORDS_LIMIT
    assert times[300] == times[0]


async def test_so_does_a_running_bot_that_keeps_logging_in_while_it_cannot_write(tmp_path):
    machine, times = Machine(tmp_path), []
    logins = await machine.start()
    (tmp_path / "logins.new").mkdir()
    for _ in range(3000):
        await logins.again()
        times.append(machine.now)
    assert 900 < busiest_day(times) < DISCORDS_LIMIT


async def test_a_start_that_cannot_be_counted_is_refused(tmp_path):
    (tmp_path / "logins.new").mkdir()
    with pytest.raises(CannotHost, match="Can't write to"):
        await Machine(tmp_path).start()


@pytest.mark.parametrize(("content", "longest"), [(b"", 0), (b"\xff\0", 0), (b"9" * 30, GAP + 1)])
async def test_a_damaged_count_or_a_clock_put_back_means_no_long_wait(tmp_path, content, longest):
    (tmp_path / "logins").write_bytes(content)
    machine = Machine(tmp_path)
    began = machine.now
    await machine.start()
    assert machine.now - began <= longest


async def test_soon_after_a_crash_loop_a_restart_is_quick_again(tmp_path):
    machine = Machine(tmp_path)
    for _ in range(BURST + 10):
        await machine.start()
    mended = machine.now = machine.now + GAP + 1
    await machine.start()
    assert machine.now == mended


async def test_the_client_asks_the_guard_before_each_login_after_its_first(tmp_path, monkeypatch):
    async def no_pause(*_, **__):
        pass

    monkeypatch.setattr("discord.Client.before_identify_hook", no_pause)
    bot, machine = create_bot(), Machine(tmp_path)
    bot.before_another_login = (await machine.start()).again
    before = int((tmp_path / "logins").read_text())
    await bot.before_identify_hook(0, initial=True)
    await bot.before_identify_hook(0, initial=False)
    assert int((tmp_path / "logins").read_text()) == before + GAP
