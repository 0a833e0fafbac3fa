"""Text as people type and save it."""

import unicodedata


def fold(text: str) -> str:
    """Lower case without accents, so that spellings of one word compare equal."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text).casefold().replace("ł", "l")
    return "".join(letter for letter in letters if unicodedata.category(letter) not in ("Mn", "Cf"))
