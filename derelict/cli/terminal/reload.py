from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Lock

from derelict.cli.output import complain, report, say
from derelict.core import BaseView, Event
from derelict.core.events import RuleFired
from derelict.session.game import Game
from derelict.session.live_reload import LiveReload
from derelict.session.tracing import trace


class TerminalReload:
    """Adds a modder's aids to a game in the terminal: rules named as they fire, reloading, and `again`."""

    def __init__(self, live_reload: LiveReload) -> None:
        self.live_reload = live_reload
        self._playing = Lock()
        """Content is reloaded only while the game waits for a line."""

    @contextmanager
    def watching(self) -> Iterator[None]:
        with closing(self.live_reload.watch(self._reload)), self._playing:
            yield

    def read(self, prompt: str) -> str:
        self._playing.release()
        try:
            return input(prompt)
        finally:
            self._playing.acquire()

    def note(self, event: Event, view: BaseView) -> None:
        if self.live_reload.shows_rules and isinstance(event, RuleFired):
            title, place = trace(event, view.rulebook, self.live_reload.content)
            say(f"{title}, at {place.path}:{place.line}" if place else title)

    def again(self) -> Game:
        self.live_reload.again()
        self._report()
        return self.live_reload.game

    def _reload(self) -> None:
        with self._playing:
            print(flush=True)
            if self.live_reload.reload():
                say("Reloaded. Type `again` to start from the beginning.")
            self._report()
            print("> ", end="", flush=True)

    def _report(self) -> None:
        if self.live_reload.problems:
            report(self.live_reload.problems)
            complain("The game keeps the last good content.")
