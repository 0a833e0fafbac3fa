import re

from engine import read_record
from tests.records import recorded

GAME = recorded("2-players-sharp")


async def test_a_finished_game_has_its_record_its_replay_its_log_and_one_result_each(club):
    ada, bartek = await club.start(record=GAME)
    await club.wait(hours=3)
    await club.skip_to_the_end(GAME)
    final = club.posts()[-1]
    scores = GAME.last_position().scores()
    winner, loser = (ada, bartek) if scores[0].rank == 1 else (bartek, ada)
    await club.restart()
    elsewhere = club.guild.create_text_channel("elsewhere")

    board = await ada.command("stats", elsewhere)
    places = re.findall(r"\*\*(\w+)\*\* · rating (\d+) · won (\d) of 1", board.content)
    assert [(name, wins) for name, _, wins in places] == [(winner.name, "1"), (loser.name, "0")]
    assert int(places[0][1]) > int(places[1][1])
    assert winner.name in board.embeds[0].description
    mine = (await ada.command("stats", member=ada.actor)).content
    assert f"Best score: **{scores[0].total}**" in mine
    assert "Usual time to move: **1 minute**" in mine

    assert read_record(club.file(await ada.pick(board, "Export"))) == GAME
    assert read_record(club.file(await ada.command("export", elsewhere, game=1))) == GAME
    replay = await club.members[4].press(final, "Replay")
    assert club.picture(replay).n_frames >= 29
    assert len(club.file(replay)) < 8_000_000

    page = await ada.command("log")
    assert "`28`" in page.content
    while "`1`" not in page.content:
        page = await ada.press(page, "◀")


async def test_a_running_game_has_no_record(club):
    ada, _ = await club.start()
    assert "kept back" in (await ada.command("export")).content
    assert "Only a finished game" in (await ada.command("export", game=1)).content
    assert "Only a finished game" in (await ada.send_id("sd:replay:1")).content
