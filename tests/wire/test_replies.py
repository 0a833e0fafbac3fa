"""Discord refuses a reply as it is, or the line is too slow for it."""

from tests.wire.players import gather
from tests.wire.rig import until
from tests.wire.standin import Channel, User
from tests.wire.standin.interactions import DEADLINE
from tests.wire.standin.world import SERVER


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

    ada, strict = User("Ada"), await discord.create(Channel(SERVER, banned_word="Ada"))
    await discord.command(ada, strict, "new")
    await until(lambda: strict.replies, "a lobby without names")
    assert f"<@{ada.id}>" in strict.replies[0].text


async def test_a_picture_that_takes_longer_than_the_deadline_to_upload_still_arrives(rig):
    discord = rig.discord
    await rig.start()
    party = await gather(rig)
    await rig.settle()
    (picture,) = (await party.command("board")).body["attachments"]
    discord.uplink.bits_a_second = 8 * picture["size"] / (DEADLINE + 0.2)
    assert (await party.command("board")).body["attachments"][0]["size"] == picture["size"]

    before = discord.uplink.bytes
    assert (await party.command("board")).body["attachments"]
    assert discord.uplink.bytes - before < 1.5 * picture["size"]  # It has learnt, and uploads only once.
    assert max(discord.interactions.first_replies) < DEADLINE
