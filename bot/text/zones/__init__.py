"""Finds time zones by their key, a city or a country, in any of our languages."""

from __future__ import annotations

import re
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple
from zoneinfo import available_timezones

from babel.core import get_global

from bot.text.catalogues import LANGUAGES, words_in
from engine.text import fold

# These are suggested first. As keys, EST and its like would never change their clocks.
_FAMILIAR = {
    "Europe/Warsaw": (),
    "Europe/London": ("UK", "England", "Scotland", "Wales", "Britain", "Anglia", "BST"),
    "Europe/Berlin": ("CET", "CEST"),
    "America/New_York": ("USA", "EST", "EDT", "Eastern"),
    "America/Los_Angeles": ("USA", "PST", "PDT", "Pacific"),
    "America/Chicago": ("USA", "CST", "CDT", "Central"),
    "America/Denver": ("USA", "MST", "MDT", "Mountain"),
}


class Place(NamedTuple):
    key: str
    """Of its time zone."""
    labels: dict[str, str]
    """The city and the country, by language."""
    names: frozenset[str]


def _folded(text: str) -> str:
    return " ".join(fold(text).replace("_", " ").split())


def _rows(file: Traversable) -> list[list[str]]:
    lines = file.read_text(encoding="utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


def _label(city: str, territory: str, language: str) -> str:
    country = words_in(language).locale.territories.get(territory)
    return f"{city}, {country}" if country else city


def _zone(key: str, territory: str) -> Place:
    # Babel files a few zones under their older names, such as Calcutta.
    known_as = get_global("zone_aliases").get(key, key)
    spelled = key.rpartition("/")[2].replace("_", " ")
    labels, names = {}, {key, spelled, *_FAMILIAR.get(key, ())}
    for language in LANGUAGES:
        locale = words_in(language).locale
        city = locale.time_zones.get(known_as, {}).get("city", spelled)
        labels[language] = _label(city, territory, language)
        names |= {city, locale.territories.get(territory, city)}
    return Place(key, labels, frozenset(map(_folded, names)))


@cache
def _zones() -> list[Place]:
    rows = _rows(files("tzdata").joinpath("zoneinfo", "zone.tab"))
    territories = {"UTC": ""} | {key: territory for territory, _, key, *_ in rows}
    return [_zone(key, territories[key]) for key in dict.fromkeys((*_FAMILIAR, *territories))]


@cache
def _cities() -> list[Place]:
    """The large cities that no zone is named for."""
    known = {zone.key: zone.names for zone in _zones()}
    return [
        Place(key, {lang: _label(city, territory, lang) for lang in LANGUAGES}, frozenset([_folded(city)]))
        for city, territory, key in _rows(files(__name__).joinpath("cities.tsv"))
        if key in known and _folded(city) not in known[key]
    ]


def _rule(key: str) -> bytes:
    """How a zone keeps time from now on, which is the last line of its file."""
    return files("tzdata").joinpath("zoneinfo", *key.split("/")).read_bytes().splitlines()[-1]


def named(text: str) -> list[str]:
    """The keys of the zones that the text names, less any that keep the same time. A label names its zone."""
    label = re.search(r"\((\S+)\)\s*$", text)
    wanted = _folded(label[1] if label else text)
    if offset := re.fullmatch(r"(?:utc|gmt)? ?([+-]) ?(\d\d?)(?::00)?", wanted):
        # These keys have their sign the other way round.
        wanted = f"etc/gmt{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    for places in (_zones(), _cities()):
        distinct: dict[bytes, str] = {}
        for key in (place.key for place in places if wanted in place.names):
            distinct.setdefault(_rule(key), key)
        if distinct:
            return list(distinct.values())
    return [key for key in available_timezones() if wanted == _folded(key) and key != "localtime"]


def suggestions(text: str, language: str) -> list[tuple[str, str]]:
    """Labels and keys: first those with that very name, then those with one that begins so."""
    wanted = _folded(text)
    found = [place for place in _zones() + _cities() if any(wanted in name for name in place.names)]
    found.sort(key=lambda p: (wanted not in p.names, not any(name.startswith(wanted) for name in p.names)))
    return [(f"{place.labels[language]} ({place.key})", place.key) for place in found]
