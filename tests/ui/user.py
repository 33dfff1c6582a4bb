"""Sends a window its own mouse and key events."""

import pytest
from pyglet.event import EventDispatcher

arcade = pytest.importorskip("arcade", reason="no OpenGL is to be had here", exc_type=ImportError)


def read_the_question(app):
    """Lets the moment pass in which a press would be too hasty to count, or blind."""
    if hasattr(app.top, "loading"):
        app.top.loading.is_up = False
    for one in app.top.controls.all if hasattr(app.top, "presenter") else ():
        one.presenter.sync()
        one.presenter.guard.update(1)


class SimulatedUser:
    is_hasty = False

    def __init__(self, app):
        self.app = app

    def send(self, event, *args):
        if event in ("on_key_press", "on_mouse_press") and not self.is_hasty:
            read_the_question(self.app)
        # A window's own dispatch_event only queues, outside its event loop.
        EventDispatcher.dispatch_event(self.app, event, *args)

    def tick(self, seconds=1 / 60, frames=1, draw=False):
        for _ in range(frames):
            self.send("on_update", seconds)
            if draw:
                self.send("on_draw")

    def key(self, *names, shift=False):
        """By pyglet's names: "ENTER", "SPACE", "A", "1"."""
        for name in names:
            symbol = getattr(arcade.key, f"KEY_{name}" if name.isdigit() else name)
            self.send("on_key_press", symbol, arcade.key.MOD_SHIFT if shift else 0)
            self.send("on_key_release", symbol, 0)

    def type(self, text):
        for letter in text:
            self.send("on_text", letter)

    def at(self, x, y):
        """A logical point, in the window's own coordinates."""
        left, bottom, width, height = self.app.safe_area
        share = width / self.app.top.ui.width
        return round(left + x * share), round(bottom + height - y * share)

    def move(self, x, y):
        self.send("on_mouse_motion", *self.at(x, y), 0, 0)

    def click(self, x, y, button=arcade.MOUSE_BUTTON_LEFT):
        point = self.at(x, y)
        self.move(x, y)
        self.send("on_mouse_press", *point, button, 0)
        self.send("on_mouse_release", *point, button, 0)

    def scroll(self, x, y, notches):
        self.send("on_mouse_scroll", *self.at(x, y), 0, notches)

    def click_on(self, control):
        """The control with this key."""
        self.app.top.prepare()
        box = self.app.top.ui.controls[control].box
        self.click(box.cx, box.cy)

    def read(self):
        """All the text on the screen or overlay that is on top."""
        self.app.top.prepare()
        return " ".join(written.text for written in self.app.top.ui.written)

    def steer_to(self, control, press=None):
        """Move the focus there with directions alone: the arrow keys, or a pad's `press`."""
        from derelict.ui.kit.focus import STEPS, neighbour

        self.app.top.prepare()
        ui = self.app.top.ui
        routes, queue = {ui.focus: []}, [ui.focus]
        for here in queue:
            for way in ("up", "down") if ui.controls[here].adjust else STEPS:
                there = neighbour(ui.controls.values(), ui.controls[here], way)
                if there and there.key not in routes:
                    routes[there.key] = [*routes[here], way]
                    queue.append(there.key)
        for way in routes[control]:
            press(way.title()) if press else self.key(way.upper())
        assert ui.focus == control
