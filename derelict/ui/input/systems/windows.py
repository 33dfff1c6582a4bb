from ctypes import create_string_buffer, create_unicode_buffer

from pyglet.libs.win32 import _user32, constants, winkey
from pyglet.window import key

from derelict.ui.input.keys import key_name
from derelict.ui.input.layout import PLACES, LaidKey, symbol_of

KEEP_DEAD_KEY = 4
"""With this flag, asking about a key does not disturb an accent that is being typed."""


class Keys:
    """Is mixed into pyglet's Windows window, whose symbols come from the layout's virtual keys."""

    def read_layout(self) -> dict[str, LaidKey]:
        return {place: LaidKey(_character(code), key_name(_symbol(code))) for code, place in PLACES.items()}

    def by_place(self, symbol: int) -> int:
        return next((symbol_of(place) for code, place in PLACES.items() if _symbol(code) == symbol), symbol)


def _virtual_key(code: int) -> int:
    return int(_user32.MapVirtualKeyW(code, constants.MAPVK_VSC_TO_VK))


def _symbol(code: int) -> int:
    """Work out a key's symbol just as pyglet does."""
    if not (virtual := _virtual_key(code)):
        return 0
    character = _user32.MapVirtualKeyW(virtual, constants.MAPVK_VK_TO_CHAR)
    return winkey.keymap.get(virtual) or winkey.chmap.get(character) or key.user_key(virtual)


def _character(code: int) -> str:
    text = create_unicode_buffer(8)
    count = _user32.ToUnicode(_virtual_key(code), code, create_string_buffer(256), text, 8, KEEP_DEAD_KEY)
    return text.value[: abs(count)]
