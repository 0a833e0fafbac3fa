from bot.chat.emoji_upkeep import UPLOADS_A_MINUTE
from render import EMOJI_NAMES
from tests.wire.players import gather
from tests.wire.rig import until
from tests.wire.standin.limits import Refused
from tests.wire.standin.world import BOT


def shown(message):
    return [
        option["emoji"]
        for menu in message.components
        for option in menu.get("options", [])
        if "emoji" in option
    ]


async def preview(rig, party):
    user = next(user for user in party.users if user.id == rig.table(party.channel).awaited.id)
    panel = await rig.discord.command(user, party.channel, "play")
    return panel and await rig.discord.choose(user, panel, lambda _: True)


async def test_a_reply_that_is_refused_for_a_deleted_emoji_goes_again_without_any(rig):
    # All but one minute's worth are there already, so that any deal's menu shows some.
    known = rig.discord.emojis.by_name
    for number, name in enumerate(EMOJI_NAMES[UPLOADS_A_MINUTE:], 10**17):
        known[name] = {"id": str(number), "name": name, "user": BOT.json(), "animated": False}
    await rig.start()
    await until(lambda: len(known) == len(EMOJI_NAMES), "the rest of the emoji")
    party = await gather(rig)
    assert shown(await preview(rig, party))

    rig.discord.emojis.by_name.clear()
    again = await preview(rig, party)

    assert "for you" in again.text
    assert not shown(again)
    assert [refusal.code for refusal in rig.discord.refusals] == [50035]
    rig.discord.refusals.clear()


async def test_the_games_go_on_when_uploads_are_refused(rig):
    rig.discord.emojis.refusal = Refused(400, 30008, "Maximum number of emojis reached")
    await rig.start()
    await until(lambda: "plain signs serve" in rig.log, "the warning")
    party = await gather(rig)

    assert not shown(await preview(rig, party))
    assert rig.discord.emojis.uploads == 1
