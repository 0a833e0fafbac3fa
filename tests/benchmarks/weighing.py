"""Takes one of `weight`'s measures of the tree that is on PYTHONPATH, and prints it as JSON.

It runs against the first release too, with that release's own stand-in and players, so it may use only
what both trees have.
"""

import asyncio
import json
import subprocess
import sys
from pathlib import Path

from engine.record import setup_to_json
from tests.benchmarks import crowd
from tests.benchmarks.load import crowded
from tests.benchmarks.traffic import spread
from tests.records import GAMES, recorded
from tests.wire.players import gather
from tests.wire.rig import rigged, until

CLUB_TURNS = 8


def family(rig):
    return [rig.bot, *rig.bot.children(recursive=True)]


def megabytes(rig):
    return [process.memory_full_info().pss / 1e6 for process in family(rig)]


def watch_replies(rig):
    """A list that grows by the body of each reply, as its user first sees it."""
    seen, outcome = [], rig.discord.interactions.outcome

    async def watched(*args, **kwargs):
        if message := await outcome(*args, **kwargs):
            seen.append(message.body)
        return message

    rig.discord.interactions.outcome = watched
    return seen


async def open_panel(rig, party):
    mover = rig.table(party.channel).awaited
    party.users.rotate(-[user.id for user in party.users].index(mover.id))
    await party.command("play")


async def act(party, action):
    reply = await party.command("play", move=str(action))
    if reply.button(party.words("button-confirm")):
        await party.press(reply, "confirm")


async def uploads(folder):
    """Each turn of the recorded games of four: the panel, one preview, each step and the post."""
    async with rigged(folder, sweep=None) as rig:
        bodies, turns = watch_replies(rig), 0
        await rig.start()
        for record in (recorded(path.stem) for path in GAMES if path.stem.startswith("4-players")):
            party = await gather(rig, 4)
            await rig.settle()
            with rig.sql() as sql:
                deal = json.dumps(setup_to_json(record.setup))
                sql.execute("UPDATE setups SET setup = ? WHERE game = ?", (deal, rig.table(party.channel).id))
            opening = len(party.channel.posts)
            for (game, _), action in zip(record.replay(), record.actions, strict=False):
                if not game.turn_start:
                    await open_panel(rig, party)
                    turns += 1
                await act(party, action)
            await rig.settle()
            assert not rig.table(party.channel).live, "the recorded game did not reach its end"
            bodies += [post.body for post in party.channel.posts[opening:]]
    sizes = {file["id"]: file["size"] for body in bodies for file in body.get("attachments") or []}
    return {"kb": sum(sizes.values()) / turns / 1000, "pictures": len(sizes) / turns}


async def replay(folder):
    (record,) = (path for path in GAMES if path.stem == "5-players-sharp")
    program = [sys.executable, "-P", "-c", "from bot.cli import main; main()"]
    await asyncio.to_thread(
        subprocess.run, [*program, "picture", record, "--replay", "-o", folder / "replay.gif"], check=True
    )
    return {"kb": (folder / "replay.gif").stat().st_size / 1000}


async def deal(folder, games):
    await crowd.fill(folder, [games])


async def load(folder, games, seconds, *rates):
    async with crowded(folder, games) as (rig, traffic):
        bodies = watch_replies(rig)
        await rig.start()
        await rig.discord.gateway.connected.wait()
        await traffic.flat_out(4, 12)  # Fills the caches of sprites and words.
        report = []
        for rate in rates:
            bodies.clear()
            figures = await traffic.measure(traffic.at_rate(rate, seconds))
            # A screen that asks for a step has a picture, unless the bot could not afford it.
            screens = [body for body in bodies if ":do:" in json.dumps(body.get("components"))]
            found = {
                "turns": float(figures["turns a second"]),
                "bot": float(figures["processor ms a turn: the bot"]),
                "painter": float(figures["processor ms a turn: its painter"]),
                "screens": len(screens),
                "bare": sum(not body.get("attachments") for body in screens),
                "replies": spread(rig.discord.interactions.first_replies),
            }
            report.append(found)
    return report


async def club(folder, wait=0):
    """Three games between people and two against hard, all played at once."""
    async with rigged(folder, sweep=None) as rig:
        await rig.start()
        parties = [await gather(rig, players) for players in (2, 3, 4)]
        parties += [await gather(rig, 1, computer="hard") for _ in range(2)]

        async def play(party):
            for _ in range(CLUB_TURNS):
                await until(lambda: rig.table(party.channel).awaited, "the computer's turn", 300)
                await open_panel(rig, party)
                await party.play()

        playing, most = asyncio.gather(*map(play, parties)), []
        while not (await asyncio.wait([playing], timeout=1))[0]:
            most = max(most, megabytes(rig), key=sum)
        playing.result()
        await rig.settle()
        most = max(most, megabytes(rig), key=sum)
        await asyncio.sleep(wait)
        return {"most": most, "end": megabytes(rig)}


if __name__ == "__main__":
    measure = {job.__name__: job for job in (uploads, replay, deal, load, club)}[sys.argv[1]]
    print(json.dumps(asyncio.run(measure(Path(sys.argv[2]), *map(int, sys.argv[3:])))))
