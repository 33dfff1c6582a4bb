"""Where a player's model can walk, and by which way."""

from functools import lru_cache

from derelict.core.orders import Leave
from derelict.core.paths import descend, spread
from derelict.core.play import Order
from derelict.crawl.table.orders import Move
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.space import hostile_squares, obstacles
from derelict.crawl.table.view import View

# Listing moves is the hot path, and an order is dearer to make than to look up.
_move = lru_cache(maxsize=1 << 15)(Move)


def barred(view: View, model: Model) -> set[int]:
    """The squares that it cannot pass."""
    if model.profile.unobtrusive:
        return obstacles(view)
    return obstacles(view) | hostile_squares(view, model.side)


def hazards(view: View) -> set[int]:
    """Fire and live power fields."""
    fires = {square for number in view.fires for square in view.hulk.sections[number].squares}
    return fires | {at for at, token, body in view.bodies() if body.avoided and token.switched_on}


def moves(view: View, model: Model, steps: int, blocked: set[int]) -> list[Order]:
    distances = spread(view.hulk.neighbours, [model.at], blocked, steps)
    full = view.standing.keys() | [blip.at for blip in view.blips.values() if blip.outside is None]
    name = model.id
    orders: list[Order] = [_move(name, square) for square in distances if square not in full]
    if view.exits and model.is_marine:
        ways_out = dict.fromkeys(end.square for end in view.exits)
        orders += [Leave(name, square) for square in ways_out if distances.get(square, steps) < steps]
    return orders


def route(view: View, model: Model, to: int, steps: int) -> list[int]:
    """The shortest way, or the shortest that keeps out of hazards if the steps allow."""
    neighbours, blocked = view.hulk.neighbours, barred(view, model)
    if risky := hazards(view) - {model.at}:
        safe = spread(neighbours, [to], blocked | risky, steps)
        if model.at in safe:
            return descend(neighbours, safe, model.at)
    return descend(neighbours, spread(neighbours, [to], blocked - {model.at}, steps), model.at)
