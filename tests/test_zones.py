import pytest

from bot import zones


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("Europe/Warsaw", "Europe/Warsaw"),
        (" europe/warsaw ", "Europe/Warsaw"),
        ("Warszawa", "Europe/Warsaw"),
        ("POLAND", "Europe/Warsaw"),
        ("nowy jork", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Kolkata", "Asia/Kolkata"),
        ("India", "Asia/Kolkata"),
        ("Kyiv", "Europe/Kyiv"),
        ("US/Eastern", "US/Eastern"),
        ("utc", "UTC"),
        ("UTC+2", "Etc/GMT-2"),
        ("-05:00", "Etc/GMT+5"),
    ],
)
def test_a_zone_is_found_as_people_name_it(text, key):
    assert zones.named(text) == [key]


def test_a_country_with_several_zones_is_not_guessed():
    assert {"America/Chicago", "America/New_York"} < set(zones.named("United States"))


@pytest.mark.parametrize("text", ["Atlantis", "../../etc/passwd", "UTC+99", "()"])
def test_anything_else_is_no_zone(text):
    assert zones.named(text) == []


def test_a_suggestions_label_names_its_zone():
    found = zones.suggestions("war", "pl")
    assert found[0] == ("Warszawa, Polska (Europe/Warsaw)", "Europe/Warsaw")
    assert all(zones.named(label) == [key] for label, key in found)
