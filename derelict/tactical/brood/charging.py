"""A brood with no plan but to run at the nearest marine."""

from derelict.core.orders import Action, Shoot
from derelict.core.paths import spread
from derelict.tactical import options
from derelict.tactical.routes import Routes
from derelict.tactical.table import orders
from derelict.tactical.table.ground import BLIP_POINTS, square_of
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.state import Lair

FAR = 1000


def next_plan(lair: Lair) -> list[Action]:
    distances = spread(lair.terrain.around, [model.at for model in lair.crew()])
    distances |= {end.outside: distances.get(end.square, FAR) + 1 for end in lair.terrain.entries}
    for blip in lair.blips.values():
        if blip.actions == BLIP_POINTS and distances.get(square_of(blip), FAR) < FAR:
            return [orders.Convert(blip.id)]
    for model in sorted(lair.enemies(), key=lambda one: (one.id != lair.active, distances.get(one.at, FAR))):
        if model.actions and (plan := _charge(lair, model, distances)):
            return plan
    return []


def _charge(lair: Lair, model: Model, distances: dict[int, int]) -> list[Action]:
    for order in options.affordable(lair, model):
        if isinstance(order, orders.Assault | Shoot) and order.target in lair.models:
            return [order]
    routes = Routes(lair, model, model.actions)
    square, facing = min(
        routes.costs, key=lambda one: distances.get(one[0], FAR) + distances.get(one[0] + one[1], FAR)
    )
    route = routes.to(square, facing)
    if route and route.orders:
        return route.orders
    blows: list[Action] = [one for one in options.affordable(lair, model) if isinstance(one, orders.Assault)]
    return blows[:1]
