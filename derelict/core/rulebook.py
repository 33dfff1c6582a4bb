from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from derelict.core.pieces import ENEMIES
from derelict.core.setup import PERSON, Setup

if TYPE_CHECKING:
    from derelict.script.definitions import AnyScenario, BaseDefinitions
    from derelict.script.rules import Counter
    from derelict.script.tiles import Tile


class ModInfo(NamedTuple):
    """A mod that a game is played with."""

    id: str
    name: str
    version: str
    root: str
    """The paths of its pictures, sounds and fonts begin with this."""
    fonts: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return f"{self.name} {self.version}".strip()


@dataclass(frozen=True, repr=False)
class BaseRulebook:
    """The rules in force for one game: its set-up, and the content as that set-up patches it."""

    content: "BaseDefinitions"
    setup: Setup
    """Its seed is always 0, so that a view cannot be used to rebuild the hidden decks."""
    tiles: "Mapping[str, Tile]"
    mods: tuple[ModInfo, ...] = field(default=(), compare=False)
    rules: ClassVar[str]
    """The name of the rule set."""

    def __post_init__(self) -> None:
        vars(self)["setup"] = self.setup._replace(seed=0)

    @cached_property
    def players(self) -> int:
        return len(self.setup.seats)

    @cached_property
    def brood_seat(self) -> int | None:
        """The seat after the marines', if a person plays the brood."""
        return self.players if self.setup.brood == PERSON else None

    @property
    def seats(self) -> range:
        """Every seat, with the brood's if it has one."""
        return range(self.players + (self.brood_seat is not None))

    def side_of(self, seat: int) -> int:
        """Gives the `side` that a seat's models have."""
        return ENEMIES if seat == self.brood_seat else seat

    @cached_property
    def keeps_secrets(self) -> bool:
        """Two sides share the screen, so neither the log nor a pause may tell what one of them holds."""
        return self.brood_seat is not None

    @cached_property
    def shared_turn(self) -> bool:
        """All the players take their turn together."""
        raise NotImplementedError

    @property
    def hulk_name(self) -> str:
        """The name of the kind of hulk, under rules that have them."""
        return ""

    @cached_property
    def scenario(self) -> "AnyScenario":
        raise NotImplementedError

    @cached_property
    def counters(self) -> "dict[str, Counter]":
        raise NotImplementedError
