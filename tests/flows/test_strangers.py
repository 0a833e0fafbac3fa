"""No player can shut another out, or use the bot to reach someone again and again."""

import discord

from tests.flows.test_event_troubles import delete


async def test_a_seat_is_offered_only_to_someone_who_can_see_the_game(club):
    ada, bartek, chen, dara, *_ = club.members
    thread = await club.private_thread(ada, bartek, chen)
    await club.start(channel=thread)
    assert "can't see" in (await ada.command("resign", thread, to=dara.actor)).content
    assert "Offer your seat" in (await ada.command("resign", thread, to=chen.actor)).content


async def test_a_game_moves_only_to_where_all_its_players_can_follow(club):
    ada, bartek, *_ = club.members
    closed = {bartek.actor: discord.PermissionOverwrite(view_channel=False)}
    den, doomed = (
        club.guild.create_text_channel("den", overwrites=closed),
        club.guild.create_text_channel("x"),
    )
    await club.start(channel=doomed, pace="1day")
    await delete(club, doomed)
    assert f"{bartek.mention} can't see" in (await ada.command("resume", den)).content
    assert await club.table(den) is None
    club.guild.remove_member(bartek.actor)
    await ada.command("resume", den)
    assert (await club.table(den)).live
