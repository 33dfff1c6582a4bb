"""A state as plain values, and back."""

import hashlib
import json
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from derelict.crawl.table.book import Book
from derelict.crawl.table.state import State
from derelict.session.run import Moment

_STORED = [one.name for one in fields(State) if one.compare and one.name != "book"]
_SIMPLE = frozenset({int, str, bool, type(None)})


def digest(moment: Moment) -> str:
    return hashlib.sha256(json.dumps(position(moment)).encode()).hexdigest()[:16]


def position(moment: Moment) -> dict[str, Any]:
    return {"state": plain_state(moment.rest), "answers": [str(order) for order in moment.answers]}


def plain_state(state: State) -> dict[str, Any]:
    return {name: plain(getattr(state, name)) for name in _STORED}


def state_from(book: Book, stored: dict[str, Any]) -> State:
    """A field that was added since the state was stored takes its default."""
    return State(
        book, **{name: _adapter(name).validate_python(stored[name]) for name in _STORED if name in stored}
    )


def plain(value: Any) -> Any:
    """Records keep the names of their fields, so that a later version can add some."""
    if type(value) in _SIMPLE:
        return value
    if isinstance(value, tuple):
        names = getattr(value, "_fields", None)
        return dict(zip(names, map(plain, value), strict=True)) if names else [plain(item) for item in value]
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if is_dataclass(value):
        return {one.name: plain(getattr(value, one.name)) for one in fields(value)}
    return value


@cache
def _adapter(field: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(State)[field])
