"""The component sets that the host has put in the sets folder."""

import logging
from pathlib import Path
from typing import NamedTuple

from cachetools import LRUCache

from bot.tables.refusals import Refusal
from engine import STANDARD, SetError, read_set
from engine.sets import MAX_SET_BYTES
from engine.text import fold

log = logging.getLogger(__name__)


class Box(NamedTuple):
    key: str
    """The file's name without its ending."""
    name: str
    content: bytes | None
    fault: str | None = None

    @property
    def label(self) -> str:
        return self.name if self.name.casefold() == self.key.casefold() else f"{self.name[:55]} ({self.key})"


STANDARD_BOX = Box("standard", STANDARD.name, None)


class Shelf:
    """Looks at the folder afresh each time, so that a new file needs no restart."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._read: LRUCache[tuple[Path, int, int], Box] = LRUCache(maxsize=100)

    def boxes(self) -> list[Box]:
        files = (path for path in sorted(self._folder.glob("*")) if path.suffix.lower() == ".toml")
        return [*map(self._open, files), STANDARD_BOX]

    def find(self, text: str) -> Box:
        wanted = fold(text.strip())
        boxes = self.boxes()
        found = [box for box in boxes if fold(box.key) == wanted.removesuffix(".toml")]
        found = found or [box for box in boxes if wanted in (fold(box.name), fold(box.label))]
        if len(found) != 1:
            raise Refusal("unknown-set", text=text)
        if found[0].fault:
            raise Refusal("faulty-set", text=text, fault=found[0].fault)
        return found[0]

    def _open(self, path: Path) -> Box:
        try:
            status = path.stat()
            version = (path, status.st_mtime_ns, status.st_size)
            if version not in self._read:
                with path.open("rb") as file:
                    self._read[version] = _checked(path, file.read(MAX_SET_BYTES + 1))
            return self._read[version]
        except OSError as error:
            return Box(_key(path), path.stem, None, error.strerror or type(error).__name__)


def _checked(path: Path, content: bytes) -> Box:
    try:
        return Box(_key(path), read_set(content).name, content)
    except SetError as error:
        log.warning("the set %s is not offered; `seadragons check-set` lists its faults", path)
        return Box(_key(path), path.stem, None, error.faults[0])


def _key(path: Path) -> str:
    """Short, and free of the colon, so that it fits in a button's id."""
    return path.stem.replace(":", " ")[:40]
