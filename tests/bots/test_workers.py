import multiprocessing
import os
import signal
import subprocess
import sys
import time

import pytest

from derelict.bots.workers import map_in_workers

pytestmark = pytest.mark.slow

PARENT = """
import time
from derelict.bots.workers import map_in_workers
for _ in map_in_workers(time.sleep, [0, 100, 100], 2):
    print("working", flush=True)
"""


def test_results_come_in_order_however_many_tasks_there_are():
    assert list(map_in_workers(abs, range(0, -300, -1), 2)) == list(range(300))


def test_a_killed_worker_ends_the_work_and_the_other_workers():
    with pytest.raises(ChildProcessError, match="was killed"):
        for _ in map_in_workers(time.sleep, [0, 100, 100], 2):
            os.kill(multiprocessing.active_children()[0].pid, signal.SIGTERM)
    assert multiprocessing.active_children() == []


def test_no_worker_outlives_a_killed_parent():
    parent = subprocess.Popen(
        [sys.executable, "-c", PARENT], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    assert parent.stdout.readline().strip() == b"working"
    parent.kill()
    # The workers share the parent's output, so it ends only when they all have.
    assert parent.communicate(timeout=30)[0] == b""
