"""Gamepads, as named devices with named buttons."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, count
from typing import TYPE_CHECKING, Protocol

from pyglet.math import Vec2

from .pad_mappings import add_own_mappings, drop_other_systems_mappings, tell_of_unmapped

if TYPE_CHECKING:
    from pyglet.input import Controller, ControllerManager

BUTTONS = {
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "lefttrigger": "LT",
    "righttrigger": "RT",
    "leftstick": "LS",
    "rightstick": "RS",
    "start": "Start",
    "back": "Back",
    **{letter: letter.upper() for letter in "abxy"},
}
DIRECTIONS = {"Up": Vec2(0, 1), "Down": Vec2(0, -1), "Left": Vec2(-1, 0), "Right": Vec2(1, 0)}
RUMBLE_STRENGTH, RUMBLE_SECONDS = 0.6, 0.25
PUSHED, LET_GO = 0.6, 0.4
"""They differ, so that a stick that trembles at the edge does not press again and again."""


class PadListener(Protocol):
    """Whatever is told of gamepads' buttons, and of their coming and going."""

    def press(self, device: str, name: str, chord: str = "") -> None: ...
    def release(self, device: str, name: str) -> None: ...
    def on_pad_connected(self, device: str) -> None: ...
    def on_pad_disconnected(self, device: str) -> None: ...
    def on_pad_trouble(self, warning: str) -> None: ...


class Pad:
    """Turns one gamepad's buttons, triggers and sticks into named presses and releases."""

    def __init__(self, name: str, listener: PadListener) -> None:
        self.name = name
        self._listener = listener
        self._down: dict[str, str] = {}
        """This holds the name that each part of the pad is pressing."""

    def on_button_press(self, controller: "Controller", button: str) -> None:
        self._set(button + " button", BUTTONS.get(button))

    def on_button_release(self, controller: "Controller", button: str) -> None:
        self._set(button + " button", None)

    def on_trigger_motion(self, controller: "Controller", trigger: str, value: float) -> None:
        threshold = LET_GO if trigger in self._down else PUSHED
        self._set(trigger, BUTTONS[trigger] if value > threshold else None)

    def on_dpad_motion(self, controller: "Controller", vector: Vec2) -> None:
        self._tilt("dpad", vector, "")

    def on_stick_motion(self, controller: "Controller", stick: str, vector: Vec2) -> None:
        self._tilt(stick, vector, "RS " if stick == "rightstick" else "")

    def release_all(self) -> None:
        for part in list(self._down):
            self._set(part, None)

    def _tilt(self, part: str, vector: Vec2, prefix: str) -> None:
        held = self._down.get(part, "").removeprefix(prefix)
        if not held or vector.dot(DIRECTIONS[held]) < LET_GO:
            best = max(DIRECTIONS, key=lambda name: vector.dot(DIRECTIONS[name]))
            self._set(part, prefix + best if vector.dot(DIRECTIONS[best]) > PUSHED else None)

    def _set(self, part: str, name: str | None) -> None:
        if name == self._down.get(part):
            return
        if old := self._down.pop(part, None):
            self._listener.release(self.name, old)
        if name:
            self._down[part] = name
            if name != "LT":
                self._listener.press(self.name, name, "LT+" if "LT" in self._down.values() else "")


class Pads:
    """The connected gamepads. One that returns gets its number back, and so its seat."""

    def __init__(self, listener: PadListener) -> None:
        self._listener = listener
        self._pads: dict[Controller, Pad] = {}
        self._gone: dict[str, Controller] = {}
        self._manager: ControllerManager | None = None

    @property
    def names(self) -> list[str]:
        return sorted(pad.name for pad in self._pads.values())

    def watch(self) -> None:
        """Take the pads that are plugged in, now and later."""
        from pyglet.input import ControllerManager

        drop_other_systems_mappings()
        if warning := add_own_mappings():
            self._listener.on_pad_trouble(warning)
        tell_of_unmapped(self._listener.on_pad_trouble)
        controllers: Iterable[Controller] = ()
        # A system with no input devices at all has none to watch.
        with suppress(OSError):
            self._manager = ControllerManager()
            self._manager.push_handlers(self)
            controllers = self._manager.get_controllers()
        for controller in controllers:
            self.on_connect(controller)

    def on_connect(self, controller: "Controller") -> None:
        from pyglet.input import DeviceException

        if controller in self._pads:
            return
        try:
            controller.open()
        except (DeviceException, OSError):
            # It may be half open, as when only its motors could not be set up.
            _close(controller)
            self._listener.on_pad_trouble(
                f"“{controller.device.name}” could not be opened. Plug it in again."
            )
            return
        name = self._name_for(controller)
        self._gone.pop(name, None)
        self._pads[controller] = Pad(name, self._listener)
        controller.push_handlers(self._pads[controller])
        self._listener.on_pad_connected(name)

    def on_disconnect(self, controller: "Controller") -> None:
        if pad := self._pads.pop(controller, None):
            self._gone[pad.name] = controller
            pad.release_all()
            controller.remove_handlers(pad)
            _close(controller)
            self._listener.on_pad_disconnected(pad.name)

    def rumble(self, device: str, seconds: float = RUMBLE_SECONDS) -> None:
        for controller in (one for one, pad in self._pads.items() if pad.name == device):
            # Under Linux, a pad can be gone before pyglet says so.
            with suppress(OSError):
                controller.rumble_play_strong(RUMBLE_STRENGTH, seconds)

    def _name_for(self, controller: "Controller") -> str:
        """Some systems hand back the same controller, and others a new one of the same make."""
        gone = sorted(self._gone.items())
        same = [name for name, old in gone if old is controller]
        alike = [name for name, old in gone if old.guid == controller.guid]
        free = (name for number in count(1) if (name := f"Pad {number}") not in self.names)
        return next(chain(same, alike, free))


def _close(controller: "Controller") -> None:
    with suppress(OSError):
        controller.close()
