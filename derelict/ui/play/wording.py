"""Words for what the screen shows."""

from collections.abc import Callable

from derelict.core import BaseView, Blip, Choose, square_name
from derelict.script import counted
from derelict.ui.names import named


def advance_advice(press: str, prompt: Callable[[str], str]) -> str:
    return f"{press} a place to send the squad there · {prompt('next')}: next place · {prompt('back')}: back"


def advance_lines(steps: int, doors: int, hazards: list[str]) -> list[str]:
    """Return what a far square's tip says of the way to it."""
    way = " · ".join([counted(steps, "step"), *[counted(doors, "door")] * bool(doors)])
    return [way, *(f"It halts before {one.lower()}" for one in hazards[:1])]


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
        return named(order.label)
    name = square_name(square)
    return "This square" if name in (order.label, order.choice) else order.label.replace(f" at {name}", "")


def aiming_advice(press: str, prompt: Callable[[str], str]) -> str:
    return f"{press} a target · {prompt('next')}: next target · {prompt('back')}: back"
