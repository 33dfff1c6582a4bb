"""Which rule fired, and where it is written."""

import re
from typing import Any, NamedTuple

from derelict.catalog import ContentError, Place
from derelict.core import BaseRulebook
from derelict.core.events import RuleFired
from derelict.expedition import outfitting
from derelict.session.content import Content
from derelict.session.rule_sets import BLOCKS, rule_set_of

# An id may hold dots of its own.
_PATH = re.compile(
    rf"(?:({'|'.join(BLOCKS)})\.)?(\w+)\.(.+?)(?:\.(item))?\.(?:(rules|actions)\.(.+)|(do))", re.DOTALL
)


class Trace(NamedTuple):
    """The name of a rule that fired, and the place where it is written."""

    title: str
    place: Place | None
    """A saved game may have rules that no loaded file holds."""


def trace(event: RuleFired, rulebook: BaseRulebook, content: Content) -> Trace:
    match, source = _PATH.fullmatch(event.path), _PATH.fullmatch(outfitting.source_path(event.path))
    assert match is not None and source is not None
    rules, kind, owner, _, sort, name, _ = match.groups()
    what = f"{sort[:-1].capitalize()} '{name}'" if sort else "The effect"
    title = f"{what} of {getattr(rulebook.content, kind)[owner].name}"
    # What an expedition brings aboard has an id of the game's own, and is written under another kind.
    paths = [outfitting.source_keys(path) for path in rule_set_of(rulebook).variant_paths(rulebook.setup)]
    try:
        catalog = content.catalog.patched([(*path, "patch") for path in paths])
    except ContentError:
        return Trace(title, None)
    in_game, in_file = (tuple(filter(None, one.groups())) for one in (match, source))
    end = None if sort else -1
    is_loaded = _written(catalog.value, in_file[:end]) == _written(
        rulebook.content, in_game[bool(rules) : end]
    )
    return Trace(title, catalog.place_of(in_file) if is_loaded else None)


def owner_of(event: RuleFired, rulebook: BaseRulebook) -> str:
    """Returns the name of the unit, card or other thing whose rule fired."""
    match = _PATH.fullmatch(event.path)
    assert match is not None
    return str(getattr(rulebook.content, match[2])[match[3]].name or match[3])


def _written(value: Any, keys: tuple[str, ...]) -> object:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else getattr(value, key, None)
    return value and value.model_dump(mode="json")
