"""Discord refuses a post as it is, or no longer knows its player."""

from discord import Permissions

from bot.core.model import DAY, HOUR, MINUTE, Trouble
from tests.wire.audit import audit
from tests.wire.players import gather
from tests.wire.rig import until
from tests.wire.standin import Channel, User
from tests.wire.standin.world import MEMBER, SERVER


async def test_a_post_loses_its_picture_then_its_names_before_its_ping(rig):
    await rig.start()
    party = await gather(rig)
    channel, words = party.channel, party.words

    async def post_where(**changes):
        """Of the next turn. It must come at once: a later try would be minutes away."""
        await rig.settle()
        await rig.discord.update(channel, **changes)
        await party.play()
        await rig.settle(patience=20)
        table, post = rig.table(channel), channel.posts[-1]
        assert (post.pings, table.trouble) == ([table.awaited.id], None)
        assert post.button(words("button-play"))
        assert not post.body.get("attachments")
        return post.text

    assert words("picture-refused") in await post_where(refuses_files=20009)
    assert words("picture-refused") in await post_where(refuses_files=400001)
    no_files = MEMBER & ~Permissions(attach_files=True).value
    assert words("picture-forbidden") in await post_where(refuses_files=None, permissions=no_files)
    assert audit(rig, party).turn == 3

    name = party.users[0].name
    nameless = await post_where(permissions=MEMBER, refuses_files=20009, banned_word=name)
    assert name not in nameless
    assert "`4`" in nameless
    assert words("post-bare") in await post_where(banned_word="your turn")


async def test_a_game_that_cannot_post_gets_the_advice_that_would_help(rig):
    discord = rig.discord
    await rig.start()
    thread = await discord.create(
        Channel(SERVER, await discord.create(Channel(SERVER)), private=True, has_bot=True)
    )
    party = await gather(rig, channel=thread)
    await rig.settle()
    thread.has_bot = False
    await party.play()

    async def advice(trouble):
        def noticed():
            rig.skip(MINUTE)  # Not in one leap, as a try that ends after it would back off from there.
            return rig.table(thread).trouble is trouble

        await until(noticed, trouble)
        return (await party.command("hand")).text

    assert "mention me" in await advice(Trouble.HIDDEN)
    thread.has_bot, thread.refuses_posts = True, (403, 40333)
    assert party.words("trouble-barred") in await advice(Trouble.BARRED)
    thread.refuses_posts = 400, 160006
    assert "too many active threads" in await advice(Trouble.CROWDED)
    thread.refuses_posts = None
    assert "⚠️" not in await advice(None)
    await rig.settle()
    assert audit(rig, party).turn == 1


async def test_a_player_who_has_left_is_not_reminded_and_cannot_play_on_from_a_dm(rig):
    discord = rig.discord
    await rig.start()
    silent, by_dm = await gather(rig, players=3), await gather(rig, players=3)
    gone, banned = (
        next(user for user in party.users if user.id == rig.table(party.channel).awaited.id)
        for party in (silent, by_dm)
    )
    await discord.command(banned, by_dm.channel, "reminders", where="dm")
    await rig.settle()

    def minded(party, user):
        return any(seat.owner.id == user.id and seat.computer for seat in rig.table(party.channel).seats)

    def told(party, user):
        return [post for post in party.channel.posts if f"{user.name}** is no longer in" in post.text]

    discord.servers.left.add((SERVER, gone.id))
    rig.skip(DAY)
    await until(lambda: told(silent, gone), "the table to be told")
    assert minded(silent, gone)
    assert not silent.posts_with("snooze")

    await until(lambda: banned.id in discord.channels.dms and discord.channels.dms[banned.id].posts, "a DM")
    (dm,) = discord.channels.dms[banned.id].posts
    play = dm.button(by_dm.words("button-play"))
    discord.channels.without_bot.add(SERVER)  # Then Discord won't say, and nobody is taken for gone.
    rig.skip(HOUR)
    assert (await discord.click(banned, dm, play)).components
    discord.channels.without_bot.clear()
    discord.servers.left.add((SERVER, banned.id))
    rig.skip(HOUR)
    for _ in range(2):
        refusal = await discord.click(banned, dm, play)
        assert by_dm.words("refusal-left-server") in refusal.text
        assert not refusal.components
    await rig.settle()
    assert minded(by_dm, banned)
    assert len(told(by_dm, banned)) == 1


async def test_a_lobby_in_an_archived_thread_is_kept_true(rig):
    discord, ada = rig.discord, User("Ada")
    await rig.start()
    parent = await discord.create(Channel(SERVER))
    thread = await discord.create(Channel(SERVER, parent))
    await discord.command(ada, thread, "new")
    await until(lambda: rig.table(thread).notices, "the lobby")
    await discord.update(thread, archived=True)
    await discord.click(ada, question := await discord.command(ada, parent, "forget"), question.components[1])
    await until(lambda: not thread.replies[-1].components, "the lobby to close")
    assert "Ada" not in thread.replies[-1].text


async def test_new_shows_a_lobby_again_only_once_its_message_is_deleted(rig):
    discord, ada = rig.discord, User("Ada")
    await rig.start()
    channel = await discord.create(Channel(SERVER))
    await discord.command(ada, channel, "new")
    await until(lambda: rig.table(channel).notices, "the lobby")
    assert (await discord.command(ada, channel, "new")).button("Play in a new thread")
    channel.replies[0].deleted = True
    await discord.command(ada, channel, "new")
    await until(lambda: channel.replies[1:], "the lobby again")
    assert channel.replies[1].button("Join")
