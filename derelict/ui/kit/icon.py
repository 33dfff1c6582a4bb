"""The window's icon."""

from functools import cache

from pyglet.image import ImageData

from derelict.ui import art

SIZES = (16, 32, 96)


@cache
def window_icons() -> list[ImageData]:
    """Give the icon in a few sizes, for the system to choose from."""
    return [ImageData(size, size, "RGBA", art.emblem(size).tobytes(), -4 * size) for size in SIZES]
