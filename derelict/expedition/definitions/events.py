"""Prizes, and the events between two boardings."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from derelict.catalog import Id, KeyPath, Schema
from derelict.crawl.definitions.forces import UnitId
from derelict.expedition.definitions.kit import GearId, RelicId
from derelict.script import Icon, Named
from derelict.script.looks import PICTURE_OF_ICON, Scene


class Reward(Schema):
    """What a prize or a choice brings, for better or worse. Each player gets it, but for alarm and relics."""

    honor: int = Field(default=0, ge=-100, le=100)
    """A negative number is a price."""
    alarm: int = Field(default=0, ge=-100, le=100)
    """Added to the alarm."""
    wounds: int = Field(default=0, ge=0, le=20)
    """So many are dealt to marines at random. None is fatal."""
    heals: int = Field(default=0, ge=0, le=100)
    """So many wounds are healed, the worst first."""
    experience: int = Field(default=0, ge=0, le=100)
    """For each marine."""
    recruit: UnitId | None = None
    """A marine of this unit joins, if the roster has room."""
    gear: GearId | None = None
    """This piece of gear."""
    random_gear: int = Field(default=0, ge=0, le=5)
    """So many pieces of the store's gear."""
    loses_gear: int = Field(default=0, ge=0, le=5)
    """So many pieces are lost, the cheapest first. It is a price."""
    relic: RelicId | None = None
    """This relic."""
    random_relic: bool = False
    """A relic that the party does not have."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        if self.recruit in root.units and root.units[self.recruit].kind != "marine":
            yield ("recruit",), f"a recruit is a marine, and {self.recruit!r} is not one"


class Gamble(Schema):
    """One die, and what comes of it."""

    if_at_least: int = Field(ge=2, le=6)
    """What it must show."""
    then: Reward = Reward()
    """If it does."""
    else_: Reward = Reward()
    """If it does not."""

    @property
    def chance(self) -> float:
        return (7 - self.if_at_least) / 6


class EventChoice(Reward):
    """One way to meet an event. All that it brings is shown beforehand."""

    label: str = Field(min_length=1, max_length=200)
    """What its button says."""
    text: str = Field(default="", max_length=2000)
    """Told once it is chosen."""
    roll: Gamble | None = None
    """Rolled after the rest."""

    @property
    def is_free(self) -> bool:
        return self.honor >= 0 and not self.loses_gear


class ExpeditionEvent(Named):
    """What happens on the way to the next wreck."""

    by_chance_key = "by_chance"
    outdated_by = (PICTURE_OF_ICON,)

    icon: Icon = "message_alert"
    """A name from Material Design Icons."""
    picture: Scene | None = None
    """The picture beside its text. Without one, its icon is shown."""
    choices: dict[Id, EventChoice] = Field(min_length=1, max_length=4)
    """One with a price is offered only if every player can pay it."""
    by_chance: bool = True
    """If not, it happens only after a wreck that names it."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        if not any(choice.is_free for choice in self.choices.values()):
            yield ("choices",), "one choice must cost neither honor nor gear, for a party that has none"
