"""Effects on blips, doors and the floor."""

from typing import ClassVar

from pydantic import Field

from derelict.core import Barrier, Play, QuestionKind
from derelict.script import ONE, Amount, Effect, Names, Target, counted
from derelict.script.words import Accepts
from derelict.tactical import blips, moving
from derelict.tactical.context import Context
from derelict.tactical.table import View, events


class Inspect(Effect[Context], word="inspect"):
    """The marines look at a blip's value, without converting it. No blip is inspected twice."""

    accepts: ClassVar[Accepts] = {"target": ("blips",)}
    shorthand = "target"
    target: Target
    """The blips."""

    def possible(self, context: Context) -> bool:
        return any(_is_unknown(context.view, piece) for piece in context.candidates(self.target))

    def run(self, context: Context) -> Play[None]:
        state = context.state
        for name in (yield from context.pick(self.target, lambda piece: _is_unknown(state, piece))):
            state.reveals += 1
            state.emit(events.BlipInspected(state.blips[name], state.values[name]))

    def describe(self, names: Names) -> str:
        return f"inspect {self.target.describe(names)}"


def _is_unknown(view: View, piece: str) -> bool:
    return piece in view.blips and piece not in view.inspected


class Reinforce(Effect[Context], word="reinforce"):
    """The brood draws blips, and places them outside its entries."""

    shorthand = "blips"
    blips: Amount = ONE
    """How many."""

    def possible(self, context: Context) -> bool:
        return bool(blips.open_entries(context.view))

    def run(self, context: Context) -> Play[None]:
        yield from blips.reinforce(context.state, self.blips.value(context))

    def describe(self, names: Names) -> str:
        return f"the brood gets {counted(self.blips.describe(names), 'more blip')}"


class _OnDoors(Effect[Context]):
    """An effect that opens or closes each targeted door that it suits."""

    accepts: ClassVar[Accepts] = {"target": ("doors",)}
    shorthand = "target"
    target: Target
    """The doors."""

    def suits(self, view: View, door: Barrier) -> bool:
        raise NotImplementedError

    def _suiting(self, view: View) -> dict[str, Barrier]:
        doors = [door for door in view.barriers.values() if door.kind == "door"]
        return {door.id: door for door in doors if self.suits(view, door)}

    def possible(self, context: Context) -> bool:
        return not self._suiting(context.view).keys().isdisjoint(context.candidates(self.target))

    def run(self, context: Context) -> Play[None]:
        doors = self._suiting(context.view)
        for name in (yield from context.pick(self.target, doors.__contains__)):
            moving.work_door(context.state, doors[name].at)

    def describe(self, names: Names) -> str:
        return f"{self.word.removesuffix('_door')} {self.target.describe(names)}"


class OpenDoor(_OnDoors, word="open_door"):
    """Open a door that is not in flames."""

    def suits(self, view: View, door: Barrier) -> bool:
        return not door.open and door.at not in view.flames


class CloseDoor(_OnDoors, word="close_door"):
    """Close a door that has no piece in it."""

    def suits(self, view: View, door: Barrier) -> bool:
        return door.open and door.at not in view.standing and door.at not in view.blips_aboard()


class OpenHole(Effect[Context], word="open_hole"):
    """A hole opens in a plain, empty square near a marine."""

    shorthand = "within"
    within: int = Field(default=2, ge=1, le=100)
    """Range from any marine."""

    def squares(self, view: View) -> list[int]:
        terrain = view.terrain
        ends = [end.square for end in (*terrain.entries, *terrain.exits)]
        things = [thing.at for thing in view.objects.values()]
        used = {*view.standing, *view.blips_aboard(), *things}
        used.update(view.barriers, view.holes, terrain.other_end, ends)
        marines = [marine.at for marine in view.marines()]
        free = [square for square in terrain.walkways if square not in used]
        return [square for square in free if any(terrain.range(at, square) <= self.within for at in marines)]

    def possible(self, context: Context) -> bool:
        return bool(self.squares(context.view))

    def run(self, context: Context) -> Play[None]:
        if squares := self.squares(context.view):
            square = yield from context.ask_for_square(
                "Pick a square for the hole", squares, QuestionKind.HOLE
            )
            context.state.emit(events.HoleOpened(square))

    def describe(self, names: Names) -> str:
        return f"a hole opens in an empty square within range {self.within} of a marine"
