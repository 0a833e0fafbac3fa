"""What is said when a turn or a seat passes to the computer, or to another person."""

import pytest


async def without_a_reef(club, seat=0):
    view = (await club.table()).view(seat)
    return next(place for place in view.placements() if not view.board.haul(place.mask).reefs)


async def test_a_dragon_is_its_placers_though_the_computer_finished_the_turn(club):
    ada, _ = await club.start(pace="1day")
    await ada.type_move(await without_a_reef(club))
    await club.wait(hours=18)

    (post,) = await club.wait(hours=6)

    assert "Time was up for **Ada**" in post.content
    assert "**Ada** placed" in post.content
    assert "**Ada** placed" in (await ada.command("log")).content


@pytest.mark.parametrize(("anew", "placer"), [(False, "Ada"), (True, "Dara")])
async def test_a_dragon_is_an_heirs_only_if_they_place_it_anew(club, anew, placer):
    ada, bartek = await club.start()
    dara = club.members[3]
    await ada.type_move(await without_a_reef(club))
    ballot = next(post for post in await club.wait(hours=72) if "vote to" in post.content)
    await bartek.press(await dara.press(ballot, "I volunteer"), "Give it to Dara")
    assert "the seat goes to **Dara**" in club.fresh(ballot).content

    panel = await dara.command("play")
    assert "**Ada** placed" in panel.content
    if anew:
        await dara.press(panel, "Take back")
        await dara.type_move(await without_a_reef(club))
    await club.restart()
    await club.turn()

    assert f"**{placer}** placed" in club.posts()[-1].content


async def test_a_finished_panel_speaks_to_its_polish_reader(club):
    ada, _ = await club.start()
    await ada.type_move(await without_a_reef(club))
    ada.locale = "pl"
    assert "Z talii rozmiaru 3 dobierasz" in (await ada.command("play", move="talia 3")).content
