"""What a mission's victory can take."""

from collections.abc import Iterator
from typing import Any

from pydantic import Field

from derelict.catalog import Id, KeyPath, Many
from derelict.core import ENEMIES
from derelict.script import Counted, Progress, counted, game_counter, spaced
from derelict.tactical.definitions.forces import ObjectId
from derelict.tactical.definitions.missions import MOST_MARINES, Goal, Mission
from derelict.tactical.definitions.plans import EXIT
from derelict.tactical.table import View


def _lacks_exit(mission: Mission, side: str) -> str | None:
    return None if mission.has(EXIT) and side in mission.exits_for else f"an exit ('{EXIT}') for the {side}"


class Burn(Goal, word="burn"):
    """Flame has reached a square of each of these places."""

    shorthand = "places"
    places: Many[str] = Field(min_length=1)
    """Letters of the map."""

    def unburnt(self, view: View) -> list[str]:
        return [name for name in self.places if set(view.scorched).isdisjoint(view.terrain.place(name))]

    def progress(self, view: View) -> Progress:
        return Progress("Burn the marked rooms", len(self.places) - len(self.unburnt(view)), len(self.places))

    def is_lost(self, view: View) -> bool:
        arms = [(arm, view.weapon(arm)) for marine in view.marines() for arm in marine.arms]
        has_fuel = any(
            arm.shots != 0 or (weapon.reload and (weapon.reload.times or arm.reloads + 1) > arm.reloads)
            for arm, weapon in arms
            if weapon.area == "flame"
        )
        return bool(self.unburnt(view)) and not has_fuel

    def lacks(self, mission: Mission) -> str | None:
        return next((f"a square named '{name}'" for name in self.places if not mission.has(name)), None)


class HoldOut(Goal, word="hold_out"):
    """A marine is still aboard as this round ends."""

    shorthand = "rounds"
    rounds: int = Field(ge=1, le=200)
    """The number of the round."""

    def progress(self, view: View) -> Progress:
        has_ended = view.stage in ("closing", "over") and bool(view.marines())
        return Progress("Hold out", view.round - 1 + has_ended, self.rounds)

    def lacks(self, mission: Mission) -> str | None:
        return f"a `last_round` of {self.rounds} or more" if mission.last_round < self.rounds else None


class GetOut(Goal, word="get_out"):
    """So many marines have left by an exit."""

    shorthand = "marines"
    marines: int = Field(default=1, ge=1, le=MOST_MARINES)
    """How many."""

    def progress(self, view: View) -> Progress:
        return Progress("Get marines out", sum(model.is_marine for model in view.departed), self.marines)

    def is_lost(self, view: View) -> bool:
        return self.progress(view).done + len(view.marines()) < self.marines

    def marines_needed(self) -> int:
        return self.marines

    def lacks(self, mission: Mission) -> str | None:
        return _lacks_exit(mission, "marines")


class BringOut(Goal, word="bring_out"):
    """A marine has left by an exit with such an object."""

    shorthand = "object"
    object: ObjectId
    """Its kind."""

    def _holders(self, view: View) -> list[str | None]:
        return [thing.holder for thing in view.objects.values() if thing.kind == self.object]

    def progress(self, view: View) -> Progress:
        is_out = any(model.is_marine and model.id in self._holders(view) for model in view.departed)
        return Progress(f"Bring out the {view.rulebook.content.names[self.object]}", int(is_out), 1)

    def is_lost(self, view: View) -> bool:
        thieves, holders = {one.id for one in view.departed if one.side == ENEMIES}, self._holders(view)
        return bool(holders) and all(holder in thieves for holder in holders)

    def lacks(self, mission: Mission) -> str | None:
        return _lacks_exit(mission, "marines")


class KeepIn(Goal, word="keep_in"):
    """No more than so many enemies have left by an exit."""

    shorthand = "at_most"
    at_most: int = Field(default=0, ge=0, le=100)
    """How many may get out."""

    def progress(self, view: View) -> Progress:
        left = self.at_most - sum(model.side == ENEMIES for model in view.departed)
        label = (
            f"Let at most {counted(left, 'more enemy', 'more enemies')} out"
            if left > 0
            else "Let no enemy out"
        )
        return Progress(label, int(left >= 0), 1)

    def is_lost(self, view: View) -> bool:
        return not self.progress(view).met

    def lacks(self, mission: Mission) -> str | None:
        return _lacks_exit(mission, "enemies")


class KillLeader(Goal, word="kill_leader"):
    """The mission's leader is dead."""

    def progress(self, view: View) -> Progress:
        leader = view.rulebook.content.names.get(view.rulebook.scenario.leader or "", "leader")
        return Progress(f"Kill the {leader}", int(view.leader_dead), 1)

    def is_lost(self, view: View) -> bool:
        return any(model.unit == view.rulebook.scenario.leader for model in view.departed)

    def lacks(self, mission: Mission) -> str | None:
        return None if mission.leader else "a `leader`"


class Kill(Goal, word="kill"):
    """So many enemies are dead. A blip counts for its value."""

    shorthand = "enemies"
    enemies: int = Field(ge=1, le=1000)
    """How many."""

    def progress(self, view: View) -> Progress:
        return Progress("Kill enemies", view.kills, self.enemies)


class CounterReaches(Goal, word="counter_reaches"):
    """One of the game's counters has reached a number."""

    counter: Id
    """Its name."""
    number: int = Field(default=1, ge=1, le=1000)
    """What it must reach."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        yield from Counted(counter=self.counter).unknown(root.tactical)

    def progress(self, view: View) -> Progress:
        done = view.counters.get(game_counter(self.counter), 0)
        return Progress(spaced(self.counter).capitalize(), done, self.number)
