"""Take a picture of what a program draws with OpenGL under Wine.

Wine 8 keeps the frames of a pyglet window in a hidden X window, and never copies them to the screen.
"""

from collections.abc import Iterator
from ctypes import POINTER, byref, c_uint, c_void_p, string_at
from typing import Any

from PIL import Image
from pyglet.libs.x11 import xlib

ALL_PLANES = 0xFFFFFFFF


def window_picture(display_name: str) -> Image.Image | None:
    """Give the last frame, or None if there is no window yet."""
    display = xlib.XOpenDisplay(display_name.encode())
    try:
        for window, size in _hidden_windows(display, xlib.XDefaultRootWindow(display)):
            image = xlib.XGetImage(display, window, 0, 0, *size, ALL_PLANES, xlib.ZPixmap).contents
            # pyglet declares `data` as text, which would end at the first zero byte.
            pixels = c_void_p.from_buffer(image, xlib.XImage.data.offset)
            rows = string_at(pixels, image.bytes_per_line * image.height)
            xlib.XFree(pixels)
            return Image.frombytes("RGB", size, rows, "raw", "BGRX", image.bytes_per_line)
        return None
    finally:
        xlib.XCloseDisplay(display)


def _hidden_windows(display: Any, parent: int, width: int = 0) -> Iterator[tuple[int, tuple[int, int]]]:
    """Yield each window, with its size, that lies inside one of a single pixel."""
    for window, about in _children(display, parent):
        if width == 1 and about.width > 1:
            yield window, (about.width, about.height)
        yield from _hidden_windows(display, window, about.width)


def _children(display: Any, window: int) -> Iterator[tuple[int, Any]]:
    """Yield the visible windows inside one, each with its attributes."""
    unused, children, count = xlib.Window(), POINTER(xlib.Window)(), c_uint()
    xlib.XQueryTree(display, window, byref(unused), byref(unused), byref(children), byref(count))
    for child in children[: count.value]:
        xlib.XGetWindowAttributes(display, child, byref(about := xlib.XWindowAttributes()))
        if about.map_state == xlib.IsViewable:
            yield child, about
