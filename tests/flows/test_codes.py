"""Refusals that need no wire: what the player is told, and what is tried next."""

import pytest

from tests.records import recorded


@pytest.mark.parametrize(
    ("status", "code", "said"),
    [
        (400, 160006, "as many active threads"),
        (503, 0, "Try again in a moment"),
        (400, 200001, "would not open"),
    ],
)
async def test_a_thread_that_is_refused_gets_its_own_cause(club, status, code, said):
    club.env.inject_error(
        "POST", f"/channels/{club.channel.id}/threads", status=status, code=code, times=None
    )
    assert said in (await club.members[0].command("new", thread=True)).content


async def test_a_thread_whose_name_is_blocked_does_without_the_players(club):
    club.env.inject_error("POST", f"/channels/{club.channel.id}/threads", status=400, code=200001, times=1)
    await club.members[0].command("new", thread=True)
    assert [thread.name for thread in club.channel.threads] == ["Sea Dragons · March 2, 2026"]


async def test_a_record_that_is_refused_is_not_passed_off_as_sent(club):
    record = recorded("2-players-sharp")
    ada, _ = await club.start(record=record)
    await club.skip_to_the_end(record)
    club.env.inject_error("POST", "/interactions/*/callback", status=403, code=400001, times=1)
    assert (await ada.command("export")).content == "⚠️ Discord would not take the file here."


async def test_a_refusal_that_is_not_listed_gets_no_advice_about_permissions(club):
    ada, _ = await club.start()
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=99999, times=None)
    await club.turn()
    said = (await ada.command("hand")).content
    assert "Discord refuses them" in said
    assert "permission" not in said
    assert "resume" not in (await ada.command("play", club.guild.create_text_channel("other"))).content
