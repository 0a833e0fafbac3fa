import pytest

from bot.text import zones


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
        ("krakow", "Europe/Warsaw"),
        ("Wrocław", "Europe/Warsaw"),
        ("Seattle", "America/Los_Angeles"),
        ("Washington", "America/New_York"),
        ("Beijing", "Asia/Shanghai"),
        ("London", "Europe/London"),
        ("UK", "Europe/London"),
        ("Niemcy", "Europe/Berlin"),
        ("EST", "America/New_York"),
        ("utc", "UTC"),
        ("UTC+2", "Etc/GMT-2"),
        ("-05:00", "Etc/GMT+5"),
    ],
)
def test_a_zone_is_found_as_people_name_it(text, key):
    assert zones.named(text) == [key]


def test_a_country_with_several_zones_is_not_guessed():
    assert {"America/Chicago", "America/New_York"} < set(zones.named("United States"))


def test_cities_of_one_name_are_not_guessed_and_the_larger_is_suggested_first():
    assert zones.named("Birmingham") == ["Europe/London", "America/Chicago"]
    assert zones.suggestions("Birmingham", "en")[0] == (
        "Birmingham, United Kingdom (Europe/London)",
        "Europe/London",
    )


@pytest.mark.parametrize("text", ["Atlantis", "../../etc/passwd", "UTC+99", "()"])
def test_anything_else_is_no_zone(text):
    assert zones.named(text) == []


def test_a_suggestions_label_names_its_zone():
    found = zones.suggestions("war", "pl")
    assert found[0] == ("Warszawa, Polska (Europe/Warsaw)", "Europe/Warsaw")
    assert all(zones.named(label) == [key] for label, key in found)
