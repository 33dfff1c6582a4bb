"""The base of a rule set's whole content, and what can be read of it under either rules."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Any, ClassVar, Protocol

from derelict.catalog import Schema
from derelict.core import DEFAULTS
from derelict.script.looks import Figure, Scene
from derelict.script.rules import BaseRuleHolder, BaseVariant, Named


class AnyScenario(Protocol):
    """What can be read of a scenario or a mission."""

    name: str
    text: str
    briefing: str
    icon: str
    picture: Scene | None
    tutorial: bool


class AnyUnit(Protocol):
    """What can be read of a unit under either rule set."""

    name: str
    figure: Figure
    sound: str | None

    @property
    def text(self) -> str: ...
    @property
    def kind(self) -> str: ...


# Only the root of all content is ever validated, so the classes between need no validators of their own.
class BaseDefinitions(Schema, defer_build=True):
    """All the content of one rule set, which the words that it holds are checked against."""

    values: ClassVar[tuple[str, ...]]
    """What a modifier can change."""
    traits: ClassVar[tuple[str, ...]]
    verbs: ClassVar[tuple[str, ...]]
    durations: ClassVar[tuple[str, ...]]
    knows_space: ClassVar[bool] = False
    """Its searches can ask about squares, sight and statuses."""
    has_turncoats: ClassVar[bool] = False
    """A model can be on another side than its unit's kind says."""
    path_prefix: ClassVar[str] = ""
    """What the path of each of its definitions begins with."""
    if TYPE_CHECKING:
        units: Mapping[str, AnyUnit]
        weapons: Mapping[str, Any]
        enemies: Mapping[str, BaseVariant]
        difficulties: Mapping[str, BaseVariant]
        options: Mapping[str, BaseVariant]

    @cached_property
    def names(self) -> dict[str, str]:
        """What to call each id in the middle of a sentence."""
        return {key: one.name.lower() for kind in self._named_kinds() for key, one in kind.items()}

    @property
    def kinds_of_piece(self) -> list[str]:
        raise NotImplementedError

    @property
    def status_ids(self) -> list[str]:
        return []

    def _named_kinds(self) -> Iterable[Mapping[str, Named]]:
        raise NotImplementedError

    def rule_holders(self) -> Iterator[BaseRuleHolder]:
        raise NotImplementedError

    def tables_by_kind(self) -> dict[str, dict[str, Any]]:
        # Iterating over the model itself would bring its cached properties too.
        fields = {kind: getattr(self, kind) for kind in type(self).model_fields}
        return {kind: table for kind, table in fields.items() if isinstance(table, dict)}

    @cached_property
    def holders(self) -> dict[str, BaseRuleHolder]:
        """All that can have rules, by its path: its YAML keys, joined by dots."""
        found = {
            f"{self.path_prefix}{kind}.{key}": one
            for kind, table in self.tables_by_kind().items()
            for key, one in table.items()
            if isinstance(one, BaseRuleHolder)
        }
        items = {f"{path}.item": item for path, one in found.items() if (item := getattr(one, "item", None))}
        return found | items

    @cached_property
    def hidden_paths(self) -> frozenset[str]:
        return frozenset(
            ".".join((path, *keys))
            for path, holder in self.holders.items()
            for keys, part in (((), holder), *holder.worded_parts())
            if part.hidden
        )

    def hiding(self, path: str) -> list[str]:
        """Lists what hides the rule at a path: the definitions that hold it, and the rule itself."""
        if not self.hidden_paths:
            return []
        return [one for one in accumulate(path.split("."), "{}.{}".format) if one in self.hidden_paths]

    @cached_property
    def counter_names(self) -> set[str]:
        return set().union(*(one.counter_names for one in self.rule_holders()))

    @cached_property
    def modifier_names(self) -> set[str]:
        return set().union(*(one.modifier_names for one in self.rule_holders()))


def missing_default(kind: str) -> str:
    return f"'{DEFAULTS[kind]}' is the default: change it if you like, but do not remove it"
