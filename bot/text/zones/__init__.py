"""Finds time zones by a key, a city, a country, the name of a time or an offset, in any of our languages."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global

from bot.text.catalogues import words_in
from bot.text.zones import places
from bot.text.zones.places import Place, folded
from engine.text import fold

_OFFSET = re.compile(r"(?:utc|gmt)?([+-])(\d\d?)(?:[:.,h]?(00|15|30|45)|[.,](0|5|75))?h?")
_MINUTES = {"5": "30", "75": "45"}


def named(text: str) -> list[str]:
    """The keys of the zones that the text names, most populous first, less any that keep the same time.

    A suggestion's label names its zone.
    """
    bracketed = re.search(r"\(([^()]*)\)", text)
    inside, outside = (bracketed[1], text.replace(bracketed[0], " ")) if bracketed else ("", "")
    for part in (inside if "/" in inside else "", text, outside):
        if keys := next(filter(None, _readings(part)), None):
            return keys
    return _offset(inside)


def shown(key: str) -> str:
    """An offset as people write it. Its key has the sign the other way round, or a leading zero."""
    if whole_hours := re.fullmatch(r"Etc/GMT([+-]\d+)", key):
        return f"UTC{-int(whole_hours[1]):+}"
    return re.sub(r"^(UTC[+-])0", r"\1", key)


def suggestions(text: str, language: str) -> list[tuple[str, str]]:
    """Labels and keys: first those with that very name, then those with one that begins so."""
    if offset := _offset(text):
        return [(shown(offset[0]), shown(offset[0]))]
    locale, meant = words_in(language).locale, named(text)
    whole, before_comma = folded(text), folded(text.partition(",")[0])
    home = locale.territory or get_global("likely_subtags").get(locale.language, "")[-2:]

    def distance(place: Place) -> int | None:
        names = place.names if place.city else place.names | _all_time_names(place)
        if not whole:
            return place.territory != home
        if whole in names or _is_within(place, names, whole):
            return meant.index(place.key) - len(meant) if place.key in meant else 0
        if place.key in meant and not place.city:
            return 0
        if before_comma in names:
            return 1
        if any(name.startswith(whole) for name in names):
            return 2 if any(name.startswith(whole) for name in place.names) else 3
        return 4 if any(whole in name for name in place.names) else None

    found = [
        (far, place) for place in places.zones() + places.cities() if (far := distance(place)) is not None
    ]
    found.sort(key=lambda pair: pair[0])
    labelled = {_label(place, locale): place.key for _, place in found}
    return [(shown(key), key) for key in meant if key not in labelled.values()] + list(labelled.items())


def _label(place: Place, locale: Locale) -> str:
    city = places.city_name(place.key, locale)
    if place.city and folded(place.city) != folded(place.key.rpartition("/")[2]):
        city = place.city
    return f"{', '.join(filter(None, [city, locale.territories.get(place.territory)]))} ({place.key})"


def _readings(text: str) -> Iterator[list[str]]:
    """Each way to take the text, the likeliest first."""
    yield _offset(text)
    zones, cities, wanted = places.zones(), places.cities(), folded(text)
    if not wanted:
        return
    yield _distinct(zone for zone in zones if wanted in zone.names)
    yield _distinct(city for city in cities if wanted in city.names)
    # As keys, EST and its like would never change their clocks.
    yield _typical(zone for zone in zones if wanted in places.time_names(zone.key))
    yield _typical(zone for zone in zones if wanted in _all_time_names(zone))
    spelled = "_".join(fold(text).split())
    yield [key for key in available_timezones() if spelled == key.lower() and key != "localtime"]
    yield _distinct(place for place in zones + cities if _is_within(place, place.names, wanted))
    yield _typical(zone for zone in zones if _is_within(zone, _all_time_names(zone), wanted))
    yield _distinct(zone for zone in zones if wanted in places.country_codes()[zone.territory])
    yield _distinct(city for city in cities if wanted in city.within)  # A state of the US.
    renamed = (key for old, key in get_global("zone_aliases").items() if wanted == folded(old.split("/")[-1]))
    yield [key for key in dict.fromkeys(renamed) if any(key == zone.key for zone in zones)]


def _offset(text: str) -> list[str]:
    found = _OFFSET.fullmatch(re.sub("[−‐-―]", "-", "".join(fold(text).split())))
    if not found:
        return []
    sign, hours, minutes = found[1], int(found[2]), found[3] or _MINUTES.get(found[4], "00")
    if (hours, minutes) > (14 if sign == "+" else 12, "00"):
        return []
    if minutes != "00":
        return [f"UTC{sign}{hours:02}:{minutes}"]
    return [f"Etc/GMT{-int(f'{sign}{hours}'):+}" if hours else "UTC"]


def _all_time_names(zone: Place) -> frozenset[str]:
    return places.time_names(zone.key) | places.local_time_names(zone.key, zone.territory)


def _is_within(place: Place, names: frozenset[str], wanted: str) -> bool:
    """Whether the text is one of the names, with its country or state before or after it."""
    return any(
        rest.strip() and (rest in place.within or _is_within(place, place.within, rest))
        for name in names
        if name in wanted
        for rest in {wanted.removeprefix(f"{name} "), wanted.removesuffix(f" {name}")} - {wanted}
    )


def _distinct(found: Iterable[Place]) -> list[str]:
    by_rule: dict[str, str] = {}
    for place in found:
        by_rule.setdefault(places.rule(place.key), place.key)
    return list(by_rule.values())


def _typical(found: Iterable[Place]) -> list[str]:
    """One zone for each time. Whoever says "Central Time" means Chicago's, which changes its clocks."""
    groups = defaultdict(list)
    for zone in found:
        groups[places.metazone(zone.key)].append(zone.key)
    return [_typical_of(keys) for keys in groups.values()]


def _typical_of(keys: list[str]) -> str:
    changing = Counter(rule for rule in map(places.rule, keys) if "," in rule)
    well_known = set(map(places.cldr_key, get_global("windows_zone_mapping").values()))
    return max(keys, key=lambda key: (changing[places.rule(key)], places.cldr_key(key) in well_known))
