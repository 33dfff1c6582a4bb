"""Where your games are kept, and what is there."""

import os
import re
import time
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple

from derelict.session import saves
from derelict.session.game import Game
from derelict.session.home import home as home

LONGEST_NAME = 40
_NUMBER = re.compile(r"-\d{8}-\d{6}-\d+-\d+-n(\d+)")
_serials = count(1)


class SaveFile(NamedTuple):
    """A file among the saves, with its summary or else the reason why it does not open."""

    path: Path
    about: saves.SaveSummary | None
    problem: str = ""

    @property
    def is_autosave(self) -> bool:
        return self.path.parent == autosaves()


def named_saves() -> Path:
    return home() / "saves"


def autosaves() -> Path:
    return home() / "autosaves"


def expeditions() -> Path:
    return home() / "expeditions"


def finished_games() -> Path:
    return home() / "finished"


def pictures() -> Path:
    return home() / "pictures"


def new_picture(name: str) -> Path:
    """Returns a path that no other picture has."""
    pictures().mkdir(parents=True, exist_ok=True)
    paths = (pictures() / f"{stem_for(name)}-{number}.png" for number in count(1))
    return next(path for path in paths if not path.exists())


def stem_for(name: str) -> str:
    """Returns how the name of a save's file begins."""
    return "-".join(re.findall(r"\w+", name.lower()))[:LONGEST_NAME] or "game"


def new_file(folder: Path, name: str) -> Path:
    """Returns a path that no other save has, whichever running copy of the game made it.

    Its name ends in a number above that of every other save, which orders them whatever the clock says.
    """
    folder.mkdir(parents=True, exist_ok=True)
    stamp = f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.getpid()}-{next(_serials):04}"
    return folder / f"{stem_for(name)}-{stamp}-n{_highest_number() + 1}.json"


def is_newest(path: Path) -> bool:
    return _number_of(path) == _highest_number() > 0


def _highest_number() -> int:
    return max(map(_number_of, _files_in(named_saves(), autosaves(), expeditions())), default=0)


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


def newest_first(*folders: Path) -> list[Path]:
    return in_order(_files_in(*folders))


def in_order(paths: Iterable[Path]) -> list[Path]:
    """Orders saves by their numbers, the newest first. Those without one come after, by their dates."""
    ranked, now = [], time.time_ns()
    for path in paths:
        # Another copy of the game may be clearing out its old autosaves.
        with suppress(OSError):
            if path.is_file():
                date = path.stat().st_mtime_ns
                # A date in the future is from before the clock was put back.
                ranked.append((_number_of(path), date <= now, date, path))
    return [path for *_, path in sorted(ranked, reverse=True)]


def _files_in(*folders: Path) -> list[Path]:
    paths: list[Path] = []
    for folder in folders:
        with suppress(OSError):
            paths += folder.iterdir()
    return [path for path in paths if path.suffix.lower() == ".json" and not path.name.startswith(".")]


def _number_of(path: Path) -> int:
    found = _NUMBER.search(path.name)
    return int(found[1]) if found else 0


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
