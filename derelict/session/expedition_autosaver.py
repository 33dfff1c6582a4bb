from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import is_
from pathlib import Path

from derelict.session import expedition_saves, folders, service
from derelict.session.background_writes import BackgroundWrites, remove_stale_drafts
from derelict.session.expedition import Expedition


class ExpeditionAutosaver:
    """Keeps an expedition in one file, which it replaces after every order, those of a boarding included.

    One that has ended goes into the service record, and its file is removed only after that.
    """

    def __init__(self, expedition: Expedition, warn: Callable[[str], object]) -> None:
        self.expedition = expedition
        self._folder = folders.expeditions()
        self._writes = BackgroundWrites(self._folder, warn)
        self._kept: tuple[object, ...] = (None,)
        opened = expedition.file
        self.path = opened if opened and opened.resolve().parent == self._folder.resolve() else None
        """Its file, once it has one. A save from any other folder is left as it is."""
        self._stamp = _stamp_of(self.path)

    def keep_up(self, *, wait: bool = False) -> None:
        """Save if anything has changed. Call it as often as you like."""
        self._writes.collect(wait=wait)
        # Orders that come faster than the disk share a write.
        if not self._writes.is_busy and self._has_changed():
            self._keep()
            self._writes.collect(wait=wait)

    def keep_now(self) -> bool:
        """Save the expedition as it stands, and wait. Tells whether it is safe."""
        self._writes.collect(wait=True)
        if self._has_changed() or self._writes.trouble:
            self._keep()
            self._writes.collect(wait=True, again=True)
        return not self._writes.trouble

    def _standing(self) -> tuple[object, ...]:
        game = self.expedition.game
        return self.expedition.state, game and game.last_step, game and game.had_bot

    def _has_changed(self) -> bool:
        return not all(map(is_, self._standing(), self._kept))

    def _keep(self) -> None:
        self._kept = self._standing()
        self._writes.start(partial(self._write, expedition_saves.snapshot(self.expedition)))

    def _write(self, expedition: expedition_saves.Snapshot) -> None:
        state = expedition.state
        # If another running copy has played on in the same file, each goes on with a file of its own.
        if self.path is None or _stamp_of(self.path) != self._stamp:
            self.path, self._stamp = folders.new_file(self._folder, state.plan), None
            remove_stale_drafts(self._folder)
        elif not folders.is_newest(self.path):
            # Its name's number tells Continue what was played last.
            self.path = self.path.rename(folders.new_file(self._folder, state.plan))
        expedition_saves.write(self.path, expedition)
        self.expedition.file, self._stamp = self.path, _stamp_of(self.path)
        if state.ending:
            service.add(service.record_of(expedition.id, expedition.content.definitions, state))
        if state.phase == "over":
            with suppress(OSError):
                self.path.unlink()


def _stamp_of(path: Path | None) -> tuple[int, int] | None:
    with suppress(OSError):
        if path:
            return (status := path.stat()).st_ino, status.st_mtime_ns
    return None
