"""Sets the scene: a server, two members, and a game that they have just started against the computer."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import simcord

from bot.chat.routes import route
from bot.cli.demo.client import DemoBot
from bot.cli.hosting import CannotHost
from bot.core.model import DAY, Options, Person, Policy, Seat, Venue
from engine.computer import Level

PLAYERS = ("Ada", "Bartek")
SETTLE_SECONDS = 120
"""The page waits for all that a press sets off, which may be several turns of the computer's."""


class Stage(NamedTuple):
    env: simcord.Env
    channel: simcord.ChannelHandle
    players: list[simcord.MemberActor]


@asynccontextmanager
async def staged(language: str) -> AsyncIterator[Stage]:
    with TemporaryDirectory(prefix="seadragons-demo-", ignore_cleanup_errors=True) as folder:
        bot = DemoBot(Path(folder), language)
        async with simcord.run(bot, shard_count=1, settle_timeout=SETTLE_SECONDS) as env:
            try:
                bot.pass_a_day = lambda: env.backend.clock.advance(DAY)
                env.backend.bot_user.name = bot.words("game-name")
                guild = env.create_guild(bot.words("demo-server"))
                channel = guild.create_text_channel(bot.words("demo-channel"))
                stage = Stage(env, channel, [guild.add_member(env.create_user(name)) for name in PLAYERS])
                await env.settle()
                await _start_a_game(bot, stage, Venue(guild.id, channel.id))
                yield stage
            finally:
                await bot.close()  # simcord never does.


async def _start_a_game(bot: DemoBot, stage: Stage, venue: Venue) -> None:
    first, second = stage.players
    people = [Person(member.id, member.name, member.name) for member in stage.players]
    seats = Seat(people[0]), Seat(computer=Level.NORMAL), Seat(people[1])
    with stage.env.time_context():
        # In order, so that whoever opens the page moves first.
        policy = Policy(in_order=True)
        tables = bot.core.tables
        table = await tables.store(tables.new_lobby(venue, Options(bot.words.language), seats, policy))
    lobby = await first.slash(stage.channel, "dragons play")
    await first.click(lobby.response or stage.channel.history()[0], custom_id=route("start", table.id))
    with stage.env.time_context():
        welcome = bot.words("demo-welcome", first=first.name, second=second.name)
        await bot.get_partial_messageable(stage.channel.id).send(welcome, view=bot.skip_button())


async def show(language: str, port: int | None, announce: Callable[[str], None]) -> None:
    """Serves the page on 127.0.0.1 and announces its address. Ends if the page's menu says so."""
    async with staged(language) as (env, channel, players):
        locale = "en-US" if language == "en" else language
        try:
            async with env.preview(
                channel, viewers=players, layout="channel", locale=locale, port=port
            ) as preview:
                announce(preview.url)
                await preview.wait_closed()
        except simcord.SetupError as error:
            if isinstance(error.__cause__, OSError) and port:
                raise CannotHost(f"Port {port} is taken or not allowed. Leave --port out.") from None
            raise CannotHost(str(error)) from None
