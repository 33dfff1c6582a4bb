"""Keeps on disk a value that is slow to make and seldom changes."""

import hashlib
import os
import pickle
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

T = TypeVar("T")


class DiskCache(NamedTuple):
    """A file that holds one value until the program, or a file in one of the `folders`, changes."""

    path: Path
    folders: tuple[Path, ...] = ()

    def get(self, make: Callable[[], T]) -> T:
        try:
            stamp = _program_stamp() + b"".join(map(_stamp, self.folders))
        except OSError:
            return make()
        with suppress(OSError, zlib.error):
            # zlib refuses a damaged file. The stamp refuses one from another computer, which could run code.
            if (kept := zlib.decompress(self.path.read_bytes())).startswith(stamp):
                return cast("T", pickle.loads(kept.removeprefix(stamp)))
        value = make()
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.write_bytes(zlib.compress(stamp + pickle.dumps(value), level=1))
        return value


@cache
def _program_stamp() -> bytes:
    """Stamps the code once, since a later edit does not change the program that is running."""
    return sys.version.encode() + _stamp(Path(__file__).parent.parent)


def _stamp(folder: Path) -> bytes:
    return hashlib.sha256(repr(sorted(_files_in(folder))).encode()).digest()


def _files_in(folder: Path | str) -> Iterator[tuple[str, int, int, int]]:
    for entry in os.scandir(folder):
        if entry.is_file():
            stat = entry.stat()
            yield entry.path, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _files_in(entry.path)
