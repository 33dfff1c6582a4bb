"""What the players know of a definition in their game: the rules that have shown, and its counters."""

from typing import Any, TypeVar, cast

from derelict.catalog import Schema
from derelict.core import BaseView
from derelict.core.events import REVEALED
from derelict.script.counters import GAME
from derelict.script.definitions import BaseDefinitions
from derelict.script.own_text import counter_values
from derelict.script.rules import BaseRuleHolder, BaseVariant
from derelict.script.words import Names

T = TypeVar("T", bound=Schema)


def is_hidden(view: BaseView, path: str) -> bool:
    """Whether the rule or the definition at a path, or one that holds it, has yet to show."""
    return any(f"{REVEALED}.{one}" not in view.counters for one in view.rulebook.content.hiding(path))


def as_known(view: BaseView | None, thing: T) -> T:
    """Returns a definition in which all that has fired in this game is not hidden."""
    if view is None or not view.rulebook.content.hidden_paths:
        return thing
    paths = (path for path, holder in view.rulebook.content.holders.items() if holder is thing)
    return cast(T, _shown(view, next(paths, ""), thing))


def known_content(view: BaseView) -> BaseDefinitions:
    """Returns a game's content, in which all that has fired is not hidden."""
    content = view.rulebook.content
    return cast(BaseDefinitions, _shown(view, content.path_prefix.removesuffix("."), content))


def _shown(view: BaseView, path: str, value: Any) -> Any:
    inside = f"{REVEALED}.{path}".removesuffix(".")
    if not any(f"{key}.".startswith(f"{inside}.") for key in view.counters):
        return value
    fields = (
        value if isinstance(value, dict) else {key: getattr(value, key) for key in type(value).model_fields}
    )
    fields = {
        key: _shown(view, f"{path}.{key}".removeprefix("."), one) if isinstance(one, dict | Schema) else one
        for key, one in fields.items()
    }
    if isinstance(value, dict):
        return fields
    # `model_copy` would keep the cached properties too.
    return type(value).model_construct(**fields | ({"hidden": False} if inside in view.counters else {}))


def counter_names(content: BaseDefinitions, thing: Schema, view: BaseView | None, piece: str | None) -> Names:
    """Gives the counters that an own text can quote. Outside a game or a piece, each is as it starts."""
    if not isinstance(thing, BaseRuleHolder):
        return {}
    variants = (one for one in (*content.holders.values(), thing) if isinstance(one, BaseVariant))
    game = view.counters_of(GAME) if view else _starts(*variants)
    if "this" not in thing.roles():
        return counter_values(None, game)
    return counter_values(view.counters_of(piece) if view and piece else _starts(thing), game)


def _starts(*holders: BaseRuleHolder) -> dict[str, int]:
    return {name: one.start for holder in holders for name, one in getattr(holder, "counters", {}).items()}
