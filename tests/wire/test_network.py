"""Discord fails, or the way to it does."""

import asyncio
from collections import deque
from itertools import pairwise

from bot.core.model import DAY
from tests.wire import ordeals
from tests.wire.audit import audit
from tests.wire.players import gather
from tests.wire.rig import until
from tests.wire.standin import Fault


async def test_a_storm_of_faults_loses_and_doubles_nothing(rig):
    report = await ordeals.storm(rig, seconds=0.5, games=2, share=0.02)
    assert report["gateway drops"]


async def test_each_fault_delays_a_post_or_a_reminder_and_does_no_more(rig):
    await rig.start()
    busy = {fault: await gather(rig) for fault in Fault}
    idle = {fault: await gather(rig) for fault in Fault}
    stubborn = await gather(rig)
    await rig.settle()
    stubborn.channel.attempts.clear()
    planned = rig.discord.faults.planned
    for fault in Fault:
        planned[busy[fault].channel.id], planned[idle[fault].channel.id] = deque([fault]), deque([fault])
    planned[stubborn.channel.id] = deque([Fault.UNAVAILABLE] * 2)

    await asyncio.gather(*(party.play(turns=2) for party in [stubborn, *busy.values()]))
    rig.skip(DAY)
    await until(lambda: all(party.posts_with("snooze") for party in idle.values()), "the reminders")
    await rig.settle()
    assert not any(planned.values())
    assert all(audit(rig, party).turn == 2 for party in [stubborn, *busy.values()])
    assert all(len(party.posts_with("snooze")) == 1 for party in idle.values())
    first_pause, second_pause = (b - a for a, b in pairwise(stubborn.channel.attempts[:3]))
    assert first_pause >= 0.5
    assert second_pause >= 1


async def test_an_answer_follows_a_defer_whose_own_reply_was_lost(rig):
    await rig.start()
    party = await gather(rig)
    await rig.settle()
    rig.discord.faults.planned[0] = deque([Fault.REPLY_LOST])
    with rig.locked_database():  # Which makes the answer slow.
        assert (await party.command("away", days=1)).text == party.words("error-not-saved")
    assert rig.discord.faults.injected[Fault.REPLY_LOST] == 1
