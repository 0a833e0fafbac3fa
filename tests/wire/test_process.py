"""The process is stopped, started twice, or started again and again."""

import os
import subprocess
import sys
import time

import pytest

from bot.cli.hosting.logins import BURST, GAP
from tests.wire import ordeals
from tests.wire.rig import LAUNCHER, until


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
async def test_sigterm_in_mid_play_is_a_clean_exit_and_a_second_process_never_logs_in(rig):
    await ordeals.stops(rig, count=1, games=2)
    assert rig.discord.gateway.closed_with == 1000

    logins, second = rig.discord.gateway.logins, rig.launch()
    await until(lambda: second.poll() is not None, "the second process to give up")
    assert second.returncode == 1
    assert rig.discord.gateway.logins == logins
    assert rig.bot.poll() is None


async def test_a_bot_that_fails_at_every_start_stops_logging_in(rig):
    rig.data.mkdir()
    (rig.data / "logins").write_text(str(int(time.time()) + (BURST - 1) * GAP))  # One login is left.
    await ordeals.crash_loop(rig, most=1)
    assert rig.discord.gateway.logins == 1


def test_the_launcher_starts_nothing_without_a_loopback_address(tmp_path):
    environment = os.environ | {"STANDIN_ADDRESS": "", "DISCORD_TOKEN": ""}
    ended = subprocess.run([sys.executable, LAUNCHER], env=environment, cwd=tmp_path, capture_output=True)
    assert ended.returncode == 1
    assert b"127.0.0.1" in ended.stderr
