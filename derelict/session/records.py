"""The results of finished games, one to a line."""

from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from io import StringIO
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from derelict.core import DEFAULTS, Outcome
from derelict.core.text_files import decode_text
from derelict.script import counted
from derelict.session.folders import finished_games, home
from derelict.session.game import Game

WORST_FIRST: tuple[Outcome, ...] = ("defeat", "withdrawal", "victory")
UTF_16 = {BOM_UTF16_LE: "utf-16-le", BOM_UTF16_BE: "utf-16-be"}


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
    hulk: str = DEFAULTS["hulks"]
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
        hulk=setup.hulk,
        options=setup.options,
        by_bot=game.had_bot,
        finished=datetime.now(UTC),
        digest=game.digest(),
    )


def add(record: Record) -> None:
    """Appends a record that is not there yet. Nothing is rewritten, so two running copies lose none."""
    data = _stored()
    encoding = UTF_16.get(data[:2], "utf-8")
    # A write that was cut off may have left half a line, or in UTF-16 half a character.
    padding = b"\0" * (len(data) % len("\n".encode(encoding)))
    if any(isinstance(line, Record) and line.digest == record.digest for line in _parsed(data)):
        return
    is_torn = decode_text(data, "replace")[-1:] not in ("", "\n")
    with records_file().open("ab") as file:
        file.write(padding + ("\n" * is_torn + record.model_dump_json() + "\n").encode(encoding))


def read() -> list[Record]:
    """Returns the records, the oldest first. Any other line is passed over, and left where it is."""
    return [line for line in _lines() if isinstance(line, Record)]


def problems() -> list[str]:
    """Returns the place and the cause of all that `read` passes over or cannot spell."""
    return [line for line in _lines() if isinstance(line, str)]


def _stored() -> bytes:
    try:
        return records_file().read_bytes()
    except FileNotFoundError:
        return b""


def _lines() -> Iterable[Record | str]:
    try:
        return _parsed(_stored())
    except OSError as error:
        return [f"{records_file()}: {error.strerror}."]


def _parsed(data: bytes) -> Iterator[Record | str]:
    for number, line in enumerate(StringIO(decode_text(data, "replace"), newline=None), 1):
        if "\0" in line or "\N{REPLACEMENT CHARACTER}" in line:
            yield f"{records_file()}:{number}: this line is damaged, or it is not UTF-8 text."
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
    best = max(alike, key=_merit)
    return ScenarioStats(len(alike), sum(one.outcome == "victory" for one in alike), best)


def new_best(game: Game) -> str:
    """Says how a finished game beats all the others like it, or nothing if it does not."""
    if game.is_staged or game.had_bot:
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
