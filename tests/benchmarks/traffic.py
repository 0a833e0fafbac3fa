"""Whole typed turns, sent at a steady rate or flat out, and what they cost the bot."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence

from tests.benchmarks.crowd import parties_of
from tests.wire.players import Party, Told
from tests.wire.rig import Rig
from tests.wire.standin.interactions import DEADLINE

Figures = dict[str, str]


def spread(seconds: Sequence[float]) -> str:
    """The median, the 99th percentile and the worst."""
    ordered = sorted(seconds)
    return " / ".join(f"{1000 * ordered[int(share * (len(ordered) - 1))]:.0f}" for share in (0.5, 0.99, 1))


class Traffic:
    """Each turn is in a game drawn at random, so most find the bot's cache of games cold, as real ones do."""

    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self._turns_left = parties_of(rig)
        self.free = list(self._turns_left)
        self._made: list[tuple[Party, float]] = []

    async def _turn(self) -> None:
        party = self.free.pop(self.rig.rng.randrange(len(self.free)))
        async with asyncio.timeout(300):
            await self._see_through(party)
        self._made.append((party, party.attempts[-1].at))
        self._turns_left[party] -= 1
        if self._turns_left[party]:
            self.free.append(party)

    async def _see_through(self, party: Party) -> None:
        """A player who gets no suggestions or no answer waits a little, and tries again if need be."""
        mover = party.users[0]
        while (told := await party.step()) is not Told.TURN_MADE:
            if told is not Told.STEP_MADE:
                await asyncio.sleep(self.rig.rng.uniform(1, 3))
                party.users.rotate(-party.users.index(mover))
                if party.attempts and party.attempts[-1].told is Told.NOTHING:
                    awaited = self.rig.table(party.channel).awaited
                    if not awaited or awaited.id != mover.id:
                        party.users.rotate(-1)
                        return

    async def at_rate(self, rate: float, seconds: float, done: Callable[[], object] = bool) -> None:
        """Turns begin at random moments, however far behind the bot is."""
        due = began = time.monotonic()
        async with asyncio.TaskGroup() as group:
            while due < began + seconds and not done():
                await asyncio.sleep(due - time.monotonic())
                group.create_task(self._turn())
                due += self.rig.rng.expovariate(rate)

    async def flat_out(self, at_once: int, seconds: float) -> None:
        end = time.monotonic() + seconds

        async def one_after_another() -> None:
            while time.monotonic() < end:
                await self._turn()

        await asyncio.gather(*(one_after_another() for _ in range(at_once)))

    async def measure(self, playing: Awaitable[None]) -> Figures:
        """A turn counts once it is posted, so the time runs until the last post."""
        rig, interactions = self.rig, self.rig.discord.interactions
        await rig.settle()
        self._made.clear()
        del interactions.first_replies[:]
        interactions.deferred = interactions.unanswered = interactions.pictures = 0
        rig.discord.busiest_second = 0
        began, before = time.monotonic(), self._processor_times()
        play, memory = asyncio.ensure_future(playing), 0
        while not (await asyncio.wait([play], timeout=0.25))[0]:
            memory = max(memory, rig.bot.memory_info().rss)
        play.result()
        await rig.settle()
        turns, replies = len(self._made), interactions.first_replies
        missed = max(interactions.unanswered, sum(reply > DEADLINE for reply in replies))
        painter = max(child.memory_info().rss for child in rig.bot.children())
        return {
            "turns a second": f"{turns / (time.monotonic() - began):.1f}",
            "interactions to a turn": f"{len(replies) / turns:.1f}",
            "private pictures to a turn": f"{interactions.pictures / turns:.1f}",
            "first reply, ms (median / 99 % / worst)": spread(replies),
            "replies deferred": f"{interactions.deferred} of {len(replies)}",
            "replies past 3 s or never made": str(missed),
            "last reply to turn post, ms": spread(self._post_delays(began)),
            "most requests in one second": str(rig.discord.busiest_second),
            "memory, MB: the bot at most / its painter": f"{memory / 1e6:.0f} / {painter / 1e6:.0f}",
        } | {
            f"processor ms a turn: {who}": f"{1000 * (seconds - before[who]) / turns:.1f}"
            for who, seconds in self._processor_times().items()
        }

    def _processor_times(self) -> dict[str, float]:
        bot = self.rig.bot
        return {
            "the bot": sum(bot.cpu_times()[:2]),
            "its painter": sum(sum(child.cpu_times()[:2]) for child in bot.children()),
            "stand-in and players": time.process_time(),
        }

    def _post_delays(self, began: float) -> list[float]:
        posts = {
            party: iter(
                [post for post in party.channel.posts if post.at > began and post.body.get("attachments")]
            )
            for party, _ in self._made
        }
        return [max(0, post.at - told) for party, told in self._made if (post := next(posts[party], None))]
