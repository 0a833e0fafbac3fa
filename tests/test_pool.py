import subprocess
import sys

SCRIPT = """
import asyncio
from functools import partial
from bot.pool import Pool

print(asyncio.run(Pool("a worker", 1, niceness=0).run(partial(pow, 2, 5))))
"""


def test_a_script_with_no_main_guard_can_use_workers(tmp_path):
    script = tmp_path / "host.py"
    script.write_text(SCRIPT)
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("32\n", "")
