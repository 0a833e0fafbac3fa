import os
import sqlite3
from contextlib import closing
from datetime import date, datetime, timedelta

import pytest

from bot.core.store import backups
from bot.core.store.backups import back_up_daily, dailies, daily_backup, is_due
from bot.core.store.files import CorruptDatabase
from bot.core.store.schema import migrate


@pytest.fixture
def database(tmp_path):
    migrate(tmp_path / "seadragons.db", tmp_path / "backups")
    return tmp_path / "seadragons.db"


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_the_bots_other_copies_go_after_a_week_and_the_hosts_own_stay(database, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    bots = ["before-restore-2026-03-01-1.db", "before-schema-2.db", "daily-2026-02-28.db.partial"]
    hosts = ["daily-mine.db", "mine.db"]
    for name in bots + hosts:
        (folder / name).touch()
        os.utime(folder / name, (0, 1.5))

    def back_up_on(day):
        back_up_daily(database, folder, date(2026, 3, day))
        os.utime(daily_backup(folder, date(2026, 3, day)), (0, day))

    for day in range(1, 8):
        back_up_on(day)
    assert {*bots, *hosts} < set(names(folder))
    back_up_on(8)
    assert names(folder) == [*(f"daily-2026-03-0{day}.db" for day in range(2, 9)), *hosts]


def test_a_damaged_database_pushes_out_no_good_backup(database, tmp_path):
    folder = tmp_path / "backups"
    for day in range(1, 8):
        back_up_daily(database, folder, date(2026, 3, day))
    before = names(folder)
    database.write_bytes(database.read_bytes()[:-4096] + b"\xff" * 4096)
    with pytest.raises(CorruptDatabase):
        back_up_daily(database, folder, date(2026, 3, 8))
    assert names(folder) == before


def live_through(database, days):
    """Backs up on days that the clock gives these dates. Returns the kept days, counted from 0."""
    folder = database.with_name("backups")
    for real_day, day in enumerate(days):
        with closing(sqlite3.connect(database)) as sql, sql:
            sql.execute("UPDATE uptime SET downtime = ?", (real_day,))
        assert is_due(folder, day)
        back_up_daily(database, folder, day)
        assert not is_due(folder, day)
    kept = []
    for path in dailies(folder):
        with closing(sqlite3.connect(path)) as sql:
            kept.append(sql.execute("SELECT downtime FROM uptime").fetchone()[0])
    return kept


@pytest.mark.parametrize("error", [365, 9, -400])
@pytest.mark.parametrize("right_days", [0, 2, 7])
def test_a_clock_that_was_wrong_leaves_the_last_seven_real_days(database, monkeypatch, error, right_days):
    errors = [0] * 3 + [error] * 7 + [0] * right_days
    days = [date(2026, 3, 1) + timedelta(real + off) for real, off in enumerate(errors)]
    copy = backups.back_up

    def copy_by_that_clock(source, target):
        copy(source, target)
        stamp = datetime.fromisoformat(target.stem.removeprefix("daily-")).timestamp()
        os.utime(target, (stamp, stamp))

    monkeypatch.setattr(backups, "back_up", copy_by_that_clock)
    assert live_through(database, days) == list(range(len(days)))[-7:]


def test_a_day_that_comes_a_second_time_is_backed_up_again(database):
    assert live_through(database, [date(2026, 3, day) for day in (1, 3, 2, 3)]) == [0, 2, 3]


def test_a_copy_made_while_the_clock_is_behind_still_gets_its_week(database, tmp_path):
    folder = tmp_path / "backups"
    live_through(database, [date(2026, 3, day) for day in range(1, 8)])
    (copy := folder / "before-schema-2.db").touch()
    os.utime(copy, (10**9, 10**9))
    backups.mark_newest(copy)
    live_through(database, [date(2026, 3, day) for day in range(8, 14)])
    assert copy.exists()
    live_through(database, [date(2026, 3, 14)])
    assert not copy.exists()
