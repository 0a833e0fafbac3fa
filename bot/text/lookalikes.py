"""Letters of other alphabets that pass for Latin ones."""

from engine.text import fold

_LOOK_ALIKES = str.maketrans(
    "авсԁенһіјкӏморѕтԝхуαβεζηικμνορτυχı",
    "abcdehhijklmopstwxyabezhikmnoptyxi",
)


def plain(text: str) -> str:
    """Folded, and with Latin letters for the Cyrillic and Greek ones whose capitals look the same."""
    return text.lower() if text.isascii() else fold(text).translate(_LOOK_ALIKES)
