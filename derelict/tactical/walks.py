"""A whole walk in one line of text: `move A 12,4 east`."""

from derelict.core import DIRECTION_NAMES, Order, square_name
from derelict.tactical.command import points_for
from derelict.tactical.routes import BlipRoutes, Routes
from derelict.tactical.table import BroodView, Model, View


def typed_walk(view: View, text: str) -> list[Order]:
    """Returns the cheapest orders for the line, or none if it is no walk that the piece can pay for."""
    verb, *words = text.lower().replace(", ", ",").split() or [""]
    if verb != "move" or len(words) not in (2, 3):
        return []
    name, square, facing = [*words, None][:3]
    seat = None if view.rulebook.shared_turn else view.player
    own = view.brood() if isinstance(view, BroodView) else view.marines(seat)
    piece = next((one for one in own if one.id.lower() == name), None)
    squares = [one for one in view.hulk.floor if square_name(one) == square]
    facings = [way for way, word in DIRECTION_NAMES.items() if word == facing]
    if piece is None or not squares or (facing and not facings):
        return []
    if isinstance(piece, Model):
        view = view.for_seat(piece.side) if piece.is_marine else view
        route = Routes(view, piece, points_for(view, piece)).to(squares[0], *facings)
    else:
        route = BlipRoutes(view, piece).to(squares[0])
    return list(route.orders) if route else []
