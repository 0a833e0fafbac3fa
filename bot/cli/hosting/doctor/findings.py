"""What a check has to say."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    OK = "ok"
    SKIPPED = "skipped"
    WARNING = "warning"
    """Games can be played, but something deserves a look."""
    FAULT = "FAULT"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{self.verdict:<9}{self.subject}: {self.text}".replace("\n", "\n" + " " * 9)
