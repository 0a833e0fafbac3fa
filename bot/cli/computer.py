"""`seadragons suggest` and `seadragons match`: the computer players, without Discord."""

import os
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.files import blaming, fail, open_record
from bot.cli.output import printing
from engine import Tiebreak
from engine.computer import Level, decide
from engine.dealing import MAX_PLAYERS, MIN_PLAYERS

if TYPE_CHECKING:
    from bot.cli.matches import Outcome


def suggest(
    files: Annotated[list[Path], typer.Argument(help="Game records.", metavar="FILE...", readable=False)],
    level: Annotated[Level, typer.Option(case_sensitive=False, help="Who decides.")] = Level.HARD,
    seed: Annotated[int | None, typer.Option(help="Decide the same every time.")] = None,
) -> None:
    """Print the action that a computer player takes at the end of each record."""
    with printing():
        for path in files:
            with blaming(path):
                game = open_record(path).last_position()
            if game.over:
                fail(f"{path}: the game is over, so there is no move to suggest")
            print(decide(game.view(game.mover), level, Random(seed)), flush=True)


def match(
    levels: Annotated[
        list[Level],
        typer.Argument(
            case_sensitive=False, metavar="LEVEL...", help="easy, casual, normal or hard, for each player."
        ),
    ],
    games: Annotated[
        int, typer.Option(min=1, help="Rounded up, so that each deal is played from every seat.")
    ] = 100,
    seed: Annotated[int, typer.Option(help="Chooses the deals. The same seed gives the same games.")] = 0,
    jobs: Annotated[
        int | None, typer.Option(min=1, show_default="one for each core", help="How many processes.")
    ] = None,
    tiebreak: Annotated[
        Tiebreak, typer.Option(case_sensitive=False, help="For kingdom majorities.")
    ] = Tiebreak.DRAGONS,
    fair_start: Annotated[
        bool, typer.Option("--fair-start", help="Later seats start with more coins.")
    ] = False,
) -> None:
    """Play computer players against each other, and print how often each level and each seat wins."""
    from concurrent.futures import BrokenExecutor

    from rich.console import Console
    from rich.progress import track

    from bot.cli.matches import fixtures, play_all

    if not MIN_PLAYERS <= len(levels) <= MAX_PLAYERS:
        fail(f"a match takes {MIN_PLAYERS} to {MAX_PLAYERS} levels, one for each player, not {len(levels)}")
    planned = fixtures(levels, games, seed, tiebreak, fair_start=fair_start)
    played = play_all(planned, jobs or os.cpu_count() or 1)
    console = Console(stderr=True)
    try:
        outcomes = list(
            track(
                played,
                "Playing",
                total=len(planned),
                console=console,
                transient=True,
                disable=not console.is_terminal,
            )
        )
    except BrokenExecutor:
        fail("the match is abandoned: one of its processes was killed")
    with printing():
        print(f"{len(outcomes)} games on {len(outcomes) // len(levels)} deals. A shared win is split.")
        _print_tables(levels, outcomes)


def _print_tables(levels: list[Level], outcomes: "list[Outcome]") -> None:
    from statistics import fmean

    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    from bot.cli.matches import Result, interval
    from engine.dealing import SEAT_COLOURS

    def table(title: str, *more: str) -> Table:
        headers = "Wins", "95 % interval", "Mean score", *more
        return Table(title, *(Column(header, justify="right") for header in headers), box=box.SIMPLE)

    def cells(results: list[Result]) -> list[str]:
        wins = sum(result.win for result in results)
        low, high = interval(wins, len(outcomes))
        score = fmean(result.score for result in results)
        return [f"{100 * wins / len(outcomes):.1f} %", f"{100 * low:.1f} to {100 * high:.1f}", f"{score:.1f}"]

    by_level = table("Level", "CPU s a turn", "Longest")
    for level in dict.fromkeys(levels):
        results = [result for outcome in outcomes for result in outcome if result.level is level]
        seconds = [turn for result in results for turn in result.seconds]
        name = f"{levels.count(level)} x {level}" if levels.count(level) > 1 else level
        by_level.add_row(name, *cells(results), f"{fmean(seconds):.3f}", f"{max(seconds):.3f}")
    by_seat = table("Seat")
    for seat in range(len(levels)):
        by_seat.add_row(f"{seat + 1} {SEAT_COLOURS[seat]}", *cells([outcome[seat] for outcome in outcomes]))
    Console().print(by_level, by_seat)
