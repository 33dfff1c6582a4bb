from collections.abc import Iterator
from typing import Any, Literal

from pydantic import Field

from derelict.catalog import AllOf, KeyPath, Many, Picture
from derelict.script import Condition, Effects, Icon, Named, Sound
from derelict.script.scope import ScopeChecker
from derelict.tactical.definitions.rules import ROLES, Moment, RuleHolder

Side = Literal["marines", "brood"]
Kind = Literal["order", "mutation", "counter", "ploy"]
USUAL_MOMENTS: dict[Kind, tuple[Moment, ...]] = {
    "order": ("own_turn", "enemy_acts"),
    "ploy": ("own_turn", "enemy_acts"),
    "mutation": ("blip_converted",),
    "counter": ("card_played",),
}


class Card(Named, RuleHolder):
    """An action card. Its `rules` are only for `run`."""

    deck: Side = "marines"
    """The side that draws and plays it."""
    kind: Kind = "order"
    """It gives the usual `when`, and is what a counter's `card_is` reads."""
    count: int = Field(default=1, ge=0, le=100)
    """How many are in its deck."""
    icon: Icon = "cards"
    """Shown on the card."""
    image: Picture | None = None
    """A PNG file in the mod's folder, which is shown above its rules."""
    sound: Sound | None = None
    """Played with the card."""
    when: Many[Moment] = ()
    """Otherwise a counter answers a card, a mutation a blip that has converted, and any other is played in
    its side's turn or as an enemy acts."""
    if_: AllOf[Condition] = ()
    """It can be played only while all of these hold."""
    do: Effects = Field(min_length=1)
    """Done in order. It can be played only if the first could do something."""
    worth_it_if: AllOf[Condition] = ()
    """The brood and the bots keep it until these hold. They do not bind you."""

    @property
    def moments(self) -> tuple[Moment, ...]:
        return self.when or USUAL_MOMENTS[self.kind]

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        advice = self.model_copy(update={"if_": self.worth_it_if, "do": ()})
        for moment in self.moments:
            roles = self.roles().union(ROLES[moment])
            yield from ScopeChecker(self.rules).unbound((), self, roles)
            yield from (
                (("worth_it_if", *keys[1:]), text)
                for keys, text in ScopeChecker({}).unbound((), advice, roles)
            )
        if self.actions or any(rule.when for rule in self.rules.values()):
            yield (), "a card does nothing until it is played: it has no `actions`, and no rule with a `when`"
