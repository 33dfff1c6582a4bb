"""Simulated gamepads: real pyglet controllers, on a device that a test drives."""

import sys

import pytest

pytest.importorskip("arcade", reason="no OpenGL is to be had here", exc_type=ImportError)
if sys.platform == "linux":
    # Pyglet's input needs this, and with no display nothing else imports it.
    pytest.importorskip("pyglet.window.xlib", exc_type=ImportError)

from pyglet.input.base import AbsoluteAxis, Button, Controller, Device
from pyglet.input.controller import add_mappings_from_string, get_mapping

from tests.ui.user import read_the_question

GUID = "0000de7e11c700000000000000000000"
BUTTONS = {
    **{letter.upper(): letter for letter in "abxy"},
    "LB": "leftshoulder",
    "RB": "rightshoulder",
    "LS": "leftstick",
    "RS": "rightstick",
    "Start": "start",
    "Back": "back",
    "Up": "dpup",
    "Down": "dpdown",
    "Left": "dpleft",
    "Right": "dpright",
}
TRIGGERS = {"LT": "lefttrigger", "RT": "righttrigger"}
AXES = ("leftx", "lefty", "rightx", "righty", *TRIGGERS.values())
STICK = {"RS Up": (0, 1), "RS Down": (0, -1), "RS Left": (-1, 0), "RS Right": (1, 0)}
add_mappings_from_string(
    ",".join(
        [GUID, "Simulated pad"]
        + [f"{name}:b{number}" for number, name in enumerate(BUTTONS.values())]
        + [f"{name}:a{number}" for number, name in enumerate(AXES)]
    )
)


class SimulatedPad(Device):
    is_hasty = False

    def __init__(self, app):
        super().__init__(None, "Simulated pad")
        self.app = app
        self.buttons = {name: Button(name) for name in BUTTONS}
        self.axes = {name: AbsoluteAxis(name, 0 if "trigger" in name else -1, 1) for name in AXES}
        self.controller = Controller(self, get_mapping(GUID))
        self.plug()

    def get_controls(self):
        return [*self.buttons.values(), *self.axes.values()]

    def plug(self):
        self.app.pads.on_connect(self.controller)

    def pull(self):
        self.app.pads.on_disconnect(self.controller)

    def lean(self, x, y, stick="left"):
        """Up is positive."""
        self.axes[f"{stick}x"].value = x
        self.axes[f"{stick}y"].value = -y

    def hold(self, name, down=True):
        if name in STICK:
            self.lean(*(STICK[name] if down else (0, 0)), "right")
        else:
            (self.axes[TRIGGERS[name]] if name in TRIGGERS else self.buttons[name]).value = int(down)

    def press(self, *names):
        """By the names that prompts show: "A", "Up", "LT+B"."""
        for name in names:
            if not self.is_hasty:
                read_the_question(self.app)
            for part in name.split("+"):
                self.hold(part)
            for part in reversed(name.split("+")):
                self.hold(part, False)
