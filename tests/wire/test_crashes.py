"""The process is killed without warning."""

import psutil

from tests.wire import ordeals
from tests.wire.audit import audit, late_copies
from tests.wire.players import against_the_computer, gather
from tests.wire.rig import until


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


async def test_kills_at_random_moments_lose_and_double_nothing(rig):
    report = await ordeals.kills(rig, count=2, games=3)
    assert report["moves acknowledged, each stored once"] >= 2


async def test_a_kill_between_posting_and_noting_it_doubles_the_post_only_beyond_the_nonce_window(rig):
    await rig.start()
    within, beyond, deleted = parties = [await gather(rig) for _ in range(3)]
    await rig.settle()
    rig.discord.channels.slowness = 60
    for party in parties:
        await party.play()
    await until(lambda: all(len(party.channel.posts) == 2 for party in parties), "the posts")
    rig.kill()

    rig.discord.channels.slowness = 0
    beyond.channel.posts[-1].at -= 600
    deleted.channel.posts[-1].deleted = True
    await rig.start()
    await rig.settle()
    audit(rig, within)
    audit(rig, deleted)
    audit(rig, beyond)
    assert [len(late_copies(party)) for party in parties] == [0, 1, 0]


async def test_a_computer_s_turn_survives_a_kill_and_its_workers_do_not(rig):
    await rig.start()
    party, workers = await against_the_computer(rig)
    children = rig.bot.children()
    for worker in workers:
        worker.suspend()  # So that the kill comes before it has decided.
    await party.play()
    rig.kill()
    for worker in workers:
        worker.resume()
    interrupted = rig.table(party.channel)
    assert interrupted.awaited is None
    await until(lambda: all(map(gone, children)), "the workers to exit")

    await rig.start()
    await until(lambda: rig.table(party.channel).awaited, "the computer's move")
    await rig.settle()
    assert audit(rig, party).turn == interrupted.turn + 1
    assert party.channel.posts[-1].pings == [party.users[0].id]
