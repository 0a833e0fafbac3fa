"""Finds time zones by their key, city or country, in any of our languages."""

from __future__ import annotations

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from bot.words import LANGUAGES
from engine.text import fold

_FAMILIAR = ("Europe/Warsaw", "Europe/London", "Europe/Berlin", "America/New_York", "America/Los_Angeles")


class Zone(NamedTuple):
    key: str
    places: dict[str, str]
    """The city and the country, by language."""
    names: frozenset[str]


def _folded(text: str) -> str:
    return " ".join(fold(text).replace("_", " ").split())


def _zone(key: str, territory: str) -> Zone:
    # Babel files a few zones under their older names, such as Calcutta.
    known_as = get_global("zone_aliases").get(key, key)
    spelled = key.rpartition("/")[2].replace("_", " ")
    places, names = {}, {key, spelled}
    for language in LANGUAGES:
        locale = Locale(language)
        city = locale.time_zones.get(known_as, {}).get("city", spelled)
        country = locale.territories.get(territory)
        places[language] = f"{city}, {country}" if country else city
        names |= {city, country or city}
    return Zone(key, places, frozenset(map(_folded, names)))


@cache
def _zones() -> list[Zone]:
    table = files("tzdata").joinpath("zoneinfo", "zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    territories = {"UTC": ""} | {key: territory for territory, _, key, *_ in rows}
    return [_zone(key, territories[key]) for key in dict.fromkeys((*_FAMILIAR, *territories))]


def named(text: str) -> list[str]:
    """The keys of the zones that the text names. An autocomplete label names its zone too."""
    label = re.search(r"\((\S+)\)\s*$", text)
    wanted = _folded(label[1] if label else text)
    if offset := re.fullmatch(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::00)?", wanted):
        # These keys have their sign the other way round.
        wanted = f"etc/gmt{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    found = [zone.key for zone in _zones() if wanted in zone.names]
    return found or [key for key in available_timezones() if wanted == _folded(key) and key != "localtime"]


def suggestions(text: str, language: str) -> list[tuple[str, str]]:
    """Labels and keys, those with a name that begins with the text first."""
    wanted = _folded(text)
    found = [zone for zone in _zones() if any(wanted in name for name in zone.names)]
    found.sort(key=lambda zone: not any(name.startswith(wanted) for name in zone.names))
    return [(f"{zone.places[language]} ({zone.key})", zone.key) for zone in found]
