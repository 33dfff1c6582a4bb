"""The part of a rulebook that both rule sets have."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from derelict.core.setup import Setup


@dataclass(frozen=True, repr=False)
class BaseRulebook:
    """The rules in force for one game: its set-up, and the content as that set-up patches it."""

    content: Any
    setup: Setup
    """Its seed is always 0, so that a view cannot be used to rebuild the hidden decks."""
    rules: ClassVar[str]
    """The name of the rule set."""

    def __post_init__(self) -> None:
        vars(self)["setup"] = self.setup._replace(seed=0)

    @cached_property
    def players(self) -> int:
        return len(self.setup.seats)

    if TYPE_CHECKING:

        @property
        def tiles(self) -> Mapping[str, Any]: ...

    @cached_property
    def scenario(self) -> Any:
        raise NotImplementedError

    @cached_property
    def counters(self) -> Mapping[str, Any]:
        raise NotImplementedError
