"""The saves of single games: listing them, naming a new one, and finding the one to continue."""

from collections.abc import Container, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from derelict.session import saves
from derelict.session.folders import LONGEST_NAME, autosaves, named_saves, new_file, newest_first
from derelict.session.game import Game


class SaveFile(NamedTuple):
    """A file among the saves, with its summary or else the reason why it does not open."""

    path: Path
    about: saves.SaveSummary | None
    problem: str = ""

    @property
    def is_autosave(self) -> bool:
        return self.path.parent == autosaves()


def default_name(game: Game) -> str:
    ending = f", round {game.round}"
    name: str = game.moment.rest.rulebook.scenario.name
    taken = {one.about.name for one in map(look_at, newest_first(named_saves())) if one.about}
    return unused_name(name[: LONGEST_NAME - len(ending) - len(" (99)")] + ending, taken)


def unused_name(name: str, taken: Container[str]) -> str:
    """Returns the name, with a number after it if it is taken."""
    return next(one for n in count(1) if (one := name if n == 1 else f"{name} ({n})") not in taken)


def save_as(game: Game, name: str) -> Path:
    """Saves a game under a name. It replaces no other save, not even one of the same name."""
    path = new_file(named_saves(), name)
    saves.write(path, game.snapshot(), name)
    return path


def look_at(path: Path) -> SaveFile:
    try:
        return SaveFile(path, saves.about(path))
    except saves.BadSave as error:
        return SaveFile(path, None, error.reason)


def saved_games() -> Iterator[SaveFile]:
    """Yields the saves, the newest first. Each is read only when it is reached."""
    return map(look_at, newest_first(named_saves(), autosaves()))


def to_continue() -> SaveFile | None:
    """Returns the newest save of an unfinished game. It may be damaged, which you would want to be told."""
    return next((one for one in saved_games() if not (one.about and one.about.outcome)), None)


def newest_good_autosave() -> SaveFile | None:
    for path in newest_first(autosaves()):
        with suppress(saves.BadSave):
            Game.load(path)
            return look_at(path)
    return None
