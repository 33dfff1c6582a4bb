"""The board as a plan would leave it, if nothing happened on the way."""

from derelict.core import Blip
from derelict.core.orders import Action
from derelict.tactical.table import View, orders


def pretend(view: View, order: Action) -> None:
    """Changes a copy of a view as a step, a turn or the working of a door would."""
    blip, model = view.blips.get(order.model), view.models.get(order.model)
    match order:
        case orders.Step() if blip:
            view.blips[blip.id] = Blip(blip.id, order.to, None, blip.actions)
        case orders.Step() if model:
            view.put_model(model._replace(at=order.to, facing=order.facing or model.facing))
        case orders.Turn() if model:
            view.put_model(model._replace(facing=order.facing))
        case orders.Open() | orders.Close():
            view.put_barrier(view.barriers[order.door]._replace(open=isinstance(order, orders.Open)))
