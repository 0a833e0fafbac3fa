"""Games played over a home uplink."""

from __future__ import annotations

import asyncio
import statistics
import time

from tests.wire.audit import audit
from tests.wire.ordeals import KINDS, Report
from tests.wire.players import Party, Told, gather
from tests.wire.rig import Rig
from tests.wire.standin.interactions import DEADLINE


async def _play(party: Party, end: float, waits: list[float]) -> None:
    """With no pause for thought, a look at the board after each turn, and the replay at the end."""
    while time.monotonic() < end and not party.over:
        if await party.step() is Told.TURN_MADE:
            asked = time.monotonic()
            board = await party.command("board")
            if board and board.body.get("attachments"):
                waits.append(time.monotonic() - asked)
    if party.over:
        assert (await party.press(party.posts_with("rematch")[0], "replay")).body["attachments"]


async def slow_line(rig: Rig, bits_a_second: float, games: int, seconds: float) -> Report:
    """The line slows down without warning. No interaction may miss its deadline, and no post be lost."""
    discord, waits = rig.discord, []
    await rig.start()
    parties = [await gather(rig, **KINDS[number % len(KINDS)]) for number in range(games)]
    discord.interactions.patience = 120  # For a replay that shares the line.
    discord.uplink.bits_a_second, discord.uplink.bytes = bits_a_second, 0
    began = time.monotonic()
    await asyncio.gather(*(_play(party, began + seconds, waits) for party in parties))
    await rig.settle(patience=300)
    firsts = discord.interactions.first_replies
    assert not discord.interactions.unanswered
    assert max(firsts) < DEADLINE
    return {
        "interactions, each answered in time": len(firsts),
        "of them deferred": discord.interactions.deferred,
        "slowest first response, ms": round(1000 * max(firsts)),
        "boards shown": len(waits),
        "median wait for a board, ms": round(1000 * statistics.median(waits)),
        "longest wait for a board, ms": round(1000 * max(waits)),
        "games finished and replayed": sum(party.over for party in parties),
        "turns, each posted once and in order": sum(audit(rig, party).turn for party in parties),
        "posts that lack their picture": sum(
            not post.body.get("attachments") for party in parties for post in party.posts_with("play")
        ),
        "use of the line, %": round(800 * discord.uplink.bytes / bits_a_second / (time.monotonic() - began)),
    }
