"""A game as JSON."""

import hashlib
import json
import os
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, get_type_hints

from pydantic import TypeAdapter, ValidationError

from derelict.crawl.definitions.content import Definitions
from derelict.crawl.table.book import Book
from derelict.crawl.table.events import Said
from derelict.crawl.table.setup import Setup
from derelict.crawl.table.state import State
from derelict.session.run import Moment

FORMAT = 1
RESUMED = Said(
    "The rules have changed since this game was saved, so it goes on from just before its last order."
)
_STORED = [one.name for one in fields(State) if one.name not in ("book", "passing", "_fixtures")]


class BadSave(ValueError):
    """A file cannot be opened as a saved game."""


class Save(NamedTuple):
    rest: State
    answers: list[str]
    history: list[tuple[str, int]]


def mark(state: State) -> int:
    """A short digest, cheap enough to take after every order."""
    total = state.streams["dice"] + state.reveals * 131 + state.serial * 8191 + len(state.hulk.floor)
    for model in state.models.values():
        total = total * 31 + model.at * 7 + model.hits * 3 + model.actions
    return total % 0xFFFFFB


def digest(moment: Moment) -> str:
    return hashlib.sha256(json.dumps(_position(moment)).encode()).hexdigest()[:16]


def write(path: Path, moment: Moment, history: list[tuple[str, int]]) -> None:
    """The file is replaced whole or not at all."""
    book = moment.rest.book
    content = book.content.model_dump(
        mode="json", by_alias=True, exclude_defaults=True, exclude={"situations"}
    )
    save = {
        "format": FORMAT,
        "setup": _plain(book.setup),
        **_position(moment),
        "orders": history,
        "content": content,
    }
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.write_text(json.dumps(save), encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read(path: Path) -> Save:
    try:
        save = json.loads(path.read_bytes())
        if save["format"] > FORMAT:
            raise BadSave(f"{path}: this game was saved by a newer version of Derelict.")
        book = Book(
            Definitions.model_validate(save["content"]), _adapter(Setup).validate_python(save["setup"])
        )
        types = get_type_hints(State)
        stored = {name: _adapter(types[name]).validate_python(save["state"][name]) for name in _STORED}
        return Save(
            State(book, **stored), list(save["answers"]), [(text, mark) for text, mark in save["orders"]]
        )
    except OSError as error:
        raise BadSave(f"{path}: {error.strerror}.") from error
    except (ValidationError, json.JSONDecodeError, UnicodeDecodeError, KeyError, TypeError) as error:
        raise BadSave(f"{path}: this is not a saved game, or it is damaged.") from error


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _position(moment: Moment) -> dict[str, Any]:
    state = {name: _plain(getattr(moment.rest, name)) for name in _STORED}
    return {"state": state, "answers": [str(order) for order in moment.answers]}


def _plain(value: Any) -> Any:
    """Records keep the names of their fields, so that a later version can add some."""
    if isinstance(value, tuple):
        names = getattr(value, "_fields", None)
        return (
            dict(zip(names, map(_plain, value), strict=True)) if names else [_plain(item) for item in value]
        )
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if is_dataclass(value):
        return {one.name: _plain(getattr(value, one.name)) for one in fields(value)}
    return value
