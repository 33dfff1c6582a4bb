from ctypes import byref, c_int, create_string_buffer
from typing import Any

from pyglet.libs.x11 import xlib
from pyglet.window import key

from derelict.ui.input.keys import key_name
from derelict.ui.input.layout import PLACES, LaidKey, symbol_of

from .base import BaseSystem

FIRST_KEYCODE = 8
"""An X keycode is a scan code plus this."""
CORE_KEYBOARD = 0x100
GROUP_SHIFT = 13


class System(BaseSystem):
    """Is mixed into pyglet's X11 window, whose key events then carry the symbol of the key's place."""

    _x_display: Any
    _x_ic: Any

    def read_layout(self) -> dict[str, LaidKey]:
        state = create_string_buffer(32)
        xlib._lib.XkbGetState(self._x_display, CORE_KEYBOARD, state)
        # The state's first byte says which of the player's layouts is in use.
        return {place: self._laid(code + FIRST_KEYCODE, state.raw[0]) for code, place in PLACES.items()}

    def _laid(self, keycode: int, group: int) -> LaidKey:
        event = xlib.XKeyEvent(
            type=xlib.KeyPress, display=self._x_display, keycode=keycode, state=group << GROUP_SHIFT
        )
        text, symbol = create_string_buffer(32), xlib.KeySym()
        xlib.XLookupString(event, None, 0, byref(symbol), None)
        if self._x_ic:
            xlib.Xutf8LookupString(self._x_ic, event, text, len(text) - 1, None, byref(c_int()))
        is_known = symbol.value in key._key_names
        return LaidKey(text.value.decode(), key_name(symbol.value if is_known else key.user_key(keycode)))

    def _event_text_symbol(self, event: Any) -> tuple[str | None, int]:
        text, symbol = super()._event_text_symbol(event)  # type: ignore[misc]
        if place := PLACES.get(event.xkey.keycode - FIRST_KEYCODE):
            return text, symbol_of(place)
        # With Shift, X gives Tab a symbol that pyglet does not know.
        return text, key.TAB if xlib.XLookupKeysym(event.xkey, 0) == key.TAB else symbol
