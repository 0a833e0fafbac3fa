import asyncio
import logging
import os
import time
from types import SimpleNamespace

from bot.chat.delivery import delivery
from bot.chat.delivery.courier import Courier
from bot.cli.hosting import health
from bot.cli.hosting.folder import claimed
from bot.cli.hosting.logs import RedactingFormatter
from bot.core.model import Asker
from tests.wire.rig import until


async def test_a_bot_is_healthy_only_with_its_gateway_and_a_recent_round(club):
    bot = club.bot
    await bot.core.sweep.run()  # Timed by our clock. The bot's own rounds are timed by simcord's.
    assert health.condition(bot) == health.HEALTHY
    await bot.on_shard_disconnect(0)
    assert health.condition(bot) == health.OFFLINE
    await bot.on_shard_resumed(0)
    bot.core.sweep.last_whole_round = time.monotonic() - health.STALE_SWEEP - 1
    assert "not going out" in health.condition(bot)
    await bot.core.sweep.run()
    assert health.condition(bot) == health.HEALTHY


async def test_a_post_that_hangs_fails_the_check(club, monkeypatch):
    await club.start()
    table = await club.table()
    bot, hanging, freed = club.bot, asyncio.Event(), asyncio.Event()
    await bot.core.sweep.run()

    async def hang(*_, **__):
        hanging.set()
        await freed.wait()

    monkeypatch.setattr(Courier, "_send", hang)
    await bot.core.people.go_away(Asker(table.awaited, table.venue), days=1)
    await hanging.wait()
    assert health.condition(bot) == health.HEALTHY
    later = time.monotonic() + health.STALE_SWEEP + 1
    monkeypatch.setattr(delivery, "time", SimpleNamespace(monotonic=lambda: later))
    assert "on its way" in health.condition(bot)
    freed.set()
    await until(lambda: not bot.delivery.longest_try, "the post")
    assert health.condition(bot) == health.HEALTHY


def test_a_good_report_counts_only_while_it_is_fresh_and_its_bot_lives(tmp_path, seadragons):
    def verdict():
        result = seadragons(tmp_path, "health")
        return result.exit_code, result.output.split(" on the data")[0].split(": it")[0].strip()

    assert verdict() == (1, "unhealthy: no bot is running")
    with claimed(tmp_path):
        health.report(tmp_path, health.HEALTHY)
        assert verdict() == (0, "healthy")
        os.utime(tmp_path / health.HEALTH_FILE, (0, time.time() - health.STALE_REPORT - 1))
        assert verdict() == (1, "unhealthy: the bot has stopped reporting")
        health.report(tmp_path, health.HEALTHY)
    assert verdict() == (1, "unhealthy: no bot is running")


def test_the_log_blanks_tokens_even_in_a_traceback():
    error = OSError("Bot the.secret at /api/webhooks/12/aW50ZX-Jh_Y3/messages/@original")
    fields = {"msg": "game 7: %s", "args": ("/interactions/34/aW50ZX/callback",)}
    record = logging.makeLogRecord(fields | {"exc_info": (OSError, error, None)})
    line = RedactingFormatter("the.secret").format(record)
    assert "game 7: /interactions/34/[token]/callback" in line
    assert line.endswith("Bot [token] at /api/webhooks/12/[token]/messages/@original")
