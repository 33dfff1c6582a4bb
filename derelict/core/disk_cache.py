"""Keeps on disk a value that is slow to make and seldom changes."""

import hashlib
import os
import pickle
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar, cast

T = TypeVar("T")


class DiskCache(NamedTuple):
    """A file that holds one value until the program, or a file in one of the `folders`, changes."""

    path: Path
    folders: tuple[Path, ...] = ()

    def get(self, make: Callable[[], T]) -> T:
        stamp = _PROGRAM_STAMP + b"".join(map(_stamp, self.folders))
        with suppress(OSError, zlib.error):
            # zlib refuses a damaged file. One that was made from other files is never unpickled.
            if (kept := zlib.decompress(self.path.read_bytes())).startswith(stamp):
                return cast("T", pickle.loads(kept.removeprefix(stamp)))
        value = make()
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.write_bytes(zlib.compress(stamp + pickle.dumps(value), level=1))
        return value


def _stamp(folder: Path) -> bytes:
    try:
        return hashlib.sha256(repr(sorted(_files_in(folder))).encode()).digest()
    except OSError:
        return os.urandom(32)  # What cannot be listed may have changed.


def _files_in(folder: Path | str) -> Iterator[tuple[str, int, int, int]]:
    for entry in os.scandir(folder):
        if not entry.is_dir(follow_symlinks=False):
            stat = entry.stat(follow_symlinks=entry.is_file())
            yield entry.path, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns
        elif entry.name != "__pycache__":
            yield from _files_in(entry.path)


# Taken before the rules are imported, so that an edit after that is not credited to the code that is running.
_PROGRAM_STAMP = sys.version.encode() + _stamp(Path(__file__).parent.parent)
