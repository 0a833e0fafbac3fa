import asyncio

from bot.core.model import Asker, Options, Refusal, Venue
from tests.core.store import fixture


async def test_a_burst_past_a_members_limit_leaves_no_thread_without_a_game(tmp_path):
    core, here, threads = fixture.core_in(tmp_path), Venue(fixture.SERVER, 10), []
    core.tables.limits = core.tables.limits._replace(member=2)

    async def place(_):
        threads.append(thread := Venue(here.server, 100 + len(threads), thread=True, parent=here.channel))
        await asyncio.sleep(0.02)
        return thread

    await core.open()
    try:
        burst = (core.lobbies.open(Asker(fixture.PEOPLE[0], here), Options(), place=place) for _ in range(5))
        outcomes = await asyncio.gather(*burst, return_exceptions=True)
    finally:
        await core.close()

    assert [table.venue for table in outcomes[:2]] == threads
    assert [type(refusal) for refusal in outcomes[2:]] == [Refusal] * 3
