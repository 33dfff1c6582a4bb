"""Sharing work out among processes that never outlive this one."""

import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager, nullcontext, suppress
from itertools import islice
from threading import Thread
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_JOBS = 60
"""Windows cannot wait on many more processes than this."""
QUEUED_PER_JOB = 32
"""Only so many tasks are handed out ahead, so that memory does not grow with their number."""


def usable_cores() -> int:
    """Counts the cores that this process may run on, up to `MOST_JOBS`."""
    return min(MOST_JOBS, len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1)


class Workers:
    """Some processes, which end when they are closed or this process does. Use them from the main thread."""

    def __init__(self, jobs: int) -> None:
        # Windows cannot fork, and elsewhere a fork is unsafe beside the thread of a progress bar.
        context = multiprocessing.get_context("spawn")
        # The pipe also closes if this process is killed, and that ends the workers.
        self._reading, self._writing = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(jobs, context, _start_worker, (self._reading.recv_bytes,))
        self._has_started = False

    def submit(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> list[Future[Result]]:
        # Only the first tasks start workers, and a Ctrl-C during the later ones must not be lost.
        with nullcontext() if self._has_started else _ignoring_ctrl_c():
            self._has_started = True
            return [self._pool.submit(work, task) for task in tasks]

    def close(self, *, wait: bool) -> None:
        """End the workers, even in the middle of a task."""
        self._writing.close()
        self._pool.shutdown(wait)
        self._reading.close()


def map_in_workers(work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int) -> Iterator[Result]:
    """Yields the results in the order of their tasks."""
    workers, waiting = Workers(jobs), iter(tasks)
    try:
        queued = deque(workers.submit(work, islice(waiting, jobs * QUEUED_PER_JOB)))
        while queued:
            yield queued.popleft().result()
            queued.extend(workers.submit(work, islice(waiting, 1)))
    except BrokenProcessPool:
        raise ChildProcessError(
            "A worker process was killed, so the simulation has stopped. If memory ran out, try fewer --jobs."
        ) from None
    finally:
        workers.close(wait=True)


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Workers that start within this leave Ctrl-C to their parent, even while they start up."""
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _start_worker(wait_for_parent: Callable[[], object]) -> None:
    def end_with_parent() -> None:
        with suppress(EOFError, OSError):
            wait_for_parent()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=end_with_parent, daemon=True).start()
