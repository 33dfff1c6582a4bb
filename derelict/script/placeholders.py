"""The names in braces that a text can hold, such as `{the_model}` and `{counter.fuse}`."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, get_args

from derelict.catalog import KeyPath, fold, suggest
from derelict.script.amounts import RollResult
from derelict.script.context import BaseContext
from derelict.script.counters import GAME, CounterValue
from derelict.script.words import Amount, Role, Scoped

if TYPE_CHECKING:
    from derelict.script.definitions import BaseDefinitions

ROLES: tuple[str, ...] = get_args(Role)
COUNTER = "counter"
_BRACES = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")
LONE_BRACE = "a brace has no partner. To show one, write it twice"


def _folded(name: str) -> str:
    return ".".join(fold(key.strip()) for key in re.split("[.:]", name))


def names_in(text: str) -> list[str]:
    return [_folded(found[1]) for found in _BRACES.finditer(text) if found[1] is not None]


def has_lone_brace(text: str) -> bool:
    return any(len(found[0]) == 1 for found in _BRACES.finditer(text))


def filled(text: str, value_of: Callable[[str], object]) -> str:
    """Puts a value in the place of each name. A value is never read for names of its own."""
    return _BRACES.sub(
        lambda found: found[0][0] if found[1] is None else str(value_of(_folded(found[1]))), text
    )


@lru_cache(maxsize=1024)
def amount_named(name: str) -> Amount | None:
    """Returns the counter or the roll that a name stands for, if it is written as one."""
    owner, _, key = name.partition(".")
    if not key:
        return None
    if owner == "rolled":
        return RollResult(name=key)
    if owner in (COUNTER, GAME, *ROLES):
        return CounterValue.model_validate({"counter": key, "of": None if owner == COUNTER else owner})
    return None


def slip(name: str, definitions: "BaseDefinitions", others: Iterable[str] = ()) -> str:
    """Says that a name means nothing, and offers the nearest that does."""
    counters = [f"{COUNTER}.{one}" for one in sorted(definitions.counter_names)]
    if f"{COUNTER}.{name}" in counters:
        hint = f" Did you mean '{COUNTER}.{name}'?"
    else:
        hint = suggest(name, [*ROLES, *others, *counters]).partition(" Choose from")[0]
    usual = (
        " Name a role, as in {the_model}, or a counter, as in {counter.NAME}. For a brace, write it twice."
    )
    return f"{{{name}}} names nothing.{hint or usual}"


class Speaking(Scoped):
    """A word whose texts can name the pieces and counters of the rule that is running."""

    braces_flag = "fill_in"
    fill_in: bool = False
    """Names in braces, such as `{the_model}`, are filled in. A mod made for 0.2 or later need not say so."""

    def texts(self) -> Iterable[tuple[KeyPath, str]]:
        raise NotImplementedError

    def _names(self) -> list[str]:
        return [name for _, text in self.texts() for name in names_in(text)] if self.fill_in else []

    def amounts(self) -> list[Amount]:
        return list(filter(None, map(amount_named, self._names())))

    def uses(self) -> tuple[str, ...]:
        return tuple(name for name in dict.fromkeys(self._names()) if name in ROLES)

    def unknown(self, definitions: "BaseDefinitions") -> Iterator[tuple[KeyPath, str]]:
        for keys, text in self.texts() if self.fill_in else ():
            if has_lone_brace(text):
                yield keys, LONE_BRACE
            for name in names_in(text):
                if amount := amount_named(name):
                    yield from ((keys, fault) for _, fault in amount.unknown(definitions))
                elif name not in ROLES:
                    yield keys, slip(name, definitions)

    def left_unfilled(self) -> list[str]:
        """Lists the names that would be filled in if the mod were made for a later release."""
        names = [] if self.fill_in else [name for _, text in self.texts() for name in names_in(text)]
        return [name for name in names if name in ROLES or amount_named(name)]

    def spoken(self, text: str, context: BaseContext) -> str:
        def value_of(name: str) -> object:
            context.spend(1)
            amount = amount_named(name)
            return amount.value(context) if amount else context.name_of(name)

        return filled(text, value_of) if self.fill_in else text
