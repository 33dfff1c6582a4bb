"""Where a player's model can walk, and by which way."""

from collections.abc import Container, Set
from functools import lru_cache

from derelict.core import Order, interned, shortest_path, walk_distances
from derelict.core.orders import Leave
from derelict.crawl.table import Model, View
from derelict.crawl.table.orders import Move
from derelict.crawl.table.space import hostile_squares, obstacles

MODELS_KEPT = 32


class _Moves(dict[int, Order]):
    """A cache of one model's order to go to each square, since a look-up is far cheaper than a new one."""

    def __init__(self, model: str) -> None:
        self.model = model

    def __missing__(self, square: int) -> Order:
        self[square] = order = Move(self.model, square)
        return order


_moves_of = lru_cache(MODELS_KEPT)(_Moves)
_leave = interned(Leave)


def barred(view: View, model: Model) -> set[int]:
    """The squares that a model cannot pass."""
    if model.profile.unobtrusive:
        return obstacles(view)
    return obstacles(view) | hostile_squares(view, model.side)


def hazards(view: View) -> set[int]:
    """The squares of fire and of live power fields."""
    fields = view.fixtures().avoided
    return fields.union(view.burning()) if view.fires else fields


def moves(view: View, model: Model, steps: int, blocked: Set[int]) -> list[Order]:
    distances, to = view.hulk.reach(model.at, steps, frozenset(blocked)), _moves_of(model.id)
    full: Container[int] = view.standing
    if view.blips:
        full = {*view.standing, *view.blips_aboard()}
    orders = [to[square] for square in distances if square not in full]
    ways_out = [end.square for end in view.exits if distances.get(end.square, steps) < steps]
    if ways_out and model.is_marine:
        orders += [_leave(model.id, square) for square in dict.fromkeys(ways_out)]
    return orders


def route(view: View, order: Move | Leave, steps: int) -> list[int]:
    """The shortest way, or the shortest that keeps out of hazards if the steps allow."""
    model = view.models[order.model]
    # Leaving takes one step more than getting to the exit.
    to, steps = (order.to, steps) if isinstance(order, Move) else (order.exit, steps - 1)
    neighbours, blocked = view.hulk.neighbours, barred(view, model)
    if risky := hazards(view) - {model.at}:
        safe = walk_distances(neighbours, [to], blocked | risky, steps, model.at)
        if model.at in safe:
            return shortest_path(neighbours, safe, model.at)
    return shortest_path(
        neighbours, walk_distances(neighbours, [to], blocked - {model.at}, steps, model.at), model.at
    )
