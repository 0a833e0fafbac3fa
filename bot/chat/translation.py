"""Takes the names and descriptions of commands from the catalogues."""

import discord
from discord import app_commands

from bot.text.catalogues import LANGUAGES, language_of, words_in


def text(key: str) -> app_commands.locale_str:
    return app_commands.locale_str(words_in(LANGUAGES[0])(key), key=key)


def choices(prefix: str, values: tuple[str, ...]) -> list[app_commands.Choice[str]]:
    return [app_commands.Choice(name=text(f"{prefix}-{value}"), value=str(value)) for value in values]


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = language_of(locale.value)
        if language == LANGUAGES[0] or "key" not in string.extras:
            return None
        return words_in(language)(string.extras["key"])
