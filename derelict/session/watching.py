from collections.abc import Callable, Iterable
from pathlib import Path
from threading import Event, Thread

import watchfiles

from derelict.catalog.sources import ASSET_SUFFIXES, SCRATCH_PREFIXES, YAML_SUFFIXES

SUFFIXES = (*YAML_SUFFIXES, *ASSET_SUFFIXES, ".zip", "")
"""Only files with these suffixes are watched. A folder has none."""
QUIET_MS = 50
"""An editor may save in several steps. It has finished when nothing changes for so long."""


class Watcher:
    """Watches content files, and calls `on_save` from a thread of its own until it is closed."""

    def __init__(self, paths: Iterable[Path], on_save: Callable[[], object]) -> None:
        self._on_save = on_save
        self._stop = Event()
        self._threads: list[Thread] = []
        resolved = [path.resolve() for path in paths]
        self._folders = [path for path in resolved if path.is_dir()]
        self._files = [path for path in resolved if path.is_file()]
        self._start(self._folders, recursive=True)
        # Many editors save by putting a new file in the old one's place, which only its folder shows.
        self._start([file.parent for file in self._files], recursive=False)

    def close(self) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join()

    def _start(self, folders: list[Path], *, recursive: bool) -> None:
        if not folders:
            return
        saves = watchfiles.watch(
            *folders,
            watch_filter=lambda _, name: self._matters(Path(name)),
            recursive=recursive,
            step=QUIET_MS,
            debounce=QUIET_MS * 8,
            rust_timeout=QUIET_MS,
            yield_on_timeout=True,
            stop_event=self._stop,
            ignore_permission_denied=True,
        )
        # It watches only once it has been asked for changes.
        next(saves)
        self._threads.append(Thread(target=self._follow, args=[saves], name="watcher", daemon=True))
        self._threads[-1].start()

    def _follow(self, saves: Iterable[object]) -> None:
        for _ in filter(None, saves):
            self._on_save()

    def _matters(self, path: Path) -> bool:
        if path in self._files:
            return True
        is_inside = any(path.is_relative_to(folder) for folder in self._folders)
        is_scratch = path.name.startswith(SCRATCH_PREFIXES)
        return not is_scratch and path.suffix.lower() in (SUFFIXES if is_inside else ASSET_SUFFIXES)
