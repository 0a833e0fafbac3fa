import psutil

from tests.flows.club import labels


async def test_a_lone_member_plays_computers_and_is_pinged_only_for_their_own_turns(club):
    (ada,) = await club.start(1, computers=["easy", "normal"])
    await club.finish()

    _lobby, *posts, final = club.posts()
    assert [club.pinged(post) for post in posts] == [{ada.id}, set(), set()] * 11
    assert "Computer (normal)" in final.content
    assert "Against computers alone" in (await ada.command("stats")).content
    lobby = await ada.press(final, "Rematch")
    assert "Computer (easy), Computer (normal)" in lobby.content
    assert "Start" in labels(lobby)


async def test_the_hard_computer_answers_a_move(club):
    (ada,) = await club.start(1, computers=["hard"])
    await club.turn()
    assert "Computer (hard)** placed a dragon" in club.posts()[-1].content
    assert club.pinged(club.posts()[-1]) == {ada.id}


async def test_a_dead_worker_is_replaced_and_the_turn_is_still_made(club):
    others = set(psutil.Process().children())
    await club.start(1, computers=["easy"])
    await club.turn()
    workers = set(psutil.Process().children()) - others
    assert workers
    for worker in workers:
        worker.kill()

    await club.turn()

    assert (await club.table()).turn == 4


async def test_a_computers_turn_that_is_due_survives_a_restart(club):
    (ada,) = await club.start(1, computers=["normal"])
    await club.bot.core.computers.close()
    await club.turn()
    assert (await club.table()).turn == 1

    await club.restart()

    assert (await club.table()).turn == 2
    assert club.pinged(club.posts()[-1]) == {ada.id}
