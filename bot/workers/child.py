"""What runs in a worker process. It imports the engine alone, so that it starts quickly."""

import multiprocessing
import os
import signal
import threading
from random import Random

from engine import Action, View
from engine.computer import Level, decide


def live_with_parent(niceness: int) -> None:
    """Ends this process when the bot's does, even by `kill -9`, and not before."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def think(view: View, level: Level, seed: int) -> Action:
    return decide(view, level, Random(seed))
