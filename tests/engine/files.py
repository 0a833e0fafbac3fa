"""Files as people save them, and files with random damage."""

import copy
import os

FUZZ_ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "300"))

SAVED = {
    "UTF-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "Notepad's Unicode": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "big-endian UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "UTF-16 without a BOM": lambda text: text.encode("utf-16-le"),
    "Polish ANSI": lambda text: text.encode("cp1250"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CRLF twice over": lambda text: text.replace("\n", "\r\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "indented": lambda text: text.replace("\n", "\n \t").encode(),
    "indented with no-break spaces": lambda text: text.replace("\n", "\n\xa0\xa0").encode(),
    "trailing spaces and blank lines": lambda text: text.replace("\n", "  \n\n").encode(),
    "copied from a code block": lambda text: f"```text\n{text}\n```\n".encode(),
}

ODD_VALUES = [
    *(True, 0, -1, 2, 1.5, 10**30, float("inf"), float("nan")),
    *("", " ", "x", "red", "I3", "wild", "a b", "\n", "\x1b[2J", "ß", "x" * 2000, "place", "٣"),
    *([], [[]], [1], ["red"] * 20, {}, {"id": 1}, [{}]),
]
SCRAPS = [
    b"",
    b'"',
    b"'",
    b'"""',
    b"[",
    b"]",
    b"{",
    b"}",
    b",",
    b"\\",
    b"\n",
    b"\0",
    b"\xff",
    b"\x81",
    b"=",
    b".",
]


def with_odd_value(data, rng, odd=ODD_VALUES):
    """A copy in which one value, at any depth, is replaced or gone."""
    data = holder = copy.deepcopy(data)
    while True:
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (holder[key] and isinstance(holder[key], dict | list) and rng.random() < 0.8):
            break
        holder = holder[key]
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(odd)
    return data


def with_odd_bytes(content, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(content))
        scrap = rng.choice([*SCRAPS, rng.randbytes(2), content[rng.randrange(len(content)) :][:20]])
        content = content[:at] + scrap + content[at + rng.choice([0, 1, 1, 10]) :]
    return content
