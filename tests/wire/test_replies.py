"""Discord refuses a reply as it is."""

from tests.wire.players import gather


async def test_a_refused_reply_arrives_another_way(rig):
    discord = rig.discord
    await rig.start()
    party = await gather(rig, thread=True)
    words, mover = party.words, rig.table(party.channel).awaited
    party.users.rotate(party.users[0].id != mover.id)
    await rig.settle()

    async def first_haul(panel):
        return await discord.choose(party.users[0], panel, lambda option: ":haul:" in option["value"])

    await discord.update(party.channel, archived=True)
    panel = await party.press(party.channel.posts[0], "play")
    assert not party.channel.archived
    await discord.update(party.channel, archived=True)
    assert (await first_haul(panel)).button(words("button-confirm"))
    assert not party.channel.archived
    assert not discord.refusals

    panel = await party.command("play")
    party.channel.archived = True  # No event has told of it yet.
    assert await first_haul(panel) is panel
    assert not party.channel.archived

    for code in (20009, 400001):
        party.channel.refuses_files = code
        preview = await first_haul(await party.command("play"))
        assert preview.button(words("button-confirm"))
        for reply in (preview, await party.command("board")):
            assert words("picture-refused") in reply.text
            assert not reply.body.get("attachments")
