import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from derelict.session import folders, records, saves
from derelict.session.game import Game
from derelict.session.history import history_to
from derelict.session.saves.files import DRAFTS

KEPT = 3
"""This many autosaves are kept of each unfinished game. No game removes those of another."""
STALE_SECONDS = 3600
"""A draft of this age was left by a process that was killed."""

_writer = ThreadPoolExecutor(1, "saves")


class Autosaver:
    """Saves the game after each turn. It writes on another thread, so that a slow disk holds up no frame."""

    def __init__(self, game: Game, warn: Callable[[str], object], *, is_trial: bool = False) -> None:
        """A modder's trial is not kept, so that it does not take the place of a game to continue."""
        self.is_trial = is_trial
        self._warn = warn
        self._folder = folders.autosaves()
        self._jobs: deque[Future[None]] = deque()
        self._trouble = ""
        self._begin(game)

    def _begin(self, game: Game) -> None:
        self.game = game
        self._turn = game.moment.rest.turn
        self._is_closed = game.over or self.is_trial
        self._opened = game.snapshot()
        self._stem = folders.stem_for(f"{game.setup.scenario} {game.setup.seed}")
        self._own: dict[str, Path] | None = None
        """This game's autosaves by their trails, the oldest first. Only the writer changes it."""

    @property
    def latest(self) -> Path | None:
        return next(reversed((self._own or {}).values()), None)

    def follow(self, game: Game) -> None:
        """Go on with another game. Only one that carries on under reloaded content shares the autosaves."""
        if game is self.game:
            return
        if game.is_staged:
            self.game, self._is_closed = game, game.over or self.is_trial
        else:
            self.keep_now()
            self._begin(game)

    def keep_up(self, *, wait: bool = False) -> None:
        """Save if a turn has ended. Call it as often as you like."""
        turn = self.game.moment.rest.turn
        if not self._is_closed and (turn != self._turn or self.game.over):
            self._turn = turn
            self._keep()
        while self._jobs and (wait or self._jobs[0].done()):
            self._collect()

    def keep_now(self) -> bool:
        """Save the game as it stands, and wait. Tells whether it is safe."""
        if not self._is_closed:
            self._keep()
        while self._jobs:
            self._collect(again=not self._is_closed)
        return not self._trouble

    def _keep(self) -> None:
        game = self.game
        self._is_closed = game.over
        if game.over:
            record = records.record_of(game)
            self._jobs.append(_writer.submit(self._finish, game.snapshot(), record, record.replay))
        else:
            self._jobs.append(_writer.submit(self._autosave, game.snapshot()))

    def _collect(self, *, again: bool = False) -> None:
        """Takes the result of the oldest write. An error that lasts is told once, not after each turn."""
        trouble = ""
        try:
            self._jobs.popleft().result()
        except OSError as error:
            trouble = f"The game could not be saved in {self._folder.parent}: {error.strerror}."
        if trouble and (again or trouble != self._trouble):
            self._warn(trouble)
        self._trouble = trouble

    def _autosave(self, game: saves.Snapshot) -> None:
        own, path = self._own_autosaves(), folders.new_file(self._folder, self._stem)
        trail = saves.write(path, game).trail
        if twin := own.pop(trail, None):
            _remove(twin)
        own[trail] = path
        for old in list(own)[:-KEPT]:
            _remove(own.pop(old))
        self._remove_stale_drafts()

    def _finish(self, game: saves.Snapshot, record: records.Record, replay: Path) -> None:
        if not game.origin.is_staged:
            replay.parent.mkdir(parents=True, exist_ok=True)
            saves.write(replay, game)
            records.add(record)
        own = self._own_autosaves()
        while own:
            _remove(own.popitem()[1])

    def _own_autosaves(self) -> dict[str, Path]:
        """Finds this game's autosaves. A loaded game takes over those that led up to it, and no others."""
        if self._own is None:
            origin, history = self._opened.origin, history_to(self._opened.last)
            found = []
            for path in folders.newest_first(self._folder):
                if path.name.startswith(self._stem):
                    with suppress(saves.BadSave):
                        # An earlier release may have stored another trail for the same game.
                        save = saves.read(path)
                        orders, trail = len(save.history), saves.trail(save.origin, save.history)
                        if trail == saves.trail(origin, history[:orders]):
                            found.append((orders, trail, path))
            self._own = {trail: path for _, trail, path in sorted(found)}
        return self._own

    def _remove_stale_drafts(self) -> None:
        for draft in self._folder.glob(DRAFTS):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > STALE_SECONDS:
                    draft.unlink()


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
