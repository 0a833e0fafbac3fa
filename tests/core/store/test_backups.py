import os
from datetime import date

import pytest

from bot.core.store.backups import back_up_daily, daily_backup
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
