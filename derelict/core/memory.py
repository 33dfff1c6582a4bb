"""Keeps the garbage collector from slowing a start."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collector_paused() -> Iterator[None]:
    """Pauses the collector for work that makes many lasting objects and little garbage, such as loading."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@contextmanager
def kept_for_good() -> Iterator[None]:
    """Takes a program's code and content out of the collector's sight, since they stay to the end."""
    with collector_paused():
        yield
        gc.freeze()
