import asyncio
import os
import subprocess
import sys

import psutil

from bot.workers import pool

SCRIPT = """
import asyncio
from functools import partial
from bot.workers.pool import Pool

print(asyncio.run(Pool("a worker", 1, niceness=0).run(partial(pow, 2, 5))))
"""


def test_a_script_with_no_main_guard_can_use_workers(tmp_path):
    script = tmp_path / "host.py"
    script.write_text(SCRIPT)
    done = subprocess.run([sys.executable, script], capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("32\n", "")


async def test_a_stuck_worker_is_replaced_and_its_job_done(monkeypatch):
    workers = pool.Pool("a worker", 1, niceness=0)
    first = await workers.run(os.getpid)
    psutil.Process(first).suspend()
    job = asyncio.create_task(workers.run(os.getpid))
    await asyncio.sleep(0)
    pool.Pool.replace_stuck_workers()
    assert not (await asyncio.wait([job], timeout=0.1))[0]

    monkeypatch.setattr(pool, "STUCK_SECONDS", 0)
    pool.Pool.replace_stuck_workers()
    assert await job != first
    workers.close()
