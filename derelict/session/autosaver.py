from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from derelict.session import folders, records, saves
from derelict.session.background_writes import BackgroundWrites, remove_stale_drafts
from derelict.session.expedition import is_boarding
from derelict.session.game import Game
from derelict.session.history import history_to

KEPT = 3
"""This many autosaves are kept of each unfinished game. No game removes those of another."""


class Autosaver:
    """Saves the game after each turn. It writes on another thread, so that a slow disk holds up no frame."""

    def __init__(self, game: Game, warn: Callable[[str], object], *, is_trial: bool = False) -> None:
        """A modder's trial is not kept, so that it does not take the place of a game to continue."""
        self.is_trial = is_trial
        self._folder = folders.autosaves()
        self._writes = BackgroundWrites(self._folder, warn)
        self._begin(game)

    def _begin(self, game: Game) -> None:
        self.game = game
        self._turn = game.moment.rest.turn
        self._is_closed = game.over or self.is_trial or is_boarding(game)
        self._opened = game.snapshot()
        self._stem = folders.stem_for(f"{game.setup.scenario} {game.seed_text}")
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
        self._writes.collect(wait=wait)

    def keep_now(self) -> bool:
        """Save the game as it stands, and wait. Tells whether it is safe."""
        if not self._is_closed:
            self._keep()
        self._writes.collect(wait=True, again=not self._is_closed)
        return not self._writes.trouble

    def _keep(self) -> None:
        game = self.game
        self._is_closed = game.over
        if game.over:
            record = records.record_of(game)
            self._writes.start(partial(self._finish, game.snapshot(), record, record.replay))
        else:
            self._writes.start(partial(self._autosave, game.snapshot()))

    def _autosave(self, game: saves.Snapshot) -> None:
        own, path = self._own_autosaves(), folders.new_file(self._folder, self._stem)
        trail = saves.write(path, game).trail
        if twin := own.pop(trail, None):
            _remove(twin)
        own[trail] = path
        for old in list(own)[:-KEPT]:
            _remove(own.pop(old))
        remove_stale_drafts(self._folder)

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


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
