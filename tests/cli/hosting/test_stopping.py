import subprocess
import sys

STUCK_IN_A_THREAD = """
import asyncio, signal, threading
from bot.cli.hosting import stopping

async def work():
    stuck = asyncio.get_running_loop().run_in_executor(None, threading.Event().wait)
    try:
        signal.raise_signal(signal.SIGTERM)
        await stuck
    finally:
        signal.raise_signal(signal.SIGINT)
        await asyncio.sleep(0.01)
        print("tidied", flush=True)

stopping.DEADLINE = 1
stopping.run_until_stopped(work())
"""


def test_a_second_signal_spoils_no_tidying_and_a_stuck_thread_holds_up_no_exit():
    done = subprocess.run(
        [sys.executable, "-c", STUCK_IN_A_THREAD], capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, "tidied\n", "")
