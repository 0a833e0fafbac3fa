"""Worker processes, for work that would hold up the event loop."""

from __future__ import annotations

import asyncio
import logging
import multiprocessing
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import ClassVar, TypeVar
from weakref import WeakSet

from bot.workers import child

log = logging.getLogger(__name__)

T = TypeVar("T")

TRIES = 3
STUCK_SECONDS = 120


def _submit(executor: ProcessPoolExecutor, job: Callable[[], T]) -> Future[T]:
    """A worker spawned here would run the program's main script again. It gets `child` in its place."""
    main, sys.modules["__main__"] = sys.modules["__main__"], child
    try:
        return executor.submit(job)
    finally:
        sys.modules["__main__"] = main


class Pool:
    """Starts its workers when they are first needed, and again if one dies."""

    _all: ClassVar[WeakSet[Pool]] = WeakSet()

    def __init__(self, name: str, workers: int, *, niceness: int) -> None:
        self._name = name
        self._workers = workers
        self._niceness = niceness
        self._executor: ProcessPoolExecutor | None = None
        self.jobs = 0
        """Under way or waiting."""
        self._progress = 0.0
        self._all.add(self)

    @classmethod
    def replace_stuck_workers(cls) -> None:
        """Kills those that have long had work and finished none. `run` then gives it to new ones."""
        for pool in cls._all:
            if pool.jobs and pool._executor and time.time() - pool._progress > STUCK_SECONDS:
                for process in pool._executor._processes.values():
                    process.kill()

    def _started(self) -> ProcessPoolExecutor:
        # Spawned, never forked: a forked worker would inherit the process lock and the sockets.
        self._executor = self._executor or ProcessPoolExecutor(
            self._workers, multiprocessing.get_context("spawn"), child.live_with_parent, (self._niceness,)
        )
        return self._executor

    async def run(self, job: Callable[[], T]) -> T:
        """The job and its result must be fit to pickle."""
        for _ in range(TRIES):
            executor = self._started()
            if not self.jobs:
                self._progress = time.time()
            self.jobs += 1
            try:
                # Shielded, as Python 3.11's executor crashes if a worker dies while it holds a cancelled job.
                return await asyncio.shield(asyncio.wrap_future(_submit(executor, job)))
            except BrokenProcessPool:
                if self._executor is executor:
                    log.warning("%s died; starting another", self._name)
                    executor.shutdown(wait=False)
                    self._executor = None
            finally:
                self.jobs -= 1
                self._progress = time.time()
        raise BrokenProcessPool(f"{self._name} keeps dying")

    def close(self) -> None:
        if self._executor:
            self._executor.shutdown(wait=False, cancel_futures=True)
