"""How an expedition's chart, store, ranks and alarm are made up."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from derelict.catalog import Id, KeyPath, Many, Ref, Schema
from derelict.core.setup import Outcome
from derelict.crawl.definitions.encounters import EncounterId
from derelict.crawl.definitions.forces import UnitId
from derelict.crawl.definitions.scenarios import Variant
from derelict.expedition.definitions.events import Reward
from derelict.expedition.definitions.kit import DangerId


class WreckPlan(Schema):
    """One wreck of a leg. One of each list is drawn, and a list that is left out is the expedition's."""

    name: Many[str] = ()
    """What the ship is called."""
    text: str = Field(default="", max_length=4000)
    """Told before its briefing."""
    scenario: Many[Annotated[Id, Ref("scenarios")]] = ()
    """None comes twice on a route, if there are enough."""
    hulk: Many[Annotated[Id, Ref("hulks")]] = ()
    """Its kind."""
    enemies: Many[Annotated[Id, Ref("enemies")]] = ()
    """Its enemy list."""
    danger: Many[DangerId] = ()
    """How hard it is."""
    hazard: Many[Annotated[Id, Ref("options")]] = ()
    """An optional rule. Otherwise it has none."""
    prize: Many[Reward] = ()
    """For a victory."""
    event: Annotated[Id, Ref("events")] | None = None
    """What happens after it. Otherwise chance picks."""
    sometimes: bool = False
    """It is on half of all charts."""


class Leg(Schema):
    """One step of the way, with the wrecks to choose from."""

    shorthand = "wrecks"
    wrecks: Many[WreckPlan] = Field(min_length=1, max_length=4)
    """At least one must be on every chart."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        if all(wreck.sometimes for wreck in self.wrecks):
            yield ("wrecks",), "a leg needs one wreck that is always there: take `sometimes` off it"


class Alarm(Schema):
    """How the graveyard wakes. The expedition is lost when it is full."""

    full: int = Field(default=14, ge=1, le=100)
    """The level at which it is."""
    each_leg: int = Field(default=1, ge=0, le=100)
    """It rises by this after each boarding."""
    setback: int = Field(default=4, ge=0, le=100)
    """And by this more after a withdrawal or a defeat."""
    marks: Many[Annotated[int, Field(ge=1, le=100)]] = ()
    """At each of these levels, the enemy gains an adaptation."""

    def rise_after(self, outcome: Outcome) -> int:
        return self.each_leg + self.setback * (outcome != "victory")


class Store(Schema):
    """What each player can buy after a boarding."""

    gear: int = Field(default=4, ge=0, le=8)
    """How many pieces are drawn."""
    recruits: dict[UnitId, Annotated[int, Field(ge=0, le=100)]] = Field(default_factory=dict)
    """The price of each unit. The first is always on offer, and is what makes a small squad up to three."""
    specialists: int = Field(default=1, ge=0, le=4)
    """How many of the other units are drawn."""
    treatment: int = Field(default=1, ge=0, le=100)
    """The price of healing one wound."""


class Experience(Schema):
    """What earns a marine his ranks."""

    kill: int = Field(default=1, ge=0, le=100)
    """For each of his own."""
    objective: int = Field(default=1, ge=0, le=100)
    """For each that was completed while he was on the boarding."""
    boarding: int = Field(default=2, ge=0, le=100)
    """For living through one in which part of the goal was met."""


class Rank(Schema):
    """A step in a marine's career, which gives him a choice of two perks."""

    name: str = Field(min_length=1, max_length=200)
    """What he is called."""
    experience: int = Field(ge=1, le=1000)
    """How much it takes in all."""


class ExpeditionPlan(Variant):
    """An expedition. Its rules, actions, modifiers and patch are in force in every boarding."""

    briefing: str = Field(default="", max_length=4000)
    """Told at the start."""
    epilogue: str = Field(default="", max_length=4000)
    """Told once it is won."""
    legs: tuple[Leg, ...] = Field(min_length=1, max_length=12)
    """A victory in the last wins the expedition."""
    wrecks: WreckPlan = WreckPlan()
    """The lists for a wreck that gives none of its own."""
    alarm: Alarm = Alarm()
    """How it rises."""
    store: Store = Store()
    """What the ship offers."""
    ranks: tuple[Rank, ...] = Field(default=(), max_length=10)
    """The lowest first."""
    experience: Experience = Experience()
    """What earns them."""
    honor: int = Field(default=0, ge=0, le=100)
    """What each player starts with."""
    relics_from: Many[EncounterId] = ()
    """Each such item that is carried out becomes a relic."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from super().faults(root)
        for number, leg in enumerate(self.legs):
            if not self.wrecks.scenario and not all(wreck.scenario for wreck in leg.wrecks):
                yield (
                    ("legs", number),
                    "each wreck needs a `scenario`, here or under the expedition's `wrecks`",
                )
        for unit in self.store.recruits:
            if unit in root.units and root.units[unit].kind != "marine":
                yield ("store", "recruits", unit), f"a recruit is a marine, and {unit!r} is not one"
