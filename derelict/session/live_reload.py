from collections.abc import Callable
from contextlib import suppress

from derelict.catalog import ContentError, Place, Problem
from derelict.core import BadSetup
from derelict.session.content import BUILT_IN, Content
from derelict.session.game import Game
from derelict.session.reloading import carried_on
from derelict.session.saves import BadSave
from derelict.session.watching import Watcher

Begin = Callable[[Content], Game]


class LiveReload:
    """Holds a game that a modder is trying, and carries it over to the content each time that is saved."""

    def __init__(
        self,
        content: Content,
        begin: Begin,
        *,
        watched: bool = False,
        shows_rules: bool = False,
        restarts: bool = False,
    ) -> None:
        """With `restarts`, new content starts the game again, as a situation needs."""
        self.content = content
        """The last content that loaded without a mistake."""
        self.game = begin(content)
        self.problems: list[Problem] = []
        """Why the files, as they stand, are not in force."""
        self.watched, self.shows_rules = watched, shows_rules
        self._begin, self._restarts = begin, restarts

    def watch(self, on_save: Callable[[], object]) -> Watcher:
        return Watcher((*BUILT_IN, *self.content.mods) if self.watched else (), on_save)

    def reload(self) -> bool:
        """Carry on with the files as they now are. After a mistake, nothing changes but `problems`."""
        if self._restarts:
            return self._take_up(self._begin)
        return self._take_up(lambda content: carried_on(self.game, self.content, content))

    def again(self) -> None:
        """Start again, with the files as they now are or else with the last good content."""
        if not self._take_up(self._begin):
            # What it began from may be gone from the last good content too, and `problems` says so.
            with suppress(BadSetup, BadSave, ContentError):
                self.game = self._begin(self.content)

    def _take_up(self, make: Begin) -> bool:
        try:
            content = Content(self.content.mods)
            self.game, self.content, self.problems = make(content), content, []
        except ContentError as error:
            self.problems = error.problems
        except (BadSetup, BadSave) as error:
            self.problems = [Problem(Place((*BUILT_IN, *self.content.mods)[-1]), str(error))]
        return not self.problems
