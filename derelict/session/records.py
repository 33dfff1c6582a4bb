"""The results of finished games, one to a line."""

from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, Field

from derelict.core import DEFAULTS, Outcome
from derelict.core.setup import AUTOMATIC
from derelict.script import counted
from derelict.session.expedition import is_boarding
from derelict.session.folders import finished_games, home
from derelict.session.game import Game
from derelict.session.record_file import RecordFile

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
    losses: int | None = None
    """The marines killed. The first release did not count them."""
    difficulty: str
    enemies: str
    hulk: str = DEFAULTS["hulks"]
    brood: str = AUTOMATIC
    options: tuple[str, ...]
    by_bot: bool
    """A bot held a seat at some time."""
    finished: AwareDatetime
    digest: str = Field(pattern=r"^[0-9a-f]+$")

    @property
    def is_yours(self) -> bool:
        """People led all the marines against the automatic brood, so it counts toward wins and bests."""
        return not self.by_bot and self.brood == AUTOMATIC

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
        losses=sum(model.is_marine for model in game.view().fallen),
        difficulty=setup.difficulty,
        enemies=setup.enemies,
        hulk=setup.hulk,
        brood=setup.brood,
        options=setup.options,
        by_bot=game.had_bot,
        finished=datetime.now(UTC),
        digest=game.digest(),
    )


def add(record: Record) -> None:
    _file().add(record)


def read() -> list[Record]:
    """Returns the records, the oldest first. Any other line is passed over, and left where it is."""
    return _file().read()


def problems() -> list[str]:
    return _file().problems()


def _file() -> RecordFile[Record]:
    return RecordFile(records_file(), Record, lambda record: record.digest)


def standing(records: Iterable[Record], scenario: str, difficulty: str, players: int) -> ScenarioStats | None:
    """Sums a scenario up. The best game has the best outcome, then most honor, then fewest rounds."""
    alike = [
        one
        for one in records
        if (one.scenario, one.difficulty, len(one.honor)) == (scenario, difficulty, players) and one.is_yours
    ]
    if not alike:
        return None
    best = max(alike, key=_merit)
    return ScenarioStats(len(alike), sum(one.outcome == "victory" for one in alike), best)


def new_best(game: Game) -> str:
    """Says how a finished game beats all the others like it, or nothing if it does not."""
    if game.is_staged or game.had_bot or is_boarding(game) or game.setup.brood != AUTOMATIC:
        return ""
    own = record_of(game)
    others = (one for one in read() if one.digest != own.digest)
    earlier = standing(others, own.scenario, own.difficulty, len(own.honor))
    if own.outcome == "victory" and not (earlier and earlier.won):
        return "New best: your first win"
    if earlier is None or own.outcome == "defeat" or _merit(own) <= _merit(best := earlier.best):
        return ""
    if own.outcome != best.outcome:
        return "New best: you got out alive"
    if max(own.honor) > max(best.honor):
        return f"New best: {max(own.honor)} honor, up from {max(best.honor)}"
    return f"New best: {counted(own.rounds, 'round')}, down from {best.rounds}"


def _merit(record: Record) -> tuple[int, int, int]:
    return WORST_FIRST.index(record.outcome), max(record.honor), -record.rounds
