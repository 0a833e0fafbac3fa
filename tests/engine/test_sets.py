import json
import re
import tomllib
from importlib.resources import files
from random import Random

import pytest

from engine import STANDARD, Game, Record, SetError, Tiebreak, read_record, read_set, write_record
from engine.dealing import shuffle
from tests.engine.files import FUZZ_ROUNDS, SAVED, with_odd_bytes, with_odd_value

TEXT = files("engine").joinpath("standard-set.toml").read_text(encoding="utf-8")
ROW = re.compile(r"^[.F@$*]{7}$", re.MULTILINE)


def edited(*changes):
    text = TEXT
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def faults(text):
    with pytest.raises(SetError) as refusal:
        read_set(text.encode() if isinstance(text, str) else text)
    return list(refusal.value.faults)


def test_the_standard_set_holds_the_whole_box():
    assert [len(part) for part in STANDARD[1:]] == [4, 44, 80, 30, 27]
    assert STANDARD.boards[0][0][:2] == (".F.$.@F", "F$*....")


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_set_reads_the_same_however_it_was_saved(save):
    assert read_set(save(edited(("Standard", "Głębiny")))) == STANDARD._replace(name="Głębiny")


def in_polish(*colours):
    text = TEXT
    for english, polish in zip(("red", "green", "blue", "purple"), colours, strict=True):
        text = re.sub(rf"\b{english}\b", polish, text)
    return text


WRITTEN = {
    "spaced rows": ROW.sub(lambda row: " ".join(row[0]), TEXT),
    "three dots made one sign": ROW.sub(lambda row: row[0].replace("...", "…"), TEXT),
    "rows as lists": re.sub(r'"""([^"]+)"""', lambda side: json.dumps(side[1].split()), TEXT),
    "upper case": TEXT.upper().replace("STANDARD", "Standard"),
    "lower case": TEXT.lower().replace("standard", "Standard").replace('"m', '"M'),
    "Polish colours": in_polish("czerwony", "zielony", "niebieski", "fioletowy"),
    "Polish colours with accents": in_polish("Czerwoną", "ZIELONE", "błękitny", "purpurowy"),
    "Polish colours without them": in_polish("czerwona", "zielona", "blekitny", "fioletowe"),
    "curly quotes": edited(('"Standard"', "„Standard”"), ('"red"', "“red”")),
    "a card's ships the other way round": edited(("ships-blue-red", "ships-red-blue")),
    "a quoted number": edited(("points = 4", 'points = "4"')),
    "its format": "format = 1\n" + TEXT,
    "brackets in a comment": "# it's " + "[" * 99 + "\n" + TEXT,
}


@pytest.mark.parametrize("text", WRITTEN.values(), ids=WRITTEN)
def test_a_set_reads_the_same_however_it_was_written(text):
    assert read_set(text.encode()) == STANDARD


FAULTS = [
    ("X5 = 2", "Q5 = 2", "patterns: 'Q5' is no shape (such as L3, T4 or X5)"),
    ("F$*....", "F$*...", "board 1, side 1, row 2: 'F$*...' has 6 signs, not 7"),
    ("..*@F..", "..*@W..", "board 3, side 2, row 1, column 5: 'W' is none of the signs . F @ $ *"),
    ("..@..F.\n..F.*@.\n", "..F.*F.\n", "board 2, side 2: the number of rows must be 7, not 6"),
    ("green = 12", "green = 9", "ships: 41 ships are too few for boards with up to 44 flags"),
    ("L3 = 14", "L3 = 2", "patterns: the cards of size 3 must be at least 13, not 12"),
    ('"M02"', '"m01"', "mission 2 (m01): mission 1 has the same id"),
    (
        '"M03"',
        '"M 3"',
        "mission 3, id: 'M 3' has a space or an unprintable character, so no move could name it",
    ),
    ('"M04"', '"a-very-long-mission"', "mission 4, id: 'a-very-long-mission' is longer than 16 characters"),
    ("points = 8", "ponts = 8", "mission 19: unknown key 'ponts'; did you mean 'points'?"),
    (
        "points = 11",
        "points = 1.5",
        "mission 23 (M23), points: expected a whole number from 0 to 99, not 1.5",
    ),
    ("reef = true", 'reef = "tak"', "mission 7 (M07), reef: expected true or false, not 'tak'"),
    ('["blue", "purple"]', '["blue", "pink"]', "mission 6 (M06), ships: 'pink' is no ship colour"),
    ('["green", "purple"]', "[]", "mission 5 (M05), ships: the number of ships must be at least 1, not 0"),
    (
        '["blue", "blue"]',
        json.dumps(["red"] * 7),
        "(M09), ships: the number of ships must be at most 6, not 7",
    ),
    ("[reef]", "[reefs]", "unknown key 'reefs'; did you mean 'reef'?"),
    ("tail-se", "tail-s", "reef: 'tail-s' is no reef card"),
    ("wild = 4", "wild = 4000000000", "reef, 'wild': expected a whole number from 0 to 99, not 4000000000"),
    ("blue = 10", "blue = 10\nniebieski = 1", "ships: 'niebieski' is blue, which is listed already"),
    ('"Standard"', f'"{"x" * 81}"', "is longer than 80 characters"),
]


@pytest.mark.parametrize(("old", "new", "fault"), FAULTS)
def test_a_fault_is_named_with_its_place(old, new, fault):
    (found,) = faults(edited((old, new)))
    assert fault in found


def test_all_faults_are_named_at_once():
    found = faults(edited(*((old, new) for old, new, _ in FAULTS)))
    assert [sum(fault in line for line in found) for _, _, fault in FAULTS] == [1] * len(found)


def test_a_key_that_slipped_under_a_heading_is_pointed_out():
    text = edited(('name = "Standard"', "")) + 'name = "Standard"'
    assert faults(text) == ["name: it stands under [[boards]]; move it above the first heading"]


def test_missing_parts_are_named_once_each():
    parts = ("missions", "ships", "patterns", "reef", "boards")
    assert faults('name = "Bare"') == [f"the key {key!r} is missing" for key in parts]


def test_a_set_needs_four_boards():
    assert faults(TEXT[: TEXT.rindex("[[boards]]")]) == [
        "boards: the number of boards must be at least 4, not 3"
    ]


def test_with_spare_boards_the_ships_must_do_for_the_fullest_four():
    def with_board(flags):
        return TEXT + f"[[boards]]\nsides = [{json.dumps(re.findall('.{7}', ('F' * flags).ljust(49, '.')))}]"

    assert len(read_set(with_board(11).encode()).boards) == 5
    assert faults(with_board(12)) == ["ships: 44 ships are too few for boards with up to 45 flags"]


def test_a_newer_format_is_refused_by_name_and_nothing_else_is_blamed():
    assert faults("format = 2\nislands = 3") == ["format 2 is newer than this release, which reads format 1"]


HOPELESS = {
    "empty": (b" \n", "the file is empty"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "the file is not text"),
    "half of UTF-16": (b"\xff\xfen\0a", "the file is not text"),
    "bad syntax": (edited(("red = 11", "red 11")), "(at line 41, column 5)"),
    "huge": (TEXT + "#" * 100_000, "larger than 100 KB"),
    "deep lists": ("name = " + "[" * 5000, "nested more than 32 levels"),
    "deep tables": ("name = " + "{a=" * 5000, "nested more than 32 levels"),
    "deep keys": ("a" + ' . "a"' * 10_000 + " = 1", "nested more than 32 levels"),
    "a long number": ("format = " + "9" * 5000, "too many digits"),
    "a long hexadecimal": ("format = 0x" + "f" * 5000, "not a huge number"),
    "countless faults": ("\n".join(f"k{n} = 1" for n in range(5000)), "more faults than these 100"),
}


@pytest.mark.parametrize(("content", "cause"), HOPELESS.values(), ids=HOPELESS)
def test_a_hopeless_file_gets_a_clear_refusal(content, cause):
    assert cause in faults(content)[-1]


def toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {toml(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(toml, value)) + "]"
    return str(value) if isinstance(value, float) else json.dumps(value)


def test_a_damaged_set_is_refused_or_else_deals_a_game_that_can_be_recorded():
    rng, data, dealt, refusals = Random(1), tomllib.loads(TEXT), 0, []
    for _ in range(FUZZ_ROUNDS):
        odd = "\n".join(f"{key} = {toml(value)}" for key, value in with_odd_value(data, rng).items())
        try:
            box = read_set(rng.choice([odd.encode(), with_odd_bytes(TEXT.encode(), rng)]))
        except SetError as error:
            refusals += error.faults
            continue
        record = Record(tuple("ABCDE"), Tiebreak.DRAGONS, shuffle(box, 5, rng), ())
        assert read_record(write_record(record).encode()) == record
        assert Game.start(record.setup).legal_actions()
        dealt += 1
    assert dealt
    assert [fault for fault in refusals if len(fault) > 250 or "\n" in fault] == []
