"""A whole walk in one line of text: `move A 12,4 east`."""

from derelict.core import DIRECTION_NAMES, Order, square_name
from derelict.tactical.command import points_for
from derelict.tactical.routes import Routes
from derelict.tactical.table import View


def typed_walk(view: View, text: str) -> list[Order]:
    """Returns the cheapest orders for the line, or none if it is no walk that a marine can pay for."""
    verb, *words = text.lower().replace(", ", ",").split() or [""]
    if verb != "move" or len(words) not in (2, 3):
        return []
    name, square, facing = [*words, None][:3]
    seat = None if view.rulebook.shared_turn else view.player
    marines = [one for one in view.marines(seat) if one.id.lower() == name]
    squares = [one for one in view.terrain.walkways if square_name(one) == square]
    facings = [way for way, word in DIRECTION_NAMES.items() if word == facing]
    if not marines or not squares or (facing and not facings):
        return []
    view = view.for_seat(marines[0].side)
    route = Routes(view, marines[0], points_for(view, marines[0])).to(squares[0], *facings)
    return list(route.orders) if route else []
