"""What a turn weighs, in this tree and in the first release: `python -m tests.benchmarks.weight [PART ...]`.

Run it alone, on Linux. The part `idle` runs only when it is named: it waits ten real minutes, and other work
does not disturb it. Exits with 1 if a target is missed.
"""

import argparse
import asyncio
import io
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from discord.utils import utcnow
from rich.console import Console
from rich.table import Table

from bot.core.core import Core
from bot.core.store.backups import back_up
from bot.settings import Settings

RELEASE = "fe608ac"
HERE = Path(__file__).parents[2]
WEIGHING = Path(__file__).with_name("weighing.py")
IDLE_SECONDS = 600
LIGHT, BUSY, TARGET = 5, 14, 26
"""Turns offered a second. The last posts trail the last offer, so it takes 26 to count 25."""


class Row(NamedTuple):
    what: str
    shown: list[str]
    """For the release, and for this tree."""
    target: str = ""
    met: bool | None = None


class Scales:
    def __init__(self, folder: Path, games: int, seconds: int) -> None:
        self.folder, self.games, self.seconds = folder, games, seconds
        self.trees = (folder / RELEASE, HERE)
        archive = subprocess.run(["git", "archive", RELEASE], cwd=HERE, capture_output=True)
        if archive.returncode:
            sys.exit(f"This needs a clone whose history has {RELEASE}: {archive.stderr.decode().strip()}")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extraction_filter = getattr(tarfile, "data_filter", None)
            files.extractall(self.trees[0])

    def weigh(self, tree: Path, measure: str, *numbers: int, folder: Path | None = None):
        print(f"{measure}: {RELEASE if tree != HERE else 'this tree'}…", flush=True)
        command = [sys.executable, "-P", WEIGHING, measure, folder or self.scratch(), *map(str, numbers)]
        environment = os.environ | {"PYTHONPATH": str(tree)}
        return json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout)

    def scratch(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.folder))

    def uploads(self) -> Iterator[Row]:
        both = [self.weigh(tree, "uploads") for tree in self.trees]
        shown = [f"{one['kb']:.0f} KB in {one['pictures']:.1f} pictures" for one in both]
        yield Row("Uploads for a turn of four players", shown, "at most 420 KB", both[1]["kb"] <= 420)

    def replay(self) -> Iterator[Row]:
        both = [self.weigh(tree, "replay")["kb"] for tree in self.trees]
        yield Row(
            "The replay of five players", [f"{kb:,.0f} KB" for kb in both], "at most 500 KB", both[1] <= 500
        )

    @cached_property
    def databases(self) -> dict[Path, Path]:
        """By tree. The release deals the games, and this tree upgrades a copy, so both meet the same ones."""
        old, new = (self.scratch() / f"{self.games}.db" for _ in self.trees)
        self.weigh(self.trees[0], "deal", self.games, folder=old.parent)
        asyncio.run(upgrade(old, new, self.scratch()))
        return dict(zip(self.trees, (old, new), strict=True))

    def at_rates(self, tree: Path, seconds: int, *rates: int):
        shutil.copy(self.databases[tree], folder := self.scratch())
        return self.weigh(tree, "load", self.games, seconds, *rates, folder=folder)

    def processor(self) -> Iterator[Row]:
        """Both trees run at once, as a machine's speed drifts by more than they differ."""
        with ThreadPoolExecutor() as threads:
            runs = [threads.submit(self.at_rates, tree, 3 * self.seconds, LIGHT) for tree in self.databases]
        both = [run.result()[0] for run in runs]
        old, new = (one["bot"] + one["painter"] for one in both)
        shown = [f"{one['bot']:.1f} + {one['painter']:.1f} ms" for one in both]
        shown[1] += f": {new / old:.2f} times"
        yield Row("Processor time for a turn, bot + painter", shown, "at most 0.67 times", new <= old * 2 / 3)
        yield Row("  pictures left out meanwhile", [f"{one['bare']} of {one['screens']}" for one in both])

    def load(self) -> Iterator[Row]:
        both = [self.at_rates(tree, self.seconds, BUSY, TARGET) for tree in self.trees]
        steady, busy = zip(*both, strict=True)
        shown = [f"{one['bare']} of {one['screens']}" for one in steady]
        yield Row(f"At {BUSY} turns a second: pictures left out", shown)
        yield Row("  first reply, ms: median / 99 % / worst", [one["replies"] for one in steady])
        shown = [f"{one['turns']:.1f}" for one in busy]
        yield Row(f"Turns a second among {self.games:,} games", shown, "25", busy[1]["turns"] >= 25)
        shown = [f"{one['bare']} of {one['screens']}" for one in busy]
        yield Row("  private pictures left out", shown, "none", not busy[1]["bare"])
        shown = [one["replies"] for one in busy]
        slow = int(shown[1].split(" / ")[1])
        yield Row("  first reply, ms: median / 99 % / worst", shown, "99 % under 1,000", slow < 1000)

    def club(self) -> Iterator[Row]:
        both = [self.weigh(tree, "club")["most"] for tree in self.trees]
        yield Row(
            "Most memory (PSS) for a small club", [*map(summed, both)], "at most 170 MB", sum(both[1]) <= 170
        )

    def idle(self) -> Iterator[Row]:
        with ThreadPoolExecutor() as threads:
            both = list(threads.map(lambda tree: self.weigh(tree, "club", IDLE_SECONDS)["end"], self.trees))
        yield Row(
            "Memory after ten idle minutes", [*map(summed, both)], "at most 110 MB", sum(both[1]) <= 110
        )


def summed(megabytes: list[float]) -> str:
    return f"{sum(megabytes):.0f} MB ({'+'.join(f'{part:.0f}' for part in megabytes)})"


async def upgrade(old: Path, new: Path, folder: Path) -> None:
    """The first sweep after an upgrade looks at every game once, which is no part of a turn's cost."""
    core = Core(Settings(seadragons_data=folder), utcnow)
    shutil.copy(old, core.settings.database)
    await core.open()
    await core.database.writer.execute("PRAGMA synchronous=OFF")
    await core.sweep.run()
    back_up(core.settings.database, new)
    await core.close()


def main() -> int:
    usual = ["uploads", "replay", "processor", "load", "club"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=usual, metavar="PART", help=f"{', '.join(usual)} or idle")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seconds", type=int, default=36, help="of the run at the target rate")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - {*usual, "idle"}:
        parser.error(f"there is no part called {', '.join(sorted(unknown))}")
    rows: list[Row] = []
    try:
        with tempfile.TemporaryDirectory() as folder:
            scales = Scales(Path(folder), arguments.games, arguments.seconds)
            for part in arguments.parts:
                rows += getattr(scales, part)()
    finally:
        show(rows)
    return int(any(row.met is False for row in rows))


def show(rows: list[Row]) -> None:
    table = Table("", RELEASE, "This tree", "Target", "")
    for row in rows:
        table.add_row(row.what, *row.shown, row.target, {None: "", True: "met", False: "MISSED"}[row.met])
    Console(width=140).print(table)


if __name__ == "__main__":
    sys.exit(main())
