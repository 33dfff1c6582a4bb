"""Saving, loading and watching again, as the window does them."""

from pathlib import Path
from typing import TYPE_CHECKING

from derelict.session import failures, folders, saves
from derelict.session.autosaver import Autosaver
from derelict.session.game import Game
from derelict.session.replays import Replay

from .menus.saves.trouble import Breakdown, BrokenSave
from .replay import ReplayScreen

if TYPE_CHECKING:
    from .app import App


class Saves:
    def __init__(self, app: "App") -> None:
        self.app = app
        self._keeper: Autosaver | None = None

    @property
    def is_trial(self) -> bool:
        return self._keeper is not None and self._keeper.is_trial

    def look_after(self, game: Game) -> None:
        """A game that carries on the one in play, under reloaded content, shares its autosaves."""
        autosaver = self._keeper
        if autosaver and self.app.modding.live_reload and game.is_staged:
            autosaver.follow(game)
        else:
            self.let_go()
            is_trial = bool(self.app.modding.live_reload) and game.is_staged
            self._keeper = Autosaver(game, self.app.say, is_trial=is_trial)

    def keep_up(self) -> None:
        if autosaver := self._keeper:
            autosaver.game.had_bot |= bool(self.app.seats.bots)
            autosaver.keep_up()

    def keep_now(self) -> bool:
        """Tells whether the game in play, if there is one, is safe."""
        return self._keeper is None or self._keeper.keep_now()

    def let_go(self) -> None:
        autosaver, self._keeper = self._keeper, None
        if autosaver:
            autosaver.keep_now()

    def save(self, game: Game, name: str = "") -> None:
        name = name or folders.default_name(game)
        try:
            folders.save_as(game, name)
        except OSError as error:
            self.app.say(f"The game could not be saved in {folders.named_saves()}: {error.strerror}.")
        else:
            self.app.say(f"Saved as “{name}”.")

    def load(self, path: Path) -> None:
        try:
            game = Game.load(path)
        except saves.BadSave as error:
            self._refuse(error)
        else:
            self.let_go()
            self.app.seats.clear()
            self.app.play(game)

    def watch(self, path: Path) -> None:
        try:
            save = saves.read(path)
        except saves.BadSave as error:
            self._refuse(error)
        else:
            self.show_replay(Replay(save))

    def show_replay(self, replay: Replay) -> None:
        self.let_go()
        self.app.game = None
        self.app.show(ReplayScreen(self.app, replay, self.app.front_end_for(replay.game)))

    def survive(self, error: Exception) -> None:
        """Our own code has failed. Raises `Failed` if it does so even while it tells you that."""
        app, screen = self.app, self.app.layers[0]
        game = screen.game if isinstance(screen, ReplayScreen) else app.game
        doing = f"In the window, at {app.size}: {', '.join(type(layer).__name__ for layer in app.layers)}"
        failure = failures.report(error, game, doing)
        if isinstance(screen, Breakdown):
            raise failures.Failed(failure) from error
        self._keeper = app.game = None
        app.modding.stop()
        app.show(Breakdown(app, failure))

    def _refuse(self, error: saves.BadSave) -> None:
        self.app.sounds.play("refuse")
        self.app.open(BrokenSave(self.app, error, folders.newest_good_autosave()))
