from tests.wire.opening import opening


async def test_kills_while_tables_open_leave_each_once_and_another_game_does_not_wait_for_them(rig):
    report = await opening(rig, players=16, games=3, kills=2, window=2)
    assert report["kills while tables were opening"] >= 1
