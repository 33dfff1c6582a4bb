"""Words for what the screen shows."""

from collections.abc import Callable
from fractions import Fraction

from derelict.core import BaseView, Blip, Choose, square_name


def percent(chance: Fraction) -> str:
    """Write a chance as a percentage. Only what is certain shows as 0 or 100."""
    rounded = round(chance * 100)
    return f"{min(99, max(1, rounded)) if 0 < chance < 1 else rounded}%"


def square_of_choice(view: BaseView, order: Choose) -> int | None:
    """Return the square that a choice is about, if it has one."""
    if isinstance(order.choice, int):
        return order.choice
    piece = view.piece(order.choice)
    return piece.square if isinstance(piece, Blip) else piece.at if piece else None


def choice_label(view: BaseView, order: Choose) -> str:
    """Return a choice's label without its column and row, since the board marks the square."""
    square = square_of_choice(view, order)
    if square is None:
        return order.label
    name = square_name(square)
    return "This square" if name in (order.label, order.choice) else order.label.replace(f" at {name}", "")


def player_name(seat: int) -> str:
    return f"Player {seat + 1}"


def aiming_advice(press: str, prompt: Callable[[str], str]) -> str:
    return f"{press} a target · {prompt('next')}: next target · {prompt('back')}: back"
