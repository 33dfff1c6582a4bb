"""The base of every screen and overlay."""

from derelict.ui.art.palette import VOID
from derelict.ui.input import Intent, Pointer

from .box import Box
from .focus import STEPS, TURNS, Control, after, neighbour
from .host import Host
from .scaling import scale_for
from .widgets import Ui


class Screen:
    """Something that fills the window and takes input. A subclass describes its picture in `compose`."""

    navigable = True
    """If False, the directions and confirm never move or press a focus."""

    def __init__(self, app: Host) -> None:
        self.app = app
        self.ui = Ui(app)
        self._stale = True
        self._pictures = -1
        self._fit()

    def compose(self, ui: Ui) -> None:
        """Describe the whole picture."""

    def update(self, seconds: float) -> None:
        """Let time pass."""

    def on_resize(self) -> None:
        """The size or the scale of `ui` has changed."""

    def on_uncovered(self) -> None:
        """The overlay above it has closed."""

    def on_pointer(self, pointer: Pointer) -> None:
        """The pointer did something where there is no control or panel, or it scrolled."""

    def on_text(self, text: str) -> None:
        """Letters were typed."""

    def on_input(self, device: str, name: str) -> bool:
        """Take a key or button before it is looked up in the bindings. Return True to keep it."""
        return False

    def on_back(self) -> None:
        """The player wants to leave."""

    def on_intent(self, intent: Intent) -> None:
        """Move and press the focus."""
        if intent.name == "back":
            self.on_back()
        elif self.navigable and (control := self.ui.controls.get(self.ui.focus)):
            self._navigate(control, intent.name)

    def discard(self) -> None:
        """Free the pictures of a screen that will not be shown again."""
        self.ui.discard()

    def refresh(self) -> None:
        self._stale = True

    def resized(self) -> None:
        self._fit()
        self.refresh()
        self.on_resize()

    def prepare(self) -> None:
        """Compose again, if anything has changed."""
        ui = self.ui
        if not (self._stale or (ui.incomplete and self._pictures != self.app.textures.version)):
            return
        self._compose()
        focusable = [control.key for control in ui.controls.values() if control.focusable]
        if self.navigable and focusable and ui.focus not in focusable:
            ui.focus = focusable[0]
            self._compose()

    def draw(self) -> None:
        self.prepare()
        self.ui.draw()

    def point(self, pointer: Pointer) -> None:
        """Offer the pointer to the controls, and then to the screen."""
        ui = self.ui
        control = ui.control_at(pointer.x, pointer.y)
        if pointer.kind in ("move", "press"):
            under = [
                one for one in ui.controls.values() if one.focusable and one.box.holds(pointer.x, pointer.y)
            ]
            focus = under[-1].key if under else ui.focus if self.navigable else None
            if focus != ui.focus:
                ui.focus = focus
                self.refresh()
        covered = control or any(box.holds(pointer.x, pointer.y) for box in ui.solid)
        if control and pointer.kind == "press" and pointer.button == "left":
            self._press(control)
        elif not covered or pointer.kind in ("scroll", "drag", "release"):
            self.on_pointer(pointer)
        if pointer.kind in ("press", "scroll"):
            self.refresh()

    def back_button(self, box: Box) -> None:
        self.ui.button("back", box, "Back", self.on_back, prompt="back")

    def _fit(self) -> None:
        self.ui.fit(self.app.pixels, scale_for(self.app.pixels, self.app.settings))

    def _compose(self) -> None:
        self._stale, self._pictures = False, self.app.textures.version
        self.ui.begin()
        self.compose(self.ui)

    def _press(self, control: Control) -> None:
        self.app.sounds.play("click" if control.press else "refuse")
        if control.press:
            control.press()

    def _navigate(self, control: Control, name: str) -> None:
        controls = [one for one in self.ui.controls.values() if one.focusable]
        if name == "confirm":
            self._press(control)
        elif name in ("left", "right") and control.adjust:
            self.app.sounds.play("click")
            control.adjust(STEPS[name][0])
        elif name in STEPS:
            self.ui.focus = (neighbour(controls, control, name) or control).key
        elif name in ("next", "previous"):
            self.ui.focus = after(controls, control, TURNS[name]).key


class Overlay(Screen):
    """A dialog over a dimmed screen."""

    corner = Box(0, 0, 0, 0)

    def on_back(self) -> None:
        self.app.close_overlay()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.kind == "press" and pointer.button == "right":
            self.on_back()

    def dialog(self, title: str, width: float, height: float, beside: float = 0) -> Box:
        """Draw the frame, no larger than the window, and return the room inside it.

        `beside` is the width to leave free at the end of the title's row, which is then `self.corner`.
        """
        ui = self.ui
        ui.fill(ui.box, VOID, 0.8)
        edge, side, head, foot = (4, 14, 52, 12) if ui.is_small else (12, 28, 78, 24)
        frame = ui.box.centred(min(width, ui.width - 2 * edge), min(height, ui.height - 2 * edge))
        ui.panel(frame, edge="#46597A", cut=14)
        room = Box(frame.x + side, frame.y + head, frame.w - 2 * side, frame.h - head - foot)
        y, size = frame.y + head * 0.46, 18 if ui.is_small else 24
        ui.text(title.upper(), room.x, y, size, bold=True, spacing=2, width=room.w - beside)
        ui.fill(Box(room.x, y + size - 2, 56, 3), "#38A8FF")
        self.corner = Box(room.right - beside, y - 17, beside, 36)
        return room
