"""Which rule fired, and where it is written."""

import re
from typing import Any, NamedTuple

from derelict.catalog import ContentError, Place
from derelict.core import BaseRulebook
from derelict.core.events import RuleFired
from derelict.session.content import Content
from derelict.session.rule_sets import rule_set_of

# An id may hold dots of its own.
_PATH = re.compile(r"(?:(tactical)\.)?(\w+)\.(.+?)(?:\.(item))?\.(?:(rules|actions)\.(.+)|(do))", re.DOTALL)


class Trace(NamedTuple):
    """The name of a rule that fired, and the place where it is written."""

    title: str
    place: Place | None
    """A saved game may have rules that no loaded file holds."""


def trace(event: RuleFired, rulebook: BaseRulebook, content: Content) -> Trace:
    match = _PATH.fullmatch(event.path)
    assert match is not None
    keys, (rules, kind, owner, _, sort, name, _) = tuple(filter(None, match.groups())), match.groups()
    what = f"{sort[:-1].capitalize()} '{name}'" if sort else "The effect"
    title = f"{what} of {getattr(rulebook.content, kind)[owner].name}"
    try:
        catalog = content.in_force(rule_set_of(rulebook), rulebook.setup)
    except ContentError:
        return Trace(title, None)
    whole = keys if sort else keys[:-1]
    is_loaded = _written(catalog.value, whole) == _written(rulebook.content, whole[bool(rules) :])
    return Trace(title, catalog.place_of(keys) if is_loaded else None)


def owner_of(event: RuleFired, rulebook: BaseRulebook) -> str:
    """Returns the name of the unit, card or other thing whose rule fired."""
    match = _PATH.fullmatch(event.path)
    assert match is not None
    return str(getattr(rulebook.content, match[2])[match[3]].name or match[3])


def _written(value: Any, keys: tuple[str, ...]) -> object:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else getattr(value, key, None)
    return value and value.model_dump(mode="json")
