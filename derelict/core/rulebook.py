from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar

from derelict.core.setup import Setup

if TYPE_CHECKING:
    from derelict.script.rules import AnyScenario, BaseDefinitions, Counter
    from derelict.script.tiles import Tile


@dataclass(frozen=True, repr=False)
class BaseRulebook:
    """The rules in force for one game: its set-up, and the content as that set-up patches it."""

    content: "BaseDefinitions"
    setup: Setup
    """Its seed is always 0, so that a view cannot be used to rebuild the hidden decks."""
    tiles: "dict[str, Tile]"
    rules: ClassVar[str]
    """The name of the rule set."""

    def __post_init__(self) -> None:
        vars(self)["setup"] = self.setup._replace(seed=0)

    @cached_property
    def players(self) -> int:
        return len(self.setup.seats)

    @cached_property
    def scenario(self) -> "AnyScenario":
        raise NotImplementedError

    @cached_property
    def counters(self) -> "dict[str, Counter]":
        raise NotImplementedError
