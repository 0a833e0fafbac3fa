"""`seadragons check-set`: what a component set holds, or all that is wrong with it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.files import blaming, fail
from bot.cli.output import printing
from engine import SetError, read_set
from engine.dealing import ComponentSet
from engine.sets import MAX_SET_BYTES, most_flags
from engine.shapes import SIZES


def check_set(
    file: Annotated[Path, typer.Argument(help="A component set in TOML.", readable=False)],
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="PICTURE",
            help="Where the PNG goes. By default it is named after FILE, in the current folder.",
            readable=False,
        ),
    ] = None,
) -> None:
    """Check a component set of your own, and draw its boards."""
    with blaming(file), file.open("rb") as opened:
        content = opened.read(MAX_SET_BYTES + 1)
    try:
        box = read_set(content)
    except SetError as error:
        fail("\n".join(f"{file}: {fault}" for fault in error.faults))

    from bot.text.catalogues import words_in
    from render import set_picture

    output = output or Path(f"{file.stem}.png")
    with blaming(output):
        if output.exists() and output.samefile(file):
            fail(f"{output}: the picture would overwrite the set; name another file with -o")
        output.write_bytes(set_picture(box, words_in("en")))
    with printing():
        print(*_boards(box), *_summary(box), f"No faults. The picture is in {output}", sep="\n")


def _boards(box: ComponentSet) -> Iterator[str]:
    yield from (box.name, "")
    for number, sides in enumerate(box.boards, 1):
        columns = [[f"Board {number}, side {n}", *map(" ".join, side)] for n, side in enumerate(sides, 1)]
        yield from ("".join(f"{part:20}" for part in row).rstrip() for row in zip(*columns, strict=True))
        yield ""
    yield from (". water   F pirate flag   @ whirlpool   $ gold   * reef", "")


def _summary(box: ComponentSet) -> Iterator[str]:
    yield f"Ships: {_tally(box.ships)}, for up to {most_flags(box)} flags"
    for size in SIZES:
        yield f"Patterns of size {size}: {_tally(shape for shape in box.patterns if shape.size == size)}"
    yield f"Missions: {len(box.missions)} ({sum(mission.reef for mission in box.missions)} with a reef)"
    yield f"Reef cards: {_tally(card.partition('-')[0] for card in box.reef)}"


def _tally(names: Iterable[str]) -> str:
    counts = Counter(names)
    kinds = ", ".join(f"{count} {name}" for name, count in sorted(counts.items()))
    return f"{counts.total()} ({kinds})" if counts else "0"
