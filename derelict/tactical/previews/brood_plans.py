"""The plans of a person who plays the brood: for one piece, or for several that go the same way."""

from collections.abc import Iterable, Iterator, Sequence

from derelict.core import ENEMIES, FAR, NORTH, Blip, End, Order
from derelict.core.orders import Action
from derelict.tactical import blips, options
from derelict.tactical.previews import lanes
from derelict.tactical.previews.foresight import pretend
from derelict.tactical.previews.overwatch import WATCHED_ACTIONS
from derelict.tactical.previews.plans import OrderPlan, OrderPlanner, strike
from derelict.tactical.previews.routines import Look
from derelict.tactical.routes import BlipRoutes, Routes
from derelict.tactical.table import Model, View, events, orders, sight

EXPECTED = (
    events.BlipStepped, events.PiecesChanged, events.Fired, events.Struck, events.Jammed, events.Hurt,
    events.SaveRolled, events.Killed, events.KillsCounted, events.Assaulted, events.Rerolled,
    events.HoldingChanged,
)  # fmt: skip
"""A piece goes on its way after these, since its player was shown the risk."""
NEARBY = 4
"""The steps within which other pieces are taken to go along with one."""


def pieces(view: View) -> dict[str, Model]:
    """Gives the brood's models, and a model that stands in for each blip."""
    return {one.id: one if isinstance(one, Model) else _stand_in(view, one) for one in view.brood()}


def _stand_in(view: View, blip: Blip) -> Model:
    unit = view.rulebook.enemies.common
    return Model(blip.id, unit, view.name_of(blip), ENEMIES, blip.square, NORTH, False, actions=blip.actions)


def steps_to(view: View, squares: Iterable[int]) -> dict[int, int]:
    """Counts the steps to the nearest of some squares, round bulkheads but whoever stands in the way."""
    return view.terrain.steps_to(squares, view.bulkheads())


def steps_to_marines(view: View) -> dict[int, int]:
    return steps_to(view, (one.at for one in view.marines()))


def nearest_first(view: View) -> list[Model]:
    steps = steps_to_marines(view)
    return sorted(pieces(view).values(), key=lambda one: steps.get(one.at, FAR))


def nearby(view: View, leader: Model) -> list[str]:
    """Names a piece, and those near it that have points."""
    steps = steps_to(view, [leader.at])
    near = (one for one in pieces(view).values() if steps.get(one.at, FAR) <= NEARBY)
    return [one.id for one in near if one.actions or one.id == leader.id]


def barred_to_blips(view: View) -> dict[int, str]:
    """Gives the squares on which no blip may step, each with the reason."""
    terrain = view.terrain
    barred = dict.fromkeys(terrain.ducts if view.rulebook.mechanics.blips_are_points else (), "duct")
    barred |= {thing.at: "object" for thing in view.objects.values() if thing.at is not None}
    barred |= {near: "beside" for marine in view.marines() for near in terrain.around[marine.at]}
    barred |= dict.fromkeys(sight.in_sight(view), "seen")
    return {square: why for square, why in barred.items() if square not in view.standing}


def entry_facts(view: View, entry: End) -> tuple[int | None, int, bool]:
    """Gives the steps from an entry to a marine, the blips that wait there, and whether one must lurk."""
    waiting = sum(blip.outside == entry.outside for blip in view.blips.values())
    lurks = view.enemy_turn and blips.must_lurk(view, entry)
    return steps_to_marines(view).get(entry.square), waiting, lurks


class BroodPlanner(OrderPlanner):
    """Finds the cheapest orders for an enemy or a blip. Of equally cheap ways it takes the least watched."""

    def __init__(self, view: View, piece: Model) -> None:
        super().__init__(view, piece)
        self.is_blip = piece.id in view.blips
        self._to_marines = steps_to_marines(view)

    def toward(self, square: int) -> OrderPlan | None:
        """Plans a walk to the square within reach that is nearest to another, if that gains anything."""
        steps = steps_to(self.view, [square])
        best = min(self.reach, key=lambda one: (steps.get(one, FAR), self.reach[one], one))
        return self.walk(best) if steps.get(best, FAR) < steps.get(self.marine.at, FAR) else None

    def of(self, actions: Sequence[Action]) -> OrderPlan:
        """Makes a plan of some actions, as far as the first that is no step, turn or working of a door."""
        then, plan = self.view.view(), OrderPlan((), 0, (), self.marine.at, self.marine.facing)
        for order in actions:
            if (cost := options.cost_of(then, order)) is None:
                break
            path = plan.path + ((order.to,) if isinstance(order, orders.Step) else ())
            blow = strike(then, order)
            pretend(then, order)
            piece = pieces(then)[self.marine.id]
            plan = OrderPlan((*plan.orders, order), plan.cost + cost, path, piece.at, piece.facing, blow)
            if not isinstance(order, WATCHED_ACTIONS):
                break
        return plan

    def _find_routes(self) -> Routes | BlipRoutes:
        view, name = self.view, self.marine.id
        if name in view.blips:
            return BlipRoutes(view, view.blips[name])
        vacated = view.view()
        vacated.take_model(self.marine)
        watched = [square for lane in lanes.lanes(vacated).values() for square in lane]
        return Routes(view, self.marine, self.points, watched)

    def _facing_rank(self, square: int, facing: int) -> tuple[bool, int]:
        return facing_rank(self._to_marines, square, facing)


def facing_rank(to_marines: dict[int, int], square: int, facing: int) -> tuple[bool, int]:
    """Ranks highest the facing that leads toward the marines."""
    return square + facing in to_marines, -to_marines.get(square + facing, FAR)


def carry_out(look: Look, plan: OrderPlan) -> Iterator[Order]:
    """Yields a plan's orders, until the piece dies or the marines spend a command point."""
    spent = look()[0].command_spent
    for order in plan.orders:
        view, question = look()
        if view.command_spent != spent or order not in question.orders:
            return
        yield order


def next_to_go(view: View, names: Iterable[str], aim: int) -> OrderPlan | None:
    """Plans for the first of a group that can attack a marine on a square, or get nearer to the square."""
    steps, every = steps_to(view, [aim]), pieces(view)
    group = [every[name] for name in names if name in every and every[name].actions]
    foe = view.models.get(view.standing.get(aim, ""))
    for piece in sorted(group, key=lambda one: (one.id != view.active, steps.get(one.at, FAR))):
        planner = BroodPlanner(view, piece)
        attacks = planner.actions_at(aim) if foe and foe.side != ENEMIES else []
        if plan := next(iter(attacks), None) or planner.toward(aim):
            return plan
    return None


def send(look: Look, names: Sequence[str], aim: int) -> Iterator[Order]:
    """Sends a group toward a square, the nearest first. It stops as soon as the marines lose a model."""
    view = look()[0]
    before = view.command_spent, len(view.crew())
    while (view.command_spent, len(view.crew())) == before and (plan := next_to_go(view, names, aim)):
        yield from carry_out(look, plan)
        earlier, view = view, look()[0]
        if view == earlier:
            return
