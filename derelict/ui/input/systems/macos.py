from ctypes import CDLL, byref, c_uint8, c_uint32, c_ulong, c_void_p, create_string_buffer

from pyglet.libs.darwin import quartzkey
from pyglet.libs.darwin.cocoapy import cf

from derelict.ui.input.keys import key_name
from derelict.ui.input.layout import LaidKey, symbol_of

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


class Keys:
    """Is mixed into pyglet's macOS window."""

    def read_layout(self) -> dict[str, LaidKey]:
        source = c_void_p(carbon.TISCopyCurrentKeyboardLayoutInputSource())
        if not source:
            return {}
        wanted = c_void_p.in_dll(carbon, "kTISPropertyUnicodeKeyLayoutData")
        data = carbon.TISGetInputSourceProperty(source, wanted)
        keys = {place: _laid(data, code) for code, place in PLACES.items()} if data else {}
        cf.CFRelease(source)
        return keys

    def by_place(self, symbol: int) -> int:
        return symbol


def _laid(data: int, code: int) -> LaidKey:
    text, length, dead = create_string_buffer(8), c_ulong(), c_uint32()
    press = cf.CFDataGetBytePtr(data), code, DISPLAY, 0, carbon.LMGetKbdType(), NO_DEAD_KEYS
    carbon.UCKeyTranslate(*press, byref(dead), c_ulong(4), byref(length), text)
    character = text.raw[: 2 * length.value].decode("utf-16-le")
    return LaidKey(character, key_name(quartzkey.charmap.get(character.upper(), 0)))
