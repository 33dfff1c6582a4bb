"""What an expedition brings to a boarding. Each becomes a status, an item or an option there."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from derelict.catalog import Id, KeyPath, Many, Ref
from derelict.crawl.definitions.encounters import Item
from derelict.crawl.definitions.forces import UnitId, WeaponId
from derelict.crawl.definitions.scenarios import Variant
from derelict.crawl.definitions.statuses import Status
from derelict.script import Colour, Icon, Named

PerkId = Annotated[Id, Ref("perks")]
GearId = Annotated[Id, Ref("gear")]
RelicId = Annotated[Id, Ref("relics")]
AdaptationId = Annotated[Id, Ref("adaptations")]
DangerId = Annotated[Id, Ref("dangers")]


class Perk(Status):
    """What a marine may choose at a new rank. Aboard, it is a status that he always has."""

    must_be_named = False

    on_figure: bool = False
    """Its icon is shown on the model, and not only on its card."""
    rank: int = Field(default=1, ge=1, le=10)
    """It is offered from this rank on."""
    only_for: Many[UnitId] = ()
    """Otherwise any marine may be offered it."""


class Gear(Named, Item):
    """What the store sells. Aboard, it is an item that its marine drops when he dies."""

    by_chance_key = "in_store"

    icon: Icon = "toolbox"
    """A name from Material Design Icons."""
    colour: Colour = "#7FE0B8"
    """Six hexadecimal digits in quotes, such as "#F4E27A"."""
    held_by: Literal["model"] = "model"
    """Gear is always one marine's."""
    price: int = Field(ge=0, le=100)
    """In honor."""
    weapon: WeaponId | None = None
    """Its bearer has this weapon too, fully loaded at each boarding."""
    in_store: bool = True
    """If not, only a prize or an event that names it brings it."""


class _GainedOnTheWay(Variant):
    """Rules that come into force partway through an expedition."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        if self.patch:
            yield ("patch",), "the wrecks are made up before this is gained, so use `rules` and `modifiers`"


class Relic(_GainedOnTheWay):
    """A prize that changes a rule for the whole party, in each later boarding."""


class Adaptation(_GainedOnTheWay):
    """What the enemy gains at a mark of the alarm, for each later boarding."""


class Danger(Variant):
    """How hard a wreck is. Its `text` is shown on the chart, so say there all that it changes."""

    must_be_named = True

    level: int = Field(ge=1, le=5)
    """How many marks of danger the chart shows."""
    difficulty: Annotated[Id, Ref("difficulties")] = "normal"
    """The difficulty that it is played on."""


class Depth(Variant):
    """One hardship for a whole expedition. A depth has those of the depths before it too."""

    level: int = Field(ge=1, le=20)
    """A win at the level before opens it."""
    alarm: int = Field(default=0, ge=0, le=100)
    """Added to the alarm at the start."""
    prices: int = Field(default=0, ge=0, le=20)
    """Added to each price in the store."""
