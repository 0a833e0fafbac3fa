"""The real process, against the stand-in on 127.0.0.1."""

import asyncio
import signal
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from bot.cli.hosting.logins import BURST, GAP
from bot.core.store.backups import back_up
from bot.core.store.schema import migrate
from tests.wire.players import against_the_computer
from tests.wire.rig import until
from tests.wire.standin.bodies import reply

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows can't send a process this signal")


async def ended(rig, process):
    await until(lambda: process.poll() is not None, "the process to end")
    assert "Traceback" not in rig.log
    return process.returncode


async def refusal(rig):
    assert await ended(rig, rig.launch()) == 1
    assert rig.discord.gateway.logins == 0
    return rig.log


async def test_without_a_token_the_host_is_told_how_to_get_one(rig):
    token, rig.discord.token = rig.discord.token, ""
    log = await refusal(rig)
    rig.discord.token = token
    assert f"keeps its data in {rig.data}" in log
    assert "Reset Token" in log


async def test_a_refused_token_gets_the_steps_and_is_not_logged(rig):
    process, refused = rig.launch(), rig.discord.token
    rig.discord.token = "has.been.reset"
    assert await ended(rig, process) == 1
    assert "Discord refused the token" in rig.log
    assert refused not in rig.log


async def test_a_broken_data_folder_costs_no_login(rig):
    rig.data.write_text("a file, not a folder")
    assert f"Can't write to {rig.data}: a file is in the way" in await refusal(rig)


async def test_a_corrupt_database_gets_the_command_that_restores_the_latest_backup(rig):
    migrate(rig.database, rig.data / "backups")
    for day in (1, 2):
        back_up(rig.database, latest := rig.data / "backups" / f"daily-2026-03-0{day}.db")
    rig.database.write_bytes(b"not a database" * 100)
    assert f'seadragons restore "{latest}"' in await refusal(rig)


async def test_a_start_without_the_database_names_the_backup_that_has_its_games(rig):
    migrate(rig.database, rig.data / "backups")
    back_up(rig.database, latest := rig.data / "backups" / "daily-2026-03-01.db")
    rig.database.unlink()
    for _ in range(2):
        await rig.start()
        rig.kill()
    assert rig.log.count("The database is gone") == 1
    assert f'seadragons restore "{latest}"' in rig.log


async def test_a_newer_database_is_refused(rig):
    rig.data.mkdir()
    with closing(sqlite3.connect(rig.database)) as sql:
        sql.execute("PRAGMA user_version = 999")
    assert "written by a newer release" in await refusal(rig)


@posix_only
async def test_after_hundreds_of_starts_the_next_waits_and_can_still_be_stopped(rig):
    rig.data.mkdir()
    (rig.data / "logins").write_text(str(int(time.time()) + BURST * GAP))
    process = rig.launch()
    await until(lambda: "to log in" in rig.log, "the warning")
    process.terminate()
    assert await ended(rig, process) == 0
    assert rig.discord.gateway.logins == 0


@posix_only
async def test_a_running_bot_is_healthy_keeps_others_out_and_stops_while_a_computer_thinks(rig, seadragons):
    def healthy():
        return seadragons(rig.data, "health").exit_code == 0

    await rig.start()
    await until(healthy, "good health")
    assert await ended(rig, rig.launch()) == 1
    assert "Another seadragons is already running" in rig.log

    party, workers = await against_the_computer(rig)
    for worker in workers:
        worker.suspend()  # A thought that never ends.
    await party.play()
    rig.bot.send_signal(signal.SIGINT)
    assert await ended(rig, rig.bot) == 0
    assert rig.log.endswith("Stopped. Every game is saved.\n")
    assert {worker.is_running() for worker in workers} == {False}
    assert not healthy()


@posix_only
async def test_the_bot_tries_again_when_discord_fails_it_at_the_start_and_stops_while_it_hangs(
    rig, monkeypatch
):
    requests, never = [], asyncio.Event()

    async def unavailable_then_silent(request, handler):
        requests.append(request.path)
        if len(requests) > 1:
            await never.wait()
        return reply({"message": "Service unavailable", "code": 0}, 503)

    monkeypatch.setattr(rig.discord.faults, "meddle", unavailable_then_silent)
    process = rig.launch()
    await until(lambda: len(requests) == 2, "a second try")
    process.terminate()
    assert await ended(rig, process) == 0
    assert "Can't reach Discord (it answered 503)" in rig.log
    assert rig.log.endswith("Stopped. Every game is saved.\n")
