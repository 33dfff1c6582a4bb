from pathlib import Path
from threading import Event

from derelict.catalog import Problem
from derelict.core import BaseView, questions
from derelict.core.events import RuleFired
from derelict.session import mods
from derelict.session.content import Content
from derelict.session.installed import installed, mods_folder
from derelict.session.live_reload import LiveReload
from derelict.session.tracing import trace
from derelict.session.watching import Watcher

from .navigation import Navigator
from .problem_panel import ProblemPanel


class ModManager:
    """Loads the mods that are switched on, and reloads the game in play when their files change."""

    def __init__(self, app: Navigator) -> None:
        self.app = app
        self.live_reload: LiveReload | None = None
        self.broken: dict[Path, list[Problem]] = {}
        """These mods are switched on, but left out because of their problems."""
        self.problem_panel = ProblemPanel(app)
        self._given = app.content.mods
        """The mods from the command line lie on top of the others."""
        self._watcher: Watcher | None = None
        self._saved = Event()

    @property
    def folder(self) -> Path:
        return mods_folder()

    def listed(self) -> dict[Path, bool]:
        """List the mods in the folder in order, and whether each is on. A new one is last, and off."""
        found, chosen = {path.name: path for path in installed(self.folder)}, self.app.settings.mods
        return {found[name]: chosen.get(name, False) for name in (*chosen, *found) if name in found}

    def choose(self, listed: dict[Path, bool]) -> None:
        self.app.change("mods", {path.name: is_on for path, is_on in listed.items()})

    def load(self, also: Path | None = None) -> tuple[Content, dict[Path, list[Problem]]]:
        """Give the content with the working mods that are switched on, and the problems of the rest."""
        given = [path.resolve() for path in self._given]
        wanted = [path for path, is_on in self.listed().items() if is_on or path == also]
        return mods.load_working([*(path for path in wanted if path.resolve() not in given), *self._given])

    def return_to_menus(self) -> None:
        """Load the mods as they now are, and name any that has broken."""
        self.stop()
        known = self.broken
        self.app.content, self.broken = self.load()
        if self.broken.keys() - known.keys():
            names = ", ".join(f"“{path.name}”" for path in self.broken)
            self.app.say(f"Left out because of mistakes: {names}. Choose Mods to see them.")

    def start(self, live_reload: LiveReload) -> None:
        """Watch the files of a game that is about to be played."""
        self.stop()
        self.live_reload, self.app.content = live_reload, live_reload.content
        self.watch(live_reload.watch(self._saved.set))

    def introduce(self) -> None:
        is_watched = bool(self.live_reload and self.live_reload.watched)
        self.app.say("Whatever you save is reloaded. " * is_watched + self._how_to_start_again())

    def watch(self, watcher: Watcher) -> None:
        """Keep a watcher until `stop` closes it."""
        self._watcher = watcher

    def stop(self) -> None:
        if self._watcher:
            self._watcher.close()
        self.live_reload = self._watcher = None
        self._saved.clear()
        self.problem_panel.show([])

    def again(self) -> None:
        if self.live_reload:
            self.live_reload.again()
            self._use_content(self.live_reload)
            self.app.play(self.live_reload.game)

    def update(self) -> None:
        live_reload, app = self.live_reload, self.app
        if not (live_reload and app.game and self._saved.is_set()):
            return
        self._saved.clear()
        live_reload.game = app.game
        if live_reload.reload():
            app.play(live_reload.game, is_reloaded=True)
            app.say(f"Reloaded. {self._how_to_start_again()}")
        self._use_content(live_reload)

    def rule_line(self, event: questions.Event, view: BaseView) -> str | None:
        """Give the log's line for a rule that fired, if the log shows rules."""
        is_shown = self.app.settings.show_rules or (self.live_reload and self.live_reload.shows_rules)
        if not (is_shown and isinstance(event, RuleFired)):
            return None
        title, place = trace(event, view.rulebook, self.app.content)
        return f"{title}, at {place.path.name}:{place.line}" if place else title

    def _how_to_start_again(self) -> str:
        key = self.app.prompt("again")
        return f"{key} starts again." if key else "To start again, open the pause menu."

    def _use_content(self, live_reload: LiveReload) -> None:
        self.app.content = live_reload.content
        self.problem_panel.show(live_reload.problems)
        if live_reload.problems:
            self.app.say("")
            self.app.sounds.play("refuse")
