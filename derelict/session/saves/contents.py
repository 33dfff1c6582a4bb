"""What a save holds."""

from collections.abc import Iterable, Iterator, Set
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from pydantic import AwareDatetime, BaseModel, TypeAdapter

from derelict.catalog import Schema
from derelict.core import BaseRulebook, BaseState, Outcome, Setup
from derelict.core.events import Said
from derelict.core.rulebook import ModInfo
from derelict.expedition.definitions.content import KINDS as EXPEDITION_KINDS
from derelict.session.clock import ClockReading
from derelict.session.history import Checkpoint, History, HistoryStep, Origin, history_to
from derelict.session.rule_driver import Moment
from derelict.session.rule_sets import NOT_SAVED, RULE_SETS, Root, rule_set_of

from .files import BadSave, checksum, read_document, write_document
from .formats import Document, is_expedition
from .mod_files import from_stored, to_stored
from .states import plain, plain_state, position, state_from

RESUMED = Said(
    "The rules have changed since this game was saved, so it goes on from just before its last order."
)


class Snapshot(NamedTuple):
    """A game to be saved. Nothing in it ever changes, so it can be written while the game goes on."""

    origin: Origin
    moment: Moment
    last: HistoryStep | None
    round: int
    had_bot: bool
    failed_on: str | None
    clock: ClockReading
    checkpoint: Checkpoint | None
    bot_seats: tuple[int, ...]


class SaveSummary(BaseModel, frozen=True):
    """The summary of a save that lists show."""

    name: str
    scenario: str
    round: int
    players: int
    seed: int
    outcome: Outcome | None
    saved: AwareDatetime
    orders: int
    trail: str
    """A digest that is equal for two saves that got to where they are in the same way."""
    mods: tuple[str, ...] = ()
    """The name and version of each mod that the game is played with."""
    hulk: str = ""
    """The name of the kind of hulk, under rules that have them."""
    is_seed_secret: bool = False


class Save(NamedTuple):
    """A saved game as it is read from its file."""

    origin: Origin
    rest: BaseState
    answers: list[str]
    history: History
    had_bot: bool
    failed_on: str | None
    clock: ClockReading | tuple[()] = ()
    checkpoint: Checkpoint | None = None
    bot_seats: tuple[int, ...] = ()


def write(path: Path, game: Snapshot, name: str = "") -> SaveSummary:
    """Writes a save. The file is replaced whole or not at all."""
    save = document_of(game, name)
    write_document(path, save)
    return SaveSummary.model_validate(save["about"])


def document_of(game: Snapshot, name: str = "") -> Document:
    rest, history = game.moment.rest, history_to(game.last)
    summary = SaveSummary(
        name=name,
        scenario=rest.rulebook.scenario.name,
        round=game.round,
        players=rest.rulebook.players,
        seed=rest.seed,
        outcome=rest.outcome,
        saved=datetime.now(UTC),
        orders=len(history),
        trail=trail(game.origin, history),
        mods=tuple(mod.title for mod in rest.rulebook.mods),
        hulk=rest.rulebook.hulk_name,
        is_seed_secret=rest.rulebook.keeps_secrets and rest.outcome is None,
    )
    save = {"about": summary.model_dump(mode="json"), **position(game.moment), "orders": history}
    save |= {"had_bot": game.had_bot, "failed_on": game.failed_on, "clock": game.clock}
    if game.bot_seats:
        save["bot_seats"] = game.bot_seats
    if point := game.checkpoint:
        save["checkpoint"] = {"state": plain_state(point.state), "orders": point.orders}
    return save | _beginning(game.origin)[0]


def read(path: Path, loaded: Iterable[ModInfo] = ()) -> Save:
    """Reads a save. Its mods' files are looked for in the `loaded` mods first."""
    return save_in(_game_document(path), path, loaded)


def _game_document(path: Path) -> Document:
    save = read_document(path)
    if is_expedition(save):
        raise BadSave(path, "This is an expedition, not a single game.")
    return save


def save_in(save: Document, path: Path, loaded: Iterable[ModInfo]) -> Save:
    with understood(path):
        setup = TypeAdapter(Setup).validate_python(save["setup"])
        content, mods = from_stored(save, loaded)
        rulebook = replace(_rulebook(save["rules"], content, setup), mods=mods)
        point = save.get("checkpoint")
        return Save(
            Origin(state_from(rulebook, setup.seed, save["start"]), save["staged"]),
            state_from(rulebook, setup.seed, save["state"]),
            list(save["answers"]),
            [(text, mark) for text, mark in save["orders"]],
            save["had_bot"],
            save["failed_on"],
            tuple(save.get("clock", ())),
            Checkpoint(state_from(rulebook, setup.seed, point["state"]), point["orders"]) if point else None,
            tuple(save.get("bot_seats", ())),
        )


def about(path: Path) -> SaveSummary:
    save = _game_document(path)
    with understood(path):
        return SaveSummary.model_validate(save["about"])


def about_and_setup(path: Path) -> tuple[SaveSummary, Setup]:
    save = read_document(path)
    with understood(path):
        return SaveSummary.model_validate(save["about"]), TypeAdapter(Setup).validate_python(save["setup"])


def trail(origin: Origin, history: History) -> str:
    return checksum({"beginning": _beginning(origin)[1], "orders": history})[:16]


@contextmanager
def understood(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        reason = (
            "This save holds something that this version of Derelict cannot read. Is it from a newer one?"
        )
        raise BadSave(path, reason) from error


@lru_cache(maxsize=2)
def _beginning(origin: Origin) -> tuple[Document, str]:
    """Returns the part that is the same in every save of a game, and its checksum."""
    rulebook = origin.state.rulebook
    content = written(rulebook.content, NOT_SAVED | EXPEDITION_KINDS)
    for key in reversed(rule_set_of(rulebook).path):
        content = {key: content}
    content.setdefault("tiles", {key: written(tile) for key, tile in rulebook.tiles.items()})
    part = {
        "rules": rulebook.rules,
        "setup": plain(origin.state.setup),
        "staged": origin.is_staged,
        "start": plain_state(origin.state),
        "content": content,
    }
    part = to_stored(part, rulebook.mods)
    return part, checksum(part)


def written(content: Schema, left_out: Set[str] = frozenset()) -> Document:
    return content.model_dump(mode="json", by_alias=True, exclude_defaults=True, exclude=set(left_out))


def _rulebook(name: str, content: Document, setup: Setup) -> BaseRulebook:
    # The first release had no kinds of hulk, so its saves hold none.
    root = Root.model_validate({"hulks": {Setup().hulk: {"name": "Classic"}}} | content)
    rules = RULE_SETS[name]
    return rules.rulebook(rules.definitions(root), setup, root.tiles)
