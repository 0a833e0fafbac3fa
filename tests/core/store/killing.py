"""Kills a restore before each of its steps in turn: `python -m tests.core.store.killing FOLDER BACKUP`.

Each try works on a new copy of the folder, which it leaves as FOLDER-1, FOLDER-2... The last is not killed.
"""

import os
import shutil
import signal
import sys
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from bot.core.store.restoring import restore

STEPS = {"backup", "close", "execute", "executescript", "replace", "sendfile", "unlink", "utime", "write"}


def die_at(step):
    steps = count(1)

    def watch(frame, event, called):
        if event == "c_call" and called.__name__ in STEPS and next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)


def main(folder, backup):
    for step in count(1):
        copy = Path(shutil.copytree(folder, f"{folder}-{step}"))
        if not (child := os.fork()):
            die_at(step)
            restore(Path(backup), copy / "seadragons.db", copy / "backups", datetime.now(UTC))
            os._exit(0)
        if (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != -signal.SIGKILL:
            sys.exit(status)


if __name__ == "__main__":
    main(*sys.argv[1:])
