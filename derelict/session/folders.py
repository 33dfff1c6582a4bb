"""The folders in which your games are kept, and the names that put their files in order."""

import os
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import Path

from derelict.session.home import home as home

LONGEST_NAME = 40
_NUMBER = re.compile(r"-\d{8}-\d{6}-\d+-\d+-n(\d+)")
_serials = count(1)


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
