"""The base of the window. It shows a screen and its overlays, and hands them the players' input."""

import codecs
from typing import Literal

import arcade
import pyglet
from PIL.Image import Image
from pyglet.math import Mat4
from pyglet.window import key, mouse

from .art import palette
from .input import KEYBOARD, Intent, Pointer, is_pad
from .input.bindings import Bindings
from .input.drops import FileDrops
from .input.keys import MODIFIERS, SHORTCUT, key_name
from .input.layout import KeyLayout
from .input.router import Router
from .input.wheel import Wheel
from .kit import Box, Screen, Textures
from .kit.icon import window_icons
from .kit.lettering import load_fonts
from .kit.scaling import LEAST_WINDOW, first_size, margin
from .settings import Settings
from .systems import System

LONGEST_FRAME = 0.25
BUTTONS: dict[int, Literal["left", "middle", "right"]] = {
    mouse.LEFT: "left",
    mouse.MIDDLE: "middle",
    mouse.RIGHT: "right",
}


class ScreenWindow(FileDrops, System, arcade.Window):
    """A window that draws a stack of screens, and sends all input to the one on top."""

    def __init__(self, settings: Settings, size: tuple[int, int] | None) -> None:
        """With no size, it takes one that suits the screen."""
        self.layers: list[Screen] = []
        """The screen comes first, and then its overlays."""
        self.settings = settings
        self.bindings = Bindings(settings)
        self.router = Router(self.bindings, self.deliver)
        self.device = KEYBOARD
        """Prompts are shown for this device, which was the last one used."""
        self._listening: Screen | None = None
        """While a key is down, this is the screen that it was pressed on."""
        self._has_focus_left = False
        """Pads are heard by every program, so they are ignored while another has the focus."""
        self._wheel = Wheel()
        self._typed = codecs.getincrementaldecoder("utf-16-le")("ignore")
        """Joins the two halves in which Windows sends an emoji."""
        pyglet.options["dpi_scaling"] = self.dpi_scaling
        if size is None:
            screen = pyglet.display.get_display().get_default_screen()
            size = first_size((screen.width, screen.height), self.scale_of(screen))
        super().__init__(*size, "Derelict", resizable=True, antialiasing=False, vsync=True)
        self.textures = Textures(self.ctx)
        self.set_minimum_size(*LEAST_WINDOW)
        self.set_icon(*window_icons())
        self.join_desktop()
        self.background_color = palette.rgb(palette.VOID)
        self.ctx.blend_func = self.ctx.BLEND_DEFAULT
        load_fonts()
        self._follow_layout()

    def get_pixel_ratio(self) -> float:
        """Give the pixels to one of the window's own units. Pyglet's gives the desktop's scale instead."""
        return self.get_framebuffer_size()[0] / self.width if self.width else 1

    @property
    def pixels(self) -> tuple[int, int]:
        """The size of the safe area. On a dense display, this is more than in the window's own units."""
        *_, width, height = self.safe_area
        density = self.get_pixel_ratio()
        return max(64, int(width * density)), max(64, int(height * density))

    @property
    def safe_area(self) -> tuple[int, int, int, int]:
        """The left, bottom, width and height of the part of the window that is drawn in."""
        left, bottom = (round(side * margin(self.settings)) for side in self.size)
        return left, bottom, self.width - 2 * left, self.height - 2 * bottom

    @property
    def top(self) -> Screen:
        return self.layers[-1]

    def show(self, screen: Screen) -> None:
        for old in self.layers:
            old.discard()
        self.layers = [screen]
        self.router.release_all()

    def open(self, overlay: Screen) -> None:
        self.layers.append(overlay)
        self.router.release_all()

    def close_overlay(self) -> None:
        if len(self.layers) > 1:
            self.layers.pop().discard()
            self.top.on_uncovered()
        self.refresh()

    def refresh(self) -> None:
        for screen in self.layers:
            screen.refresh()

    def rescale(self) -> None:
        # The window is given its first size before it has anything to show.
        if self.layers:
            self.textures.abandon()
        for screen in self.layers:
            screen.resized()

    def prompt(self, intent: str, device: str | None = None) -> str:
        """Give the label of an intent's key or button, or nothing if it has none."""
        return next(iter(self.bindings.labels(intent, device or self.device)), "")

    def use_pixels(self) -> None:
        width, height = self.pixels
        self.projection = Mat4.orthogonal_projection(0, width, 0, height, -100, 100)

    def clip(self, part: Box) -> None:
        """Draw only in a part of the safe area, given in shares of it from the top left."""
        left, bottom, width, height = self.safe_area
        x, y = round(part.x * width), round((1 - part.bottom) * height)
        across, up = round(part.right * width) - x, round((1 - part.y) * height) - y
        self.ctx.scissor = None if (across, up) == (width, height) else (left + x, bottom + y, across, up)

    def settle(self) -> None:
        """Wait until every picture that the screens want has been painted."""
        while True:
            self.textures.wait()
            self.layers[0].update(0)
            self.on_draw()
            if not self.textures.busy:
                return

    def picture(self) -> Image:
        self.switch_to()
        self.settle()
        return arcade.get_image(0, 0, *self.size).convert("RGB")

    def press(self, device: str, name: str, chord: str = "") -> None:
        """A key or a pad's button went down."""
        if self._has_focus_left and is_pad(device):
            return
        self.prompt_for(device)
        screen = self.top
        screen.prepare()
        if screen.on_input(device, chord + name):
            screen.refresh()
        else:
            self.router.press(device, name, chord)

    def release(self, device: str, name: str) -> None:
        self.router.release(device, name)

    def deliver(self, intent: Intent) -> None:
        screen = self.top
        screen.prepare()
        screen.on_intent(intent)
        screen.refresh()

    def on_update(self, delta_time: float) -> None:
        seconds = min(delta_time, LONGEST_FRAME)
        # The switch can replace the system's window, which would lose the release of a key that is down.
        if self.fullscreen != self.settings.full_screen and not (self._listening or self.headless):
            self.set_fullscreen(self.settings.full_screen, self.screen_to_fill())
            self.set_icon(*window_icons())
            self._has_focus_left = False
            self.rescale()
        self.textures.collect()
        self.router.update(seconds)
        self.top.update(seconds)

    def on_draw(self) -> None:
        self.clear(viewport=(0, 0, self.width, self.height))
        self.default_camera.use()
        self.ctx.viewport = self.safe_area
        self.ctx.enable(self.ctx.BLEND)
        self.use_pixels()
        for screen in self.layers:
            screen.draw()

    def on_resize(self, width: int, height: int) -> None:
        self.rescale()

    def on_scale(self, scale: float, dpi: int) -> None:
        self.rescale()

    def on_activate(self) -> None:
        self._has_focus_left = False
        self._follow_layout()

    def on_deactivate(self) -> None:
        self._has_focus_left, self._listening = True, None
        self.router.release_all()

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        # On macOS, a key that pyglet does not know has no symbol.
        if symbol is None or symbol in MODIFIERS:
            return
        # The letter of a key that opens a text entry must not be typed into it.
        self._listening = self.top
        name = key_name(self.by_place(symbol))
        if not modifiers & SHORTCUT:
            self.press(KEYBOARD, name, "Shift+" if modifiers & key.MOD_SHIFT else "")
        elif name == "Enter" and modifiers & SHORTCUT == key.MOD_ALT:
            self.deliver(Intent("full_screen"))

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        # macOS keeps back the release of any key that is let go while Cmd is down.
        if symbol not in MODIFIERS or symbol in (key.LCOMMAND, key.RCOMMAND):
            self._listening = None
        if symbol is not None:
            self.release(KEYBOARD, key_name(self.by_place(symbol)))
        self._follow_layout()

    def on_text(self, text: str) -> None:
        text = self._typed.decode(text.encode("utf-16-le", "surrogatepass"))
        if text and self._listening in (None, self.top):
            self.top.on_text(text)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self._point(Pointer("move", x, y, None, dx, dy))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        self.prompt_for(KEYBOARD)
        self._point(Pointer("press", x, y, BUTTONS.get(button)))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        self._point(Pointer("release", x, y, BUTTONS.get(button)))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        held = next((name for button, name in BUTTONS.items() if buttons & button), None)
        self._point(Pointer("drag", x, y, held, dx, dy))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if notches := self._wheel.notches(scroll_y * self.wheel_up):
            self._point(Pointer("scroll", x, y, dy=notches))

    def close(self) -> None:
        self.textures.abandon()
        super().close()

    def _follow_layout(self) -> None:
        """Read the keyboard's layout again, since pyglet does not say when it is switched."""
        keys = self.read_layout()
        if keys != self.bindings.layout.keys or not self.settings.keys_by_place:
            self.bindings.use_layout(KeyLayout(keys))
            self.refresh()

    def prompt_for(self, device: str) -> None:
        """Have the prompts name a device's keys or buttons."""
        if device != self.device:
            self.device = device
            self.refresh()

    def _point(self, raw: Pointer) -> None:
        screen = self.top
        screen.prepare()
        left, bottom, width, _ = self.safe_area
        units = screen.ui.width / max(1, width)
        pointer = raw._replace(x=(raw.x - left) * units, y=screen.ui.height - (raw.y - bottom) * units)
        if raw.kind != "scroll":
            pointer = pointer._replace(dx=raw.dx * units, dy=-raw.dy * units)
        screen.point(pointer)
