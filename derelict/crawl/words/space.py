"""The words that push and pull models, measure distances, and warn of what is coming to some squares."""

from typing import ClassVar

from pydantic import Field

from derelict.core import FAR, Play, range_between
from derelict.core.sight import crossed, is_clear
from derelict.crawl import moving, warned_attacks
from derelict.crawl.context import Context
from derelict.crawl.table import Model
from derelict.crawl.table.space import is_adjacent, taken
from derelict.script import ONE, THIS, Amount, Case, Clause, Effect, Names, Runs, Target, counted
from derelict.script.delays import PutsOff
from derelict.script.effects import OnModels
from derelict.script.words import AWAKE, PLACED, Accepts, clauses_of

LONGEST_SHOVE = 20
UNREACHABLE = 1000


class _Shove(OnModels[Context, Model]):
    """An effect that moves models against their will."""

    squares: Amount = ONE
    """How far, at most."""

    def suits(self, context: Context, model: Model) -> bool:
        return not model.asleep

    def distance(self, context: Context) -> int:
        squares = max(0, min(LONGEST_SHOVE, self.squares.value(context)))
        context.spend(squares)
        return squares

    def how_far(self, names: Names) -> str:
        return counted(self.squares.describe(names), "square")


class Push(_Shove, word="push"):
    """Push models straight back, until something is in the way. It counts as being knocked back."""

    accepts: ClassVar[Accepts] = {"target": AWAKE, "from_": PLACED}
    places = ("from_",)
    from_: Target = THIS
    """What they are pushed away from."""

    def change(self, context: Context, model: Model) -> Play[None]:
        origin = yield from context.place_of(self.from_)
        if origin is not None and model.id in context.view.models:
            yield from moving.knock_back(context.state, model.id, origin, self.distance(context))

    def describe(self, names: Names) -> str:
        return f"push {self.target.describe(names)} back {self.how_far(names)}"


class Pull(_Shove, word="pull"):
    """Drag models along the shortest way to a piece, until they are next to it or something is in the way."""

    accepts: ClassVar[Accepts] = {"target": AWAKE, "to": PLACED}
    places = ("to",)
    to: Target = THIS
    """What they are pulled to."""

    def change(self, context: Context, model: Model) -> Play[None]:
        state, goal = context.state, (yield from context.place_of(self.to))
        if goal is None or not moving.is_at(state, model.id, model.at):
            return
        way = state.hulk.goal_map(frozenset([goal]), state.fixtures().frozen_obstacles)
        if model.at not in way.distances:
            return
        here = model.at
        for square in way.path(state.hulk.neighbours, here, self.distance(context)):
            if (
                square == goal
                or square in taken(state, model.side)
                or not moving.is_at(state, model.id, here)
            ):
                return
            yield from moving.displace(state, model.id, here := square)

    def describe(self, names: Names) -> str:
        return f"pull {self.target.describe(names)} {self.how_far(names)} toward {self.to.describe(names)}"


class DistanceTo(Amount[Context], word="distance_to"):
    """The steps from here to the nearest piece that a target means, through any door. With none, 1,000."""

    shorthand = "target"
    needs = ("place",)
    target: Target
    """The pieces."""

    def value(self, context: Context) -> int:
        if (here := context.square) is None:
            return UNREACHABLE
        steps = context.view.hulk.goal_map(frozenset([here])).distances
        pieces = filter(None, map(context.view.piece, context.candidates(self.target)))
        return min([UNREACHABLE, *(steps.get(piece.at or 0, FAR) for piece in pieces)])

    def describe(self, names: Names) -> str:
        return f"the distance to {self.target.describe(names)}"


class Warn(Effect[Context], PutsOff, word="warn"):
    """Mark squares now, and do something as the next round's enemy turn starts. In `do`, they are
    `in: marked_squares`. A model does nothing more until then, and killing it, moving it or making it
    helpless stops it."""

    accepts: ClassVar[Accepts] = {"at": PLACED}
    places = ("at",)
    at: Target = THIS
    """The pieces or squares that are marked."""
    around: int = Field(default=0, ge=0, le=6)
    """So are the squares within this range of them that no wall or closed door hides."""
    line: bool = False
    """So are the squares on the way from here to them."""
    label: str = ""
    """What the players are told is coming. Otherwise the action's label, or the name of the rule's owner."""

    def gives(self, field: str) -> tuple[str, ...]:
        return ("marked",) if field == "do" else ()

    def possible(self, context: Context) -> bool:
        return self.at == THIS or bool(context.candidates(self.at))

    def run(self, context: Context) -> Play[None]:
        view, here = context.view, context.square
        pieces = [] if self.at == THIS else map(view.piece, (yield from context.pick(self.at)))
        centres = [here] if self.at == THIS else [piece.at for piece in pieces if piece]
        marked: set[int] = set()
        for centre in (one for one in centres if one is not None and one in view.hulk.floor):
            marked.update(self._area(context, centre))
            marked.update(crossed(here, centre) if self.line and here is not None else ())
        if squares := sorted(marked & view.hulk.floor.keys()):
            warned_attacks.announce(context, self, squares, self.label or context.action or context.title)

    def _area(self, context: Context, centre: int) -> list[int]:
        view = context.view
        near = [one for one in view.hulk.in_view(centre) if range_between(centre, one) <= self.around]
        context.spend(len(near))
        if self.around == 1:
            return [centre, *(one for one in near if is_adjacent(view, centre, one))]
        return [centre, *(one for one in near if is_clear(centre, one, view.hulk.floor, view.closed_doors()))]

    def clauses(self, names: Names, runs: Runs) -> list[Clause]:
        where = self.at.describe(names)
        if self.line:
            where = f"a line to {where}"
        elif self.around:
            where = f"the squares {'round' if self.around == 1 else f'within {self.around} of'} {where}"
        return [Clause(f"mark {where}", [Case("a turn later", clauses_of(self.do, names, runs))])]
