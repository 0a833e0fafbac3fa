import pickle
import re
from importlib.resources import files
from random import Random

import pytest

from bot.core.model import Refusal
from bot.core.sets import Sets
from bot.text.catalogues import words_in
from bot.text.wording.errors import fault_text, refusal_text
from engine import SetError, read_set
from engine.reading.faults import ENGLISH, say
from tests.engine.files import with_odd_bytes

STANDARD = files("engine").joinpath("standard-set.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", ENGLISH)
def test_the_english_catalogue_says_what_the_engine_says(kind):
    said = say(kind, **{name: name.upper() for name in re.findall(r"{(\w+)}", ENGLISH[kind])})
    assert fault_text(words_in("en"), said) == said


@pytest.mark.parametrize(
    ("old", "new", "polish"),
    [
        ("points = 4", "ponts = 4", "misja 1: nieznany klucz 'ponts'; czy chodzi o 'points'?"),
        (
            "points = 4",
            "points = []",
            "misja 1 (M01), points: ma tu być liczba całkowita od 0 do 99, a jest lista",
        ),
        (".F.$.@F", ".F.$.F", "plansza 1, strona 1, wiersz 1: liczba znaków w '.F.$.F' wynosi 6, a nie 7"),
        (STANDARD, "name = ?", "wiersz 1, kolumna 8: błąd składni TOML"),
        (STANDARD, "", "plik jest pusty"),
    ],
    ids=range(5),
)
def test_a_faulty_set_is_refused_in_the_readers_language(tmp_path, old, new, polish):
    (tmp_path / "box.toml").write_text(STANDARD.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(Refusal) as refusal:
        Sets(tmp_path).find("box")
    assert polish in refusal_text(words_in("pl"), refusal.value).replace("\\", "")


def test_every_fault_of_a_damaged_set_can_be_put_into_polish_even_in_another_process():
    rng, faults = Random(3), []
    for _ in range(100):
        try:
            read_set(with_odd_bytes(STANDARD.encode(), rng))
        except SetError as error:
            faults += pickle.loads(pickle.dumps(error)).faults
    assert len(faults) > 50
    assert [fault for fault in faults if fault_text(words_in("pl"), fault) == fault] == []
