"""How large the interface is drawn, and how much room that leaves."""

from derelict.ui.settings import Settings

USUAL = (1280, 720)
"""The logical size at a scale of 100%."""
LEAST = (640, 360)
"""The logical size at 200%."""
SMALLEST_TEXT = 14
"""No text is smaller, in logical units or in pixels."""
TEXT_AT_1080P, TV_TEXT_AT_1080P = 18, 26
"""The pixels that the smallest text has at least, on a display 1,080 high."""
TV_MARGIN = 0.05
"""A television may hide this share of the picture at each edge."""
LEAST_WINDOW = (1024, 600)
FIRST_HEIGHT = 0.8
"""The first window leaves the rest of the screen's height to its title bar and to a taskbar."""


def first_size(screen: tuple[int, int], scale: float) -> tuple[int, int]:
    """Give the usual size at a desktop's scale, or as much of it as fits on the screen."""
    factor = min(scale, screen[0] / USUAL[0], screen[1] * FIRST_HEIGHT / USUAL[1])
    return max(LEAST_WINDOW[0], round(USUAL[0] * factor)), max(LEAST_WINDOW[1], round(USUAL[1] * factor))


def margin(settings: Settings) -> float:
    return TV_MARGIN if settings.tv else 0


def scale_for(pixels: tuple[int, int], settings: Settings) -> float:
    """Give the pixels to a logical unit. They always leave a screen a logical size of `LEAST`."""
    width, height = pixels
    fitting = min(width / USUAL[0], height / USUAL[1]) / (1 - 2 * margin(settings))
    text = TV_TEXT_AT_1080P if settings.tv else TEXT_AT_1080P
    legible = max(1, fitting * USUAL[1] / 1080 * text / SMALLEST_TEXT)
    wanted = max(legible, max(1, fitting) * settings.interface_scale)
    return min(wanted, width / LEAST[0], height / LEAST[1])
