"""Where each part of the HUD lies."""

from typing import NamedTuple

from derelict.ui.kit import Box

TOP, BOTTOM, GAP = 48, 76, 10
LEFT, RIGHT = 192, 204
LOG, DICE = 148, 158
TOOLS = HINT = 32


class HudLayout(NamedTuple):
    """The box in the window that each part of the HUD takes."""

    top: Box
    bottom: Box
    roster: Box
    log: Box
    mission: Box
    """The room for the mission's panel, and for the info card under it."""
    dice: Box
    middle: Box
    frame: Box
    """What is left clear for the board."""


def layout(window: Box) -> HudLayout:
    top, bottom = TOP + GAP, window.h - BOTTOM - GAP
    right, log = window.w - GAP - RIGHT, max(LOG, (bottom - top) * 0.25)
    middle = Box(LEFT + 2 * GAP, top, right - LEFT - 3 * GAP, bottom - top)
    return HudLayout(
        Box(0, 0, window.w, TOP),
        Box(0, window.h - BOTTOM, window.w, BOTTOM),
        Box(GAP, top, LEFT, bottom - top - log - GAP),
        Box(GAP, bottom - log, LEFT, log),
        Box(right, top, RIGHT, bottom - top - DICE - GAP),
        Box(right, bottom - DICE, RIGHT, DICE),
        middle,
        Box(middle.x, top + TOOLS, middle.w, middle.h - TOOLS - HINT),
    )
