import json
from random import Random

import pytest

from engine import RecordError, Tiebreak, read_record, write_record
from engine.record import BrokenOff, setup_from_json, setup_to_json
from tests.engine.files import FUZZ_ROUNDS, ODD_VALUES, SAVED, with_odd_bytes, with_odd_value
from tests.records import GAMES, recorded

RECORD = recorded("edge-two-reefs")._replace(players=("Łucja", "Żaneta", "Chen", "Dara", "Emil"))
TEXT = write_record(RECORD)
GONE = object()


def edited(**changes):
    """The record with new values at paths such as `setup__board__0`."""
    data = json.loads(TEXT)
    for path, value in changes.items():
        holder = data
        for part in path.split("__"):
            parent, key = holder, int(part) if isinstance(holder, list) else part
            holder = parent[key] if isinstance(parent, list) else parent.get(key)
        if value is GONE:
            del parent[key]
        else:
            parent[key] = value
    return json.dumps(data).encode()


def refusal(content):
    with pytest.raises(RecordError) as raised:
        read_record(content).last_position()
    return str(raised.value)


@pytest.mark.parametrize("path", GAMES[::4], ids=lambda path: path.stem)
def test_a_record_is_written_as_it_was_read_heads_included(path):
    record = read_record(path.read_bytes())
    assert read_record(write_record(record).encode()) == record
    assert setup_from_json(setup_to_json(record.setup), len(record.players)) == record.setup
    places = [text for text in json.loads(path.read_bytes())["actions"] if text.startswith("place")]
    assert [text for text in map(str, record.actions) if text.startswith("place")] == places


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_record_reads_the_same_however_it_was_saved(save):
    assert read_record(save(TEXT)) == RECORD


def test_a_record_in_upper_case_reads_the_same():
    assert read_record(TEXT.upper().encode())[1:] == RECORD[1:]


def test_a_record_with_polish_colours_reads_the_same():
    text = TEXT.replace("red", "czerwony").replace("green", "Zielony").replace("blue", "błękitny")
    assert read_record(text.replace("purple", "fioletowy").encode()) == RECORD


@pytest.mark.parametrize("join", [list, "\n".join])
def test_spaced_rows_read_the_same_as_a_list_or_as_one_text(join):
    assert (
        read_record(edited(setup__board=join("  " + " ".join(row) for row in RECORD.setup.board.rows)))
        == RECORD
    )


def test_what_is_left_out_takes_its_default():
    record = read_record(edited(tiebreak=GONE, setup__coins=GONE, setup__missions__3__reef=GONE))
    assert (record.tiebreak, record.setup.coins) == (Tiebreak.DRAGONS, (4,) * 5)
    assert record.setup.missions[3].reef is False


def test_unknown_keys_are_ignored_at_every_level():
    content = edited(note=[1], setup__x=1, setup__patterns__6=["Q6"], setup__missions__0__art="x.png")
    assert read_record(content) == RECORD


def test_names_are_kept_as_they_are():
    names = ["TRUE", ' "[[' * 40, "", "“a”\xa0\\", "```"]
    assert read_record(write_record(RECORD._replace(players=names)).encode()).players == tuple(names)


def test_the_island_is_wherever_the_board_has_it_and_decks_may_be_empty():
    board = ["#" + "*" * 14] + ["r" * 15] * 14
    actions = ["place B1 C1 B2 A2", "draw 3"]
    content = edited(setup__board=board, setup__missions=[], setup__reef=[], actions=actions)
    assert read_record(content).last_position().players[0].ships == (2, 0, 0, 0)


def test_a_mission_may_have_a_twin_and_more_ships_than_a_set_allows():
    card = {"id": "the-great-armada-of-1588", "ships": ["red"] * 10, "points": 500}
    assert len(read_record(edited(setup__missions=[card, card])).setup.missions) == 2


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2, "setup": GONE}, "format 2 is newer than this release, which reads format 1"),
        ({"format": True}, "format: expected a whole number from 1 to 1000000000, not true"),
        ({"actions": GONE}, "not a game record: the key 'actions' is missing"),
        ({"players": ["Ada"]}, "players: the number of names must be at least 2, not 1"),
        ({"players": "Ada"}, "players: expected a list of names, not 'Ada'"),
        ({"players__1": None}, "player 2: expected a name, not null"),
        ({"tiebreak": "coins"}, "tiebreak: 'coins' is no tie-break (dragons or segments)"),
        ({"setup__board__14": GONE}, "board: the number of rows must be 15, not 14"),
        ({"setup__board__2": "..."}, "board, row 3: '...' has 3 signs, not 15"),
        ({"setup__board__2": ".F" + "." * 13}, "board, row 3, column 2: 'F' is none of the signs"),
        ({"setup__patterns__5": GONE}, "patterns: the key '5' is missing"),
        (
            {"setup__patterns__3__0": GONE},
            "patterns of size 3: the number of cards must be at least 13, not 12",
        ),
        ({"setup__patterns__3__1": "T4"}, "patterns of size 3, card 2: T4 is of another size"),
        ({"setup__patterns__4__1": "Q4"}, "patterns of size 4, card 2: 'Q4' is no shape"),
        ({"setup__missions__1__id": "M05"}, "mission 2: a different mission has the id 'M05' already"),
        ({"setup__reef__2": "tail"}, "reef, card 3: 'tail' is no reef card"),
        ({"setup__coins": [4, 4]}, "coins: the number of amounts must be 5, not 2"),
        ({"setup__coins__4": -1}, "coins of player 5: expected a whole number from 0"),
        ({"actions__0": "place A1 A2 A3 A4"}, "action 1 (place A1 A2 A3 A4): the player holds no I4 card"),
        ({"actions__16": "place P1"}, "action 17: 'P1' is no cell"),
        ({"actions__16": 7}, "action 17: 7 is no action"),
        ({"actions__16": "mission \x1b[2J red"}, r"action 17: 'mission \x1b[2J red' is no action"),
        ({"actions__16": "place" + " A1" * 10_000}, "action 17: 'place A1 A1"),
    ],
)
def test_a_fault_is_named_with_its_place(change, message):
    assert refusal(edited(**change)).startswith(message)


def test_a_record_is_kept_up_to_an_action_that_cannot_be_read():
    with pytest.raises(BrokenOff) as raised:
        read_record(edited(actions__5="fly"))
    assert raised.value.record == RECORD._replace(actions=RECORD.actions[:5])


HOPELESS = {
    "empty": (b"", "the file is empty"),
    "a list": (b"[]", "not a game record"),
    "cut short": (
        b'{\n"format": 1,\n"play',
        "not valid JSON: Unterminated string starting (at line 3, column 1)",
    ),
    "huge": (TEXT.encode() + b" " * 1_000_000, "larger than 1000 KB"),
    "deep": (b"[" * 100_000, "nested more than 32 levels"),
    "a long number": (b'{"format": ' + b"9" * 5000 + b"}", "too many digits"),
    "endless escapes": (b'"\\' * 100_000, "not valid JSON"),
}


@pytest.mark.parametrize(("content", "cause"), HOPELESS.values(), ids=HOPELESS)
def test_a_hopeless_file_gets_a_clear_refusal(content, cause):
    assert cause in refusal(content)


def test_a_damaged_record_replays_or_is_refused_in_one_short_line():
    rng, data, refusals = Random(1), json.loads(TEXT), []
    for _ in range(FUZZ_ROUNDS):
        odd = json.dumps(with_odd_value(data, rng, [*ODD_VALUES, None, "\ud800"]))
        try:
            record = read_record(rng.choice([odd.encode(), with_odd_bytes(TEXT.encode(), rng)]))
            assert len(record.last_position().scores()) == len(record.players)
        except RecordError as error:
            refusals.append(str(error))
    assert FUZZ_ROUNDS / 2 < len(refusals) < FUZZ_ROUNDS
    assert [line for line in refusals if len(line) > 250 or not line.isprintable()] == []
