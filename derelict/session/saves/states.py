"""A state as plain values, and back."""

import hashlib
import json
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter

from derelict.core import BaseRulebook, BaseState
from derelict.session.rule_driver import Moment
from derelict.session.rule_sets import rule_set_of

_SIMPLE = frozenset({int, str, bool, type(None)})
_ADDED = ("delays", "statuses", "done", "set_aside", "free_melee", "unfinished", "delegated_in")
"""Left out while empty, so that a game without them keeps the digest that the first release gave it."""


def digest(moment: Moment) -> str:
    return hashlib.sha256(json.dumps(position(moment)).encode()).hexdigest()[:16]


def position(moment: Moment) -> dict[str, Any]:
    return {"state": plain_state(moment.rest), "answers": [str(order) for order in moment.answers]}


def plain_state(state: BaseState) -> dict[str, Any]:
    stored = {name: plain(getattr(state, name)) for name in _stored(rule_set_of(state.rulebook).state)}
    return {name: value for name, value in stored.items() if value or name not in _ADDED}


def state_from(rulebook: BaseRulebook, seed: int, stored: dict[str, Any]) -> BaseState:
    """Rebuilds a stored state. A field that was added since takes its default; an unknown one is refused."""

    kind = rule_set_of(rulebook).state
    if unknown := stored.keys() - _stored(kind):
        raise LookupError(f"A state has no {', '.join(sorted(unknown))}.")
    state: BaseState = kind(
        rulebook,
        seed=seed,
        **{name: _adapter(kind, name).validate_python(one) for name, one in stored.items()},
    )
    return state


def plain(value: Any) -> Any:
    """Turns a value into JSON's types. Records keep their fields' names, so that more can be added."""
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
def _stored(kind: Any) -> list[str]:
    return [one.name for one in fields(kind) if one.compare and one.name != "rulebook"]


@cache
def _adapter(kind: Any, field: str) -> TypeAdapter[Any]:
    return TypeAdapter(get_type_hints(kind)[field])
