"""The names of keys."""

from pyglet.window import key

NAMES = {
    key.ENTER: "Enter",
    key.NUM_ENTER: "Enter",
    key.ESCAPE: "Esc",
    key.PAGEUP: "PgUp",
    key.PAGEDOWN: "PgDn",
    key.NUM_ADD: "+",
    key.NUM_SUBTRACT: "-",
    **{key.NUM_0 + digit: str(digit) for digit in range(10)},
    **{symbol: chr(symbol).upper() for symbol in range(key.EXCLAMATION, key.ASCIITILDE + 1)},
}
MODIFIERS = (
    *(key.LSHIFT, key.RSHIFT, key.LCTRL, key.RCTRL, key.LALT, key.RALT, key.LOPTION, key.ROPTION),
    *(key.LCOMMAND, key.RCOMMAND, key.LWINDOWS, key.RWINDOWS, key.LMETA, key.RMETA, key.CAPSLOCK),
    key.FUNCTION,
)

SHORTCUT = key.MOD_CTRL | key.MOD_ALT | key.MOD_COMMAND | key.MOD_WINDOWS
"""A key that is pressed with one of these is meant for the system."""


def key_name(symbol: int) -> str:
    return NAMES.get(symbol) or key.symbol_string(symbol).replace("_", " ").title()
