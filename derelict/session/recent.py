"""The games that you have just played, finished or not."""

from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from derelict.session import folders, records, saves

SAVES_READ = 12


class Played(NamedTuple):
    """What a game was, by id."""

    scenario: str
    hulk: str
    enemies: str
    seed: int


def games() -> list[Played]:
    """Returns the games of the records and the newest saves, the latest first."""
    dated: list[tuple[datetime, Played]] = [
        (one.finished, Played(one.scenario, one.hulk, one.enemies, one.seed)) for one in records.read()[::-1]
    ]
    for path in folders.newest_first(folders.named_saves(), folders.autosaves())[:SAVES_READ]:
        with suppress(saves.BadSave):
            summary, setup = saves.about_and_setup(path)
            dated.append((summary.saved, Played(setup.scenario, setup.hulk, setup.enemies, setup.seed)))
    return list(dict.fromkeys(game for _, game in sorted(dated, key=lambda one: one[0], reverse=True)))
