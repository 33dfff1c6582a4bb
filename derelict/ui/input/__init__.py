"""What players do, apart from the devices that they do it with."""

from typing import Literal, NamedTuple

KEYBOARD = "Keyboard"
"""The device of the keys and the mouse. Pads are "Pad 1", "Pad 2" and so on."""


class Intent(NamedTuple):
    name: str
    device: str = KEYBOARD


class Pointer(NamedTuple):
    """In logical units from the top left corner. A scroll's `dy` is in notches, positive upward."""

    kind: Literal["move", "press", "release", "drag", "scroll"]
    x: float
    y: float
    button: Literal["left", "middle", "right"] | None = None
    dx: float = 0
    dy: float = 0
