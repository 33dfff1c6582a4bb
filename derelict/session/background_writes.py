"""Writing saves on another thread, so that a slow disk holds up no frame."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from derelict.session.saves.files import DRAFTS

STALE_SECONDS = 3600
"""A draft of this age was left by a process that was killed."""

_writer = ThreadPoolExecutor(1, "saves")


class BackgroundWrites:
    """The writes to one folder, which are made in the order in which they were started."""

    def __init__(self, folder: Path, warn: Callable[[str], object]) -> None:
        self._folder, self._warn = folder, warn
        self._jobs: deque[Future[None]] = deque()
        self.trouble = ""
        """Why the last write failed, if it did."""

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def start(self, write: Callable[[], None]) -> None:
        self._jobs.append(_writer.submit(write))

    def collect(self, *, wait: bool = False, again: bool = False) -> None:
        """Takes the results of the writes that are done. An error that lasts is told once, unless `again`."""
        while self._jobs and (wait or self._jobs[0].done()):
            trouble = ""
            try:
                self._jobs.popleft().result()
            except OSError as error:
                trouble = f"The game could not be saved in {self._folder.parent}: {error.strerror}."
            if trouble and (again or trouble != self.trouble):
                self._warn(trouble)
            self.trouble = trouble


def remove_stale_drafts(folder: Path) -> None:
    for draft in folder.glob(DRAFTS):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > STALE_SECONDS:
                draft.unlink()
