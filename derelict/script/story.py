"""What a rule set tells of its own events, for the story of a finished game."""

from typing import Generic, Literal, NamedTuple

from typing_extensions import TypeVar

from derelict.core import BaseView, Event

V = TypeVar("V", bound=BaseView, default=BaseView, contravariant=True)
PointKind = Literal[
    "contact", "breakout", "kills", "step", "leader", "rescue", "leader_killed", "goal", "death"
]
"""The kinds of turning point, from the least telling to the most."""


class Note(NamedTuple):
    """A turning point, before it is given its round."""

    kind: PointKind
    text: str


class BaseStoryRules(Generic[V]):
    """Reads one rule set's events and views for the story. Each view is from before its event."""

    def leader(self, view: V) -> str | None:
        """Gives the unit that leads the enemy."""
        raise NotImplementedError

    def gathering(self, view: V) -> int:
        """Counts the blips that are yet to come aboard."""
        return 0

    def note(self, event: Event, view: V) -> Note | None:
        return None

    def mishap(self, event: Event) -> tuple[str, str] | None:
        """Gives the model that an event may kill without a contest, and what it would die of."""
        return None

    def held_by(self, view: V, enemy: str) -> list[str]:
        """Lists the models that an enemy's death would set free."""
        return []

    def is_death(self, event: Event) -> bool:
        """Tells whether an event that takes a model off as killed really is a death."""
        return True
