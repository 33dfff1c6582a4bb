from pathlib import Path

from derelict.session import folders, save_list, saves
from derelict.session.autosaver import Autosaver
from derelict.session.expedition_autosaver import ExpeditionAutosaver
from derelict.session.game import Game
from derelict.session.replays import Replay

from .input.seats import BOT
from .modding import ModManager
from .navigation import Navigator


class SaveManager:
    """Autosaves the game in play, and saves, loads or replays a game when you ask."""

    def __init__(self, app: Navigator, modding: ModManager) -> None:
        self.app, self._modding = app, modding
        self.autosaver: Autosaver | None = None
        self.expedition_saver: ExpeditionAutosaver | None = None

    @property
    def is_trial(self) -> bool:
        return self.autosaver is not None and self.autosaver.is_trial

    def start_autosaving(self, game: Game) -> None:
        """A trial that carries on the game in play, under reloaded content, shares its autosaves."""
        is_trial = bool(self._modding.live_reload) and game.is_staged
        if self.autosaver and is_trial:
            self.autosaver.follow(game)
        else:
            self.stop_autosaving()
            self.autosaver = Autosaver(game, self.app.say, is_trial=is_trial)

    def update(self) -> None:
        if autosaver := self.autosaver:
            game, seats = autosaver.game, self.app.seats
            game.had_bot |= bool(seats.bots)
            game.bot_seats = seats.of_the_bot(game.moment.rest.rulebook.seats)
            autosaver.keep_up()
        if self.expedition_saver:
            self.expedition_saver.keep_up()

    def autosave_now(self) -> bool:
        """Save the game in play, if there is one, and tell whether it is safe."""
        saver = self.expedition_saver or self.autosaver
        return saver is None or saver.keep_now()

    def stop_autosaving(self) -> None:
        self.autosave_now()
        self.autosaver = None

    def save(self, game: Game, name: str = "") -> None:
        name = name or save_list.default_name(game)
        try:
            save_list.save_as(game, name)
        except OSError as error:
            self.app.say(f"The game could not be saved in {folders.named_saves()}: {error.strerror}.")
        else:
            self.app.say(f"Saved as “{name}”.")

    def load(self, path: Path) -> None:
        try:
            game = Game.load(path)
        except saves.BadSave as error:
            self.app.show_bad_save(error)
        else:
            self.stop_autosaving()
            self.app.seats.clear()
            for seat in game.bot_seats:
                self.app.seats.give(seat, BOT, seed=game.setup.seed)
            self.app.play(game)

    def watch(self, path: Path) -> None:
        try:
            save = saves.read(path)
        except saves.BadSave as error:
            self.app.show_bad_save(error)
        else:
            self.app.show_replay(Replay(save))
