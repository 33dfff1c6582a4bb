"""The cheapest way for a marine to reach a square, or to do something to what stands on it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from derelict.core import DIRECTIONS, ENEMIES, Barrier
from derelict.core.orders import Action, Leave, Shoot
from derelict.tactical import command, models, options
from derelict.tactical.combat import aiming, fighters
from derelict.tactical.combat.aiming import Victim
from derelict.tactical.previews import lanes, odds
from derelict.tactical.previews.foresight import pretend
from derelict.tactical.routes import BlipRoutes, Route, Routes
from derelict.tactical.table import Model, View, orders, sight
from derelict.tactical.table.steps import BACKWARD

AIMED_ACTIONS = (orders.Open, Shoot, orders.Assault)
"""These actions can be aimed at a square's piece. The likeliest to be meant comes first."""


class AttackPreview(NamedTuple):
    """The dice and odds of a shot or an assault, as shown before the order is given."""

    name: str
    chances: tuple[tuple[Victim, Fraction], ...]
    dice: int
    needs: int = 0
    """What a die of a shot must show, against its first victim."""
    against: int = 0
    """The enemy's dice, in an assault."""
    is_struck: Fraction = Fraction(0)
    area: tuple[int, ...] = ()
    is_sustained: bool = False
    may_burst: bool = False
    shots_left: int | None = None
    destroys: bool = False
    """A hit kills, however many wounds are left."""
    is_broods: bool = False

    @property
    def friends(self) -> list[Model]:
        caught = (victim for victim, _ in self.chances if isinstance(victim, Model))
        return [victim for victim in caught if (victim.side == ENEMIES) == self.is_broods]


class OrderPlan(NamedTuple):
    """The orders that take a marine to a square, and perhaps act there, with what they cost."""

    orders: tuple[Action, ...]
    cost: int
    path: tuple[int, ...]
    at: int
    facing: int
    strike: AttackPreview | None = None

    @property
    def is_walk(self) -> bool:
        return not self.orders or isinstance(self.orders[-1], orders.Step | orders.Turn)


def square_of(view: View, order: Action) -> int | None:
    """Returns the square that an action is aimed at."""
    match order:
        case orders.Step():
            return order.to
        case orders.Open() | orders.Close():
            return order.door
        case orders.SetDown():
            return order.at
        case Leave():
            return next(end.outside for end in view.terrain.exits if end.square == order.exit)
        case Shoot(target=int(square)):
            return square
    name = getattr(order, "target", None) or getattr(order, "to", None) or getattr(order, "owner", None)
    piece = view.piece(name) if name else None
    return piece.at if piece else None


class OrderPlanner:
    """Finds the cheapest orders for one marine to reach a square, or to act on what stands there."""

    def __init__(self, view: View, marine: Model) -> None:
        """In the brood's turn the marine has just one action."""
        self.view, self.marine = view, marine
        self.points = command.points_for(view, marine)
        self.own_points = command.own_points(view, marine)
        self.prices = {order: cost for order, cost in self._priced(view) if cost <= self.points}
        self._has_one_action = view.enemy_turn and marine.side != ENEMIES
        self._routes = self._find_routes()
        self._costs = self._routes.costs
        if self._has_one_action:
            self._costs = {
                one: cost for one, cost in self._costs.items() if len(self._route(*one).orders) < 2
            }
        self.reach = {square: cost for (square, _), cost in reversed(self._costs.items())}
        """The fewest points to each square."""

    def just(self, order: Action) -> OrderPlan:
        """Returns the plan of one action that the marine could take now."""
        marine = self.marine
        at = order.to if isinstance(order, orders.Step) else marine.at
        facing = order.facing if isinstance(order, orders.Turn) else marine.facing
        path = (at,) if at != marine.at else ()
        return OrderPlan((order,), self.prices[order], path, at, facing, strike(self.view, order))

    def facings(self, square: int) -> dict[int, int]:
        """What it costs to stand on a square, for each facing that he can afford."""
        return {way: self._costs[square, way] for way in DIRECTIONS if (square, way) in self._costs}

    def walk(self, square: int, facing: int | None = None) -> OrderPlan | None:
        """Plans a walk. With no facing it takes the cheapest: one that sees an enemy, or else the most."""
        costs = self.facings(square)
        if facing is None and costs:
            cheapest = [way for way, cost in costs.items() if cost == self.reach[square]]
            facing = max(cheapest, key=lambda way: self._facing_rank(square, way))
        if facing is None or facing not in costs:
            return None
        route = self._route(square, facing)
        return OrderPlan(tuple(route.orders), route.cost, tuple(route.squares), square, facing)

    def actions_at(self, square: int) -> list[OrderPlan]:
        """Plans each action that could be aimed at a square, the likeliest to be meant first."""
        found: dict[object, OrderPlan] = {}
        for plan, then in sorted(self._actions(square), key=lambda way: (way[0].cost, len(way[0].orders))):
            action = plan.orders[-1]
            if (kind := (type(action), action.weapon if isinstance(action, Shoot) else "")) not in found:
                found[kind] = plan._replace(strike=strike(then, action))
        return sorted(found.values(), key=_likelihood)

    def _priced(self, view: View) -> options.Priced:
        name = self.marine.id
        return options.priced(view, view.blips.get(name) or view.models[name])

    def _find_routes(self) -> Routes | BlipRoutes:
        points = min(self.points, BACKWARD) if self._has_one_action else self.points
        return Routes(self.view, self.marine, points)

    def _facing_rank(self, square: int, facing: int) -> tuple[bool, int]:
        arc = lanes.arc(self.view, self.marine, square, facing)
        return any(enemy.at in arc for enemy in self.view.enemies()), len(arc)

    def _route(self, square: int, facing: int) -> Route:
        route = self._routes.to(square, facing)
        assert route is not None
        return route

    def _actions(self, square: int) -> Iterator[tuple[OrderPlan, View]]:
        """Yields each plan with the view in which its last order would be given."""
        view, terrain = self.view, self.view.terrain
        exits = [end.square for end in terrain.exits if end.outside == square]
        for (at, facing), cost in self._costs.items():
            is_near = self.marine.side == ENEMIES and square in terrain.around[at]
            if cost and (
                self._has_one_action or not (is_near or at in exits or square in terrain.cone(at, facing))
            ):
                continue
            route = self._route(at, facing)
            then = _after(view, self.marine, route)
            for order, price in self._priced(then):
                is_meant = isinstance(order, (*AIMED_ACTIONS, Leave)) and square_of(then, order) == square
                if is_meant and cost + price <= self.points and not _opens(route, square):
                    yield (
                        OrderPlan((*route.orders, order), cost + price, tuple(route.squares), at, facing),
                        then,
                    )


def _opens(route: Route, square: int) -> bool:
    return any(isinstance(order, orders.Open) and order.door == square for order in route.orders)


def _likelihood(plan: OrderPlan) -> tuple[object, ...]:
    action, blow = plan.orders[-1], plan.strike
    kind = AIMED_ACTIONS.index(type(action)) if type(action) in AIMED_ACTIONS else 0
    is_counted = blow is not None and blow.shots_left is not None
    return bool(blow and blow.friends), blow is not None, len(plan.orders) > 1, kind, is_counted


def _after(view: View, marine: Model, route: Route) -> View:
    """Returns the view once the marine has walked a route, if nothing happened on the way."""
    if not route.orders:
        return view
    then = view.view()
    if marine.aim:
        then.put_model(marine._replace(aim=None))
    for order in route.orders:
        pretend(then, order)
    has_moved = type(route.orders[-1]) in (orders.Step, orders.Turn)
    then.free_shot = marine.id if has_moved and marine.is_marine else None
    return then


def strike(view: View, order: Action) -> AttackPreview | None:
    """Previews a shot or an assault. Any other order gives None."""
    if not isinstance(order, orders.Assault | Shoot):
        return None
    marine = view.models[order.model]
    is_broods = marine.side == ENEMIES
    if isinstance(order, orders.Assault):
        victim = view.piece(order.target)
        assert isinstance(victim, Model | Barrier)
        wins, is_struck = odds.assault_chances(view, marine, victim)
        against = fighters.fighter(view, victim, marine).dice if isinstance(victim, Model) else 0
        dice = fighters.fighter(view, marine, victim).dice
        return AttackPreview(
            "Assault", ((victim, wins),), dice, against=against, is_struck=is_struck, is_broods=is_broods
        )
    arm = models.arm_of(marine, order.weapon)
    weapon, streak = view.weapon(arm), aiming.streak_at(marine, order.target)
    chances = tuple(odds.shot_chances(view, order))
    return AttackPreview(
        weapon.name,
        chances,
        aiming.dice_for(view, marine, weapon),
        aiming.needed(view, marine, weapon, chances[0][0], streak) if chances else 0,
        area=aiming.area_of(view, weapon, order.target) if isinstance(order.target, int) else (),
        is_sustained=streak > 0,
        may_burst=aiming.may_burst(weapon, arm),
        shots_left=arm.shots,
        destroys=aiming.destroys(weapon),
        is_broods=is_broods,
    )


def hazards(view: View, path: tuple[int, ...], *, can_fall: bool = True) -> list[str]:
    """Names the things on a path that a model would have to roll for. Only a marine can fall."""
    kinds = {
        "flames": view.flames,
        "plasma": [cloud.at for cloud in view.clouds],
        "a hole": view.holes if can_fall else (),
        "the top of a ladder": dict(view.terrain.ladders) if can_fall else (),
    }
    return [name for name, squares in kinds.items() if any(square in squares for square in path)]


def enemies_seen(view: View, marine: Model) -> set[str]:
    names = (view.standing.get(square) for square in sight.seen_from(view, marine.at, marine.facing))
    return {name for name in names if name and view.models[name].side == ENEMIES}
