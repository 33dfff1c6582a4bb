"""What players do, apart from the devices that they do it with."""

from typing import Literal, NamedTuple

KEYBOARD = "Keyboard"
"""The keys, and the mouse too unless that has a seat of its own. Pads are "Pad 1", "Pad 2" and so on."""
MOUSE = "Mouse"


def is_pad(device: str) -> bool:
    return device not in (KEYBOARD, MOUSE)


class Intent(NamedTuple):
    """What a key or button means, such as "confirm", and the device that it came from."""

    name: str
    device: str = KEYBOARD


class Pointer(NamedTuple):
    """A mouse event, in logical units from the top left. A scroll's `dy` is whole notches upward."""

    kind: Literal["move", "press", "release", "drag", "scroll"]
    x: float
    y: float
    button: Literal["left", "middle", "right"] | None = None
    dx: float = 0
    dy: float = 0
