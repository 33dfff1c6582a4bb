from collections.abc import Sequence
from pathlib import Path
from threading import Event

from derelict.bots.measurement import Measurement
from derelict.catalog import Problem
from derelict.catalog.sources import BadFile
from derelict.core import BaseView, questions
from derelict.core.events import RuleFired
from derelict.session import mods
from derelict.session.content import Content
from derelict.session.installed import installed, mods_folder
from derelict.session.installing import install
from derelict.session.live_reload import LiveReload
from derelict.session.mod_list import ModList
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
        self.measurement: Measurement | None = None
        """`stop` ends its workers, so that they never keep the game from quitting."""
        self._given = app.content.mods
        """The mods from the command line lie on top of the others."""
        self._watcher: Watcher | None = None
        self._saved = Event()

    @property
    def folder(self) -> Path:
        return mods_folder()

    def listed(self) -> ModList:
        """Read the folder of mods. A new one is last, and off."""
        found, chosen = {path.name: path for path in installed(self.folder)}, self.app.settings.mods
        is_on = {found[name]: chosen.get(name, False) for name in (*chosen, *found) if name in found}
        return ModList(is_on, self._given)

    def keep(self, listed: ModList) -> None:
        self.app.change("mods", {path.name: is_on for path, is_on in listed.is_on.items()})

    def switch(self, listed: ModList, mod: Path, is_on: bool) -> str:
        """Switch a mod on or off, and put into words which others had to follow."""
        others = listed.switch(mod, is_on)
        self.keep(listed)
        said = []
        for other in others:
            if listed.is_on[other]:
                said.append(f"{listed.title(other)} is switched on too, since it is required.")
            elif is_on:
                said.append(f"“{other.name}” is switched off, since it is another copy of the same mod.")
            else:
                said.append(f"{listed.title(other)} is switched off too, since it requires that mod.")
        return " ".join(said)

    def add(self, dropped: Sequence[Path]) -> tuple[list[Path], str]:
        """Copy mods into the folder and switch them on. Give those that are there, and what to say."""
        added, said = {}, []
        for path in dropped:
            try:
                added[install(path, self.folder)] = self.folder / path.name
            except BadFile as error:
                said.append(f"“{path.name}” was not added: {error}")
        listed = self.listed()
        for mod, namesake in added.items():
            said.append(f"{listed.title(mod)} is among your mods, and switched on.")
            # With no manifest, only the name of its file shows that it is a later copy.
            if namesake != mod and listed.is_on.get(namesake) and not listed.mods[mod].manifest:
                listed.switch(namesake, False)
                said.append(f"The earlier “{namesake.name}” is switched off.")
            said.append(self.switch(listed, mod, True))
        return list(added), " ".join(filter(None, said))

    def load(self, listed: ModList, also: Path | None = None) -> tuple[Content, dict[Path, list[Problem]]]:
        """Give the content with the working mods that are switched on, and the problems of the rest."""
        given = [path.resolve() for path in self._given]
        switches = listed.after(also, True) if also else listed.is_on
        wanted = [path for path, is_on in switches.items() if is_on]
        return mods.load_working([*(path for path in wanted if path.resolve() not in given), *self._given])

    def return_to_menus(self) -> None:
        """Load the mods as they now are, and name any that has broken."""
        self.stop()
        known = self.broken
        self.app.content, self.broken = self.load(listed := self.listed())
        if self.broken.keys() - known.keys():
            names = ", ".join(f"“{listed.name(path)}”" for path in self.broken)
            self.app.say(f"Left out of new games: {names}. Choose Mods to see why.")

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
        if self.measurement:
            self.measurement.stop()
        self.live_reload = self._watcher = self.measurement = None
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
