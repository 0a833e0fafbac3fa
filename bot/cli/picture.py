"""`seadragons picture`: draws a recorded game."""

from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.files import blaming, fail, open_record
from bot.cli.language import Language


def picture(
    record: Annotated[Path, typer.Argument(help="A game record, as /dragons export gives it.")],
    output: Annotated[
        Path, typer.Option("--output", "-o", help="Where to write the PNG, or a replay's GIF.")
    ],
    at: Annotated[int | None, typer.Option(help="How many actions to apply.", show_default="all")] = None,
    seat: Annotated[int | None, typer.Option(help="Draw what this seat sees. The first seat is 0.")] = None,
    scores: Annotated[bool, typer.Option("--scores", help="Draw the score board.")] = False,
    replay: Annotated[bool, typer.Option("--replay", help="Animate the game, turn by turn.")] = False,
    language: Language = "en",
) -> None:
    """Draw a position of a recorded game, its score board or its replay."""
    from bot.text.catalogues import words_in
    from render import Name, board_picture, replay_animation, score_picture

    if replay and (scores or seat is not None):
        fail("--replay shows the public view of the board, so it goes with neither --scores nor --seat")
    with blaming(record):
        played = open_record(record)
        actions, seats = len(played.actions), len(played.players)
        if at is not None and not 0 <= at <= actions:
            fail(f"--at {at}: choose from 0 to {actions}, the number of actions in {record}")
        if seat is not None and not 0 <= seat < seats:
            fail(f"--seat {seat}: choose from 0 to {seats - 1}, as {record} has {seats} players")
        games = [game for game, _ in islice(played.replay(), None if at is None else at + 1)]
    names, words = [Name(player) for player in played.players], words_in(language)
    if replay:
        content = replay_animation([game.view() for game in games if not game.turn_start], names, words)
    else:
        content = (score_picture if scores else board_picture)(games[-1].view(seat), names, words)
    with blaming(output):
        output.write_bytes(content)
