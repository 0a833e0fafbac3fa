"""A queue in which owners take turns, so that one with many jobs holds up nobody else."""

from collections import deque
from collections.abc import Hashable
from typing import Generic, TypeVar

T = TypeVar("T")


class FairQueue(Generic[T]):
    def __init__(self) -> None:
        self._lines: dict[Hashable, deque[T]] = {}
        """In the order in which their owners will be served. None is empty."""

    def __len__(self) -> int:
        return sum(map(len, self._lines.values()))

    def waiting(self, owner: Hashable) -> int:
        return len(self._lines.get(owner, ()))

    def put(self, owner: Hashable, item: T) -> None:
        self._lines.setdefault(owner, deque()).append(item)

    def take(self) -> T:
        """The oldest item of the owner who has waited longest, who then goes to the back."""
        line = self._lines.pop(owner := next(iter(self._lines)))
        item = line.popleft()
        if line:
            self._lines[owner] = line
        return item
