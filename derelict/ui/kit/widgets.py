from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from derelict.ui import art
from derelict.ui.art.palette import BORDER, CONNECTION, OUTLINE, PANEL, SECONDARY, TEXT, Colour, mix

from .box import Box
from .canvas import Align, Canvas
from .focus import Control, after
from .host import Host

Value = TypeVar("Value")
Key = TypeVar("Key", bound=Hashable)
Press = Callable[[], object]
RAISED = "#151F2E"
LIT = "#0F3A68"
LIT_EDGE = "#BFE2FF"
FAINT = "#8A9CB1"


class Ui(Canvas):
    """A canvas that also draws controls. A control's `key` names it from one composition to the next."""

    def __init__(self, app: Host) -> None:
        super().__init__(app.textures)
        self.app = app
        self.controls: dict[Hashable, Control] = {}
        self.focus: Hashable = None
        self._pages: dict[Hashable, int] = {}

    def begin(self) -> None:
        super().begin()
        self.controls = {}

    @property
    def hint(self) -> str:
        """Give the explanation of the control in focus, once that has been composed."""
        return self.controls[self.focus].hint if self.focus in self.controls else ""

    def control_at(self, x: float, y: float) -> Control | None:
        return next((one for one in reversed(self.controls.values()) if one.box.holds(x, y)), None)

    def control(
        self,
        key: Hashable,
        box: Box,
        press: Press | None,
        *,
        adjust: Callable[[int], object] | None = None,
        hint: str = "",
        focusable: bool = True,
    ) -> bool:
        """Make an area pressable, without drawing it. Returns whether it has the focus or the pointer."""
        self.controls[key] = Control(key, box, press, adjust, hint, focusable)
        return key == self.focus

    def paged(
        self, name: Hashable, box: Box, keys: Sequence[Key], height: float, gap: float = 4, columns: int = 1
    ) -> dict[Key, Box]:
        """Place controls in columns, by their keys. If only some fit, the last place turns the page."""
        rows = min(max(2, int((box.h + gap) // (height + gap))), -(-len(keys) // columns))
        places = [one.row(row, height, gap) for one in box.columns(columns, 2 * gap) for row in range(rows)]
        if len(keys) > len(places):
            size = len(places) - 1
            count = -(-len(keys) // size)
            shown = [place for place, key in enumerate(keys) if key == self.focus]
            page = self._pages[name] = shown[0] // size if shown else self._pages.get(name, 0) % count
            labels = {number: f"Page {number + 1} of {count}" for number in range(count)}
            turn = partial(self._pages.__setitem__, name)
            self.chooser(name, places[-1], "", labels, page, turn, hint="There is more on another page.")
            keys = keys[page * size : (page + 1) * size]
        return dict(zip(keys, places, strict=False))

    def slab(self, box: Box, lit: bool, accent: Colour | None = None) -> None:
        """Draw the background of a control."""
        if accent:
            self.panel(box, mix(PANEL, accent, 0.36 if lit else 0.14), TEXT if lit else accent)
        else:
            self.panel(box, LIT if lit else RAISED, LIT_EDGE if lit else BORDER)

    def heading(self, text: str, x: float, y: float, width: float, colour: Colour = SECONDARY) -> None:
        """Draw a heading in small capitals, and a rule to fill the width."""
        used = self.text(text.upper(), x, y, 14, colour, bold=True, spacing=1, width=width) + 10
        if used < width:
            self.fill(Box(x + used, y, width - used, 1), BORDER)

    def prompt(self, intent: str, x: float, y: float, align: Align = "left", hot: bool = False) -> float:
        """Draw an intent's key or button on the device in use, and return its width."""
        label = self.app.prompt(intent)
        return self.image(art.key_cap, label, self.px(22), hot, at=(x, y), align=align) if label else 0

    def button(
        self,
        key: Hashable,
        box: Box,
        label: str,
        press: Press | None,
        *,
        icon: str = "",
        prompt: str = "",
        accent: Colour | None = None,
        hint: str = "",
        size: float = 17,
    ) -> None:
        """Draw a button, which is disabled if it has no `press`. `prompt` is an intent whose key to show."""
        lit = self.control(key, box, press, hint=hint)
        self.slab(box, lit, accent if press else None)
        colour = TEXT if lit or not accent else accent
        if press is None:
            colour = SECONDARY if lit else FAINT
        left, right = box.x + 14, box.right - 12
        if icon:
            self.icon(icon, left + 11 if label else box.cx, box.cy, 22, colour)
            left += 34
        if prompt:
            right -= self.prompt(prompt, right, box.cy, "right") + 6
        if icon or prompt:
            self.text(label, left, box.cy, size, colour, bold=True, width=max(0, right - left))
        else:
            self.text(label, box.cx, box.cy, size, colour, bold=True, align="centre", width=box.w - 12)

    def tab(self, key: Hashable, box: Box, label: str, chosen: bool, press: Press, *, hint: str = "") -> None:
        lit = self.control(key, box, press, hint=hint)
        self.slab(box, lit, CONNECTION if chosen else None)
        if chosen:
            self.fill(Box(box.x, box.bottom - 3, box.w - 7, 3), CONNECTION)
        colour = TEXT if lit or chosen else SECONDARY
        self.text(label, box.cx, box.cy, 16, colour, bold=True, align="centre", width=box.w - 12)

    def chooser(
        self,
        key: Hashable,
        box: Box,
        label: str,
        choices: Mapping[Value, str],
        value: Value,
        choose: Callable[[Value], object],
        *,
        hint: str = "",
        share: float = 0.58,
    ) -> None:
        """Draw a control that steps through named values. The value takes `share` of the width."""

        def step(by: int) -> None:
            choose(after(list(choices), value, by))

        lit = self.control(key, box, partial(step, 1), adjust=step, hint=hint)
        self.slab(box, lit)
        field = Box(box.right - box.w * share, box.y, box.w * share, box.h) if label else box
        if label:
            self.text(label, box.x + 14, box.cy, 16, TEXT if lit else SECONDARY, width=field.x - box.x - 14)
        name = choices.get(value, str(value))
        self.text(name, field.cx, box.cy, 16, bold=True, align="centre", width=field.w - 52)
        for by, icon, x in ((-1, "chevron_left", field.x), (1, "chevron_right", field.right - 30)):
            self.control((key, by), Box(x, box.y, 30, box.h), partial(step, by), focusable=False)
            self.icon(icon, x + 15, box.cy, 22, TEXT if lit else FAINT)

    def switch(
        self,
        key: Hashable,
        box: Box,
        label: str,
        on: bool,
        choose: Callable[[bool], object],
        *,
        hint: str = "",
    ) -> None:
        lit = self.control(key, box, lambda: choose(not on), hint=hint)
        self.slab(box, lit)
        self.text(label, box.x + 14, box.cy, 16, TEXT if lit or on else SECONDARY, width=box.w - 76)
        tag = Box(box.right - 56, box.cy - 11, 46, 22)
        self.panel(tag, CONNECTION if on else OUTLINE, CONNECTION if on else BORDER, cut=4)
        word, colour = ("ON", OUTLINE) if on else ("OFF", SECONDARY)
        self.text(word, tag.cx, tag.cy, 14, colour, bold=True, align="centre")

    def entry(
        self,
        key: Hashable,
        box: Box,
        label: str,
        value: str,
        edit: Press | None,
        *,
        icon: str = "menu_down",
        hint: str = "",
    ) -> None:
        """Draw a value as a control. `edit` opens whatever changes it, such as a `TextEntry`."""
        lit = self.control(key, box, edit, hint=hint)
        self.slab(box, lit)
        used = self.text(label, box.x + 14, box.cy, 16, TEXT if lit else SECONDARY, width=box.w / 2)
        colour = TEXT if edit else SECONDARY
        if label:
            self.text(
                value, box.right - 34, box.cy, 16, colour, bold=True, align="right", width=box.w - used - 58
            )
        else:
            self.text(value, box.x + 9, box.cy, 15, colour, bold=True, width=box.w - (34 if edit else 18))
        if edit:
            self.icon(icon, box.right - (18 if label else 14), box.cy, 18, TEXT if lit else FAINT)
