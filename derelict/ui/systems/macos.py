from ctypes import CDLL, byref, c_uint8, c_uint32, c_ulong, c_void_p, create_string_buffer
from typing import Any

import pyglet
from pyglet.input.macos.darwin_hid import PygletDevice
from pyglet.libs.darwin import quartzkey
from pyglet.libs.darwin.cocoapy import appkit, cf
from pyglet.libs.darwin.cocoapy.runtime import ObjCClass, ObjCSubclass, get_selector

from derelict.ui.input.keys import key_name
from derelict.ui.input.layout import LaidKey, symbol_of

from .base import BaseSystem

IN_ORDER = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `"
PLACES = {code: place for code, place in enumerate(IN_ORDER) if place != " "}
"""A Mac has key codes of its own."""
DISPLAY, NO_DEAD_KEYS = 3, 1

carbon = CDLL("/System/Library/Frameworks/Carbon.framework/Carbon")
carbon.TISCopyCurrentKeyboardLayoutInputSource.restype = c_void_p
carbon.TISGetInputSourceProperty.restype = c_void_p
carbon.LMGetKbdType.restype = c_uint8
# Pyglet looks a key's code up here, before it falls back on the key's character.
quartzkey.keymap.update({code: symbol_of(place) for code, place in PLACES.items()})

QuitObserver = ObjCSubclass("NSObject", "DerelictQuitObserver")


@QuitObserver.method("v@")  # type: ignore[untyped-decorator]
def willTerminate_(observer: Any, notification: Any) -> None:
    """Cmd+Q, logging out and signals all come here, and then end the program with no return to Python."""
    for window in list(pyglet.app.windows):
        window.on_shutdown()


def _pad_value_changed(pad: Any, device: Any, value: Any) -> None:
    """Pyglet's own raises at each report of a part that it left out, such as a pad's motion sensor."""
    if control := pad._controls.get(value.element.cookie):
        control.value = value.intvalue


PygletDevice.device_value_changed = _pad_value_changed  # type: ignore[method-assign]


class System(BaseSystem):
    """Is mixed into pyglet's macOS window."""

    dpi_scaling = "stretch"
    """A Mac's scale is a whole number, and in pixels pyglet would double the window after full screen."""
    wheel_up = -1

    def read_layout(self) -> dict[str, LaidKey]:
        source = c_void_p(carbon.TISCopyCurrentKeyboardLayoutInputSource())
        if not source:
            return {}
        wanted = c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
        data = carbon.TISGetInputSourceProperty(source, wanted)
        keys = {place: _laid(data, code) for code, place in PLACES.items()} if data else {}
        cf.CFRelease(source)
        return keys

    def scale_of(self, screen: Any) -> float:
        return 1

    def join_desktop(self) -> None:
        self._observer = ObjCClass("DerelictQuitObserver").alloc().init()
        ending = c_void_p.in_dll(appkit, "NSApplicationWillTerminateNotification")
        centre = ObjCClass("NSNotificationCenter").defaultCenter()
        centre.addObserver_selector_name_object_(self._observer, get_selector("willTerminate:"), ending, None)


def _laid(data: int, code: int) -> LaidKey:
    text, length, dead = create_string_buffer(8), c_ulong(), c_uint32()
    press = cf.CFDataGetBytePtr(data), code, DISPLAY, 0, carbon.LMGetKbdType(), NO_DEAD_KEYS
    carbon.UCKeyTranslate(*press, byref(dead), c_ulong(4), byref(length), text)
    character = text.raw[: 2 * length.value].decode("utf-16-le")
    return LaidKey(character, key_name(quartzkey.charmap.get(character.upper(), 0)))
