"""The Fluent catalogues: every word that a player reads."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("en", "pl")


class Words:
    """Looks messages up in one language: `words("coins", count=3)`."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._locale = Locale.parse("en_GB" if language == "en" else language)
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in files("bot.text").joinpath("locales", language).iterdir():
            self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        # Formatting is slow next to a look-up, and most messages recur with the same few numbers.
        self._format = lru_cache(maxsize=4096)(self._format_afresh)

    def __call__(self, key: str, /, **facts: str | int) -> str:
        return self._format(key, tuple(facts.items()))

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """A worker process has its own catalogues, and needs only the language."""
        return words_in, (self.language,)

    def _format_afresh(self, key: str, facts: tuple[tuple[str, str | int], ...]) -> str:
        pattern = self._bundle.get_message(key).value
        if pattern is None:
            raise LookupError(f"{key} has no text in {self.language}")
        text, errors = self._bundle.format_pattern(pattern, dict(facts))
        if errors:
            raise LookupError(f"{key} in {self.language}: {errors[0]}")
        return str(text)

    def listing(self, items: Iterable[str]) -> str:
        """Joins items as in "a, b and c"."""
        return format_list(list(items), locale=self._locale)


def language_of(locale: str) -> str:
    """The language that we speak to a Discord locale such as `pl` or `en-GB`."""
    language = locale.partition("-")[0]
    return language if language in LANGUAGES else LANGUAGES[0]


@cache
def words_in(language: str) -> Words:
    return Words(language)
