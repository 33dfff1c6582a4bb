"""Sharing work out among processes that never outlive this one."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from itertools import islice
from threading import Thread
from typing import TypeVar

Task = TypeVar("Task")
Result = TypeVar("Result")

QUEUED_PER_JOB = 32
"""Only so many tasks are handed out ahead, so that memory does not grow with their number."""


def map_in_workers(work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int) -> Iterator[Result]:
    """Yields the results in the order of their tasks."""
    # Windows cannot fork, and elsewhere a fork is unsafe beside the thread of a progress bar.
    context = multiprocessing.get_context("spawn")
    # The pipe closes however this process leaves the block, even if it is killed, and that ends the workers.
    reading, writing = context.Pipe(duplex=False)
    waiting = iter(tasks)
    with reading, ProcessPoolExecutor(jobs, context, _start_worker, (reading.recv_bytes,)) as pool, writing:
        try:
            with _ignoring_ctrl_c():
                queued = deque(pool.submit(work, task) for task in islice(waiting, jobs * QUEUED_PER_JOB))
            while queued:
                yield queued.popleft().result()
                queued.extend(pool.submit(work, task) for task in islice(waiting, 1))
        except BrokenProcessPool:
            raise ChildProcessError(
                "A worker process was killed, so the simulation has stopped. "
                "If memory ran out, try fewer --jobs."
            ) from None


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
