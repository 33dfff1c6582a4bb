from collections.abc import Sequence
from ctypes import create_string_buffer, create_unicode_buffer
from typing import Any

from pyglet import clock, media
from pyglet.libs.win32 import _shell32, _user32, constants, winkey
from pyglet.window import key

from derelict.ui.input.keys import key_name
from derelict.ui.input.layout import PLACES, LaidKey, symbol_of

from .base import BaseSystem

KEEP_DEAD_KEY = 4
"""With this flag, asking about a key does not disturb an accent that is being typed."""


class System(BaseSystem):
    """Is mixed into pyglet's Windows window, whose symbols come from the layout's virtual keys."""

    def read_layout(self) -> dict[str, LaidKey]:
        return {place: LaidKey(_character(code), key_name(_symbol(code))) for code, place in PLACES.items()}

    def by_place(self, symbol: int) -> int:
        return next((symbol_of(place) for code, place in PLACES.items() if _symbol(code) == symbol), symbol)

    def screen_to_fill(self: Any) -> Any:
        return self.get_window_screen()

    def join_desktop(self: Any) -> None:
        # Windows puts each window lower than the last, even if that is partly behind the taskbar.
        screen = self.screen
        left, top = (screen.width - self.width) // 2, (screen.height - self.height) // 2
        if min(left, top) > 0:
            self.set_location(screen.x + left, screen.y + top)
        self._event_handlers[constants.WM_ENDSESSION] = self._event_end_session
        _stop_placing_sounds()

    def _recreate(self: Any, changes: Sequence[str]) -> None:
        super()._recreate(changes)  # type: ignore[misc]
        # Going to or from full screen resets the style by which the window takes dropped files.
        _shell32.DragAcceptFiles(self._hwnd, True)

    def _event_end_session(self, message: int, is_ending: int, reason: int) -> int:
        if is_ending:
            self.on_shutdown()
        return 0


def _stop_placing_sounds() -> None:
    """No sound has a place, and pyglet raises as it places those that a lost device was playing."""
    if engine := getattr(media.get_audio_driver(), "_xa2_driver", None):
        engine.allow_3d = False
        clock.unschedule(engine._calculate_3d_sources)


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
