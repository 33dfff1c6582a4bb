"""Painting each picture once for all the tests, since each test opens a window with an empty cache."""

from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache


@lru_cache(8192, typed=True)
def painted(painter, *args):
    return painter(*args)


class CachingExecutor(ThreadPoolExecutor):
    """Relies on what the window's own cache does: a picture depends only on its painter and arguments."""

    def submit(self, painter, *args):
        try:
            hash(args)
        except TypeError:
            return super().submit(painter, *args)
        return super().submit(painted, painter, *args)
