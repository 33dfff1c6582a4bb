"""The results of finished games, one to a line."""

import json
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from io import StringIO
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from derelict.core import Outcome
from derelict.session.folders import finished_games, home
from derelict.session.game import Game

WORST_FIRST: tuple[Outcome, ...] = ("defeat", "withdrawal", "victory")


class Record(BaseModel, frozen=True):
    """The result of one finished game, as a line of the records holds it."""

    format: Literal[1] = 1
    scenario: str
    scenario_name: str
    seed: int
    outcome: Outcome
    honor: tuple[int, ...] = Field(min_length=1)
    """The honor of each seat."""
    rounds: int
    difficulty: str
    enemies: str
    options: tuple[str, ...]
    by_bot: bool
    """A bot held a seat at some time."""
    finished: AwareDatetime
    digest: str = Field(pattern=r"^[0-9a-f]+$")

    @property
    def replay(self) -> Path:
        return finished_games() / f"{self.digest}.json"


class ScenarioStats(NamedTuple):
    """How often a scenario was played and won, and its best game."""

    played: int
    won: int
    best: Record


def records_file() -> Path:
    return home() / "records.jsonl"


def record_of(game: Game) -> Record:
    assert game.outcome is not None
    setup = game.setup
    return Record(
        scenario=setup.scenario,
        scenario_name=game.moment.rest.rulebook.scenario.name,
        seed=setup.seed,
        outcome=game.outcome,
        honor=tuple(game.honor),
        rounds=game.round,
        difficulty=setup.difficulty,
        enemies=setup.enemies,
        options=setup.options,
        by_bot=game.had_bot,
        finished=datetime.now(UTC),
        digest=game.digest(),
    )


def add(record: Record) -> None:
    """Appends a record that is not there yet. Nothing is rewritten, so two running copies lose none."""
    text, encoding = _text()
    if record.digest not in text:
        is_torn = text[-1:] not in ("", "\n")
        with records_file().open("a", encoding=encoding, newline="\n") as file:
            file.write("\n" * is_torn + record.model_dump_json() + "\n")


def read() -> list[Record]:
    """Returns the records, the oldest first. Any other line is passed over, and left where it is."""
    return [line for line in _lines() if isinstance(line, Record)]


def problems() -> list[str]:
    """Returns the place and the cause of all that `read` passes over."""
    return [line for line in _lines() if isinstance(line, str)]


def _text() -> tuple[str, str]:
    try:
        data = records_file().read_bytes()
    except FileNotFoundError:
        data = b""
    encoding = json.detect_encoding(data)
    return data.decode(encoding, errors="replace"), encoding


def _lines() -> Iterator[Record | str]:
    try:
        text, _ = _text()
    except OSError as error:
        yield f"{records_file()}: {error.strerror}."
        return
    for number, line in enumerate(StringIO(text, newline=None), 1):
        try:
            if line.strip():
                yield Record.model_validate_json(line)
        except ValidationError as error:
            first = error.errors()[0]
            cause = ": ".join([*map(str, first["loc"]), first["msg"]])
            yield f"{records_file()}:{number}: this record is passed over ({cause})."


def standing(records: Iterable[Record], scenario: str, difficulty: str, players: int) -> ScenarioStats | None:
    """Sums a scenario up. The best game has the best outcome, then most honor, then fewest rounds."""
    alike = [
        one
        for one in records
        if (one.scenario, one.difficulty, len(one.honor), one.by_bot)
        == (scenario, difficulty, players, False)
    ]
    if not alike:
        return None
    best = max(alike, key=lambda one: (WORST_FIRST.index(one.outcome), max(one.honor), -one.rounds))
    return ScenarioStats(len(alike), sum(one.outcome == "victory" for one in alike), best)
