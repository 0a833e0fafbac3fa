from importlib.resources import files
from pathlib import Path

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app

TEXT = files("engine").joinpath("standard-set.toml").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def box(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = Path("sets", "our.box.toml")
    path.parent.mkdir()
    path.write_text(TEXT, encoding="utf-16")
    return path


def check_set(*arguments):
    return CliRunner().invoke(app, ["check-set", *map(str, arguments)], catch_exceptions=False)


def test_a_good_set_is_printed_and_drawn_into_the_current_folder(box):
    result = check_set(box)
    assert result.exit_code == 0
    assert "Board 1, side 1     Board 1, side 2\n. F . $ . @ F       . . . F $ * F\n" in result.stdout
    assert "Ships: 44 (10 blue, 12 green, 11 purple, 11 red), for up to 44 flags" in result.stdout
    with Image.open("our.box.png") as picture:
        assert picture.format == "PNG"


def test_the_picture_goes_where_it_is_asked_to(box):
    assert check_set(box, "-o", "sets/boards.png").exit_code == 0
    assert list(Path().rglob("*.png")) == [Path("sets/boards.png")]


def test_each_fault_gets_a_line_and_nothing_is_drawn(box):
    box.write_text(TEXT.replace("X5", "Q5").replace("F$*....", "F$*..."))
    result = check_set(box)
    assert result.stderr.splitlines() == [
        f"{box}: board 1, side 1, row 2: 'F$*...' has 6 signs, not 7",
        f"{box}: patterns: 'Q5' is no shape (such as L3, T4 or X5)",
    ]
    assert (result.exit_code, list(Path().rglob("*.png"))) == (1, [])


def test_a_missing_set_or_folder_is_named(box):
    for arguments in (["gone.toml"], [box, "-o", "gone.png/boards.png"]):
        result = check_set(*arguments)
        assert (result.exit_code, result.stderr[:5]) == (1, "gone.")


def test_the_picture_never_overwrites_the_set(box):
    assert check_set(box, "-o", box).exit_code == 1
    assert box.read_text(encoding="utf-16") == TEXT
