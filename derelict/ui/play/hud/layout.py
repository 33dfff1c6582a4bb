"""Where each part of the HUD lies. As room runs short, the log folds away, and then the right side."""

from typing import NamedTuple

from derelict.ui.kit import Box

TOP, BOTTOM, GAP = 48, 76, 10
LEFT, RIGHT, SMALL_LEFT = 192, 204, 132
LOG, DICE = 148, 158
TOOLS, HINT, TWO_LINE_HINT = 32, 32, 48
WHOLE = (1180, 664)
"""With this logical size, nothing is folded away."""


class HudLayout(NamedTuple):
    """The box in the window that each part of the HUD takes."""

    top: Box
    bottom: Box
    roster: Box
    log: Box
    """This has no height when the log is folded away."""
    mission: Box
    """The room for the mission's panel, and for the info card under it."""
    dice: Box
    middle: Box
    frame: Box
    """What is left clear for the board."""
    gauge: Box
    buttons: Box
    main: Box
    """The room for two buttons, of which the lower ends the turn."""
    advice: Box

    @property
    def is_folded(self) -> bool:
        return not self.log.h


def layout(window: Box, *, is_small: bool) -> HudLayout:
    """In a small window, the right-hand side lies over the board, and shows only what has just happened."""
    is_whole, gap = window.w >= WHOLE[0] and window.h >= WHOLE[1], 5 if is_small else GAP
    top, body = window.cut_top(40 if is_small else TOP, gap)
    bottom, body = body.cut_bottom(BOTTOM, gap)
    left, body = body.inset(gap, 0).cut_left(SMALL_LEFT if is_small else LEFT, gap)
    right, middle = body.cut_right(RIGHT, gap)
    log, roster = left.cut_bottom(max(LOG, left.h * 0.25), gap) if is_whole else (left._replace(h=0), left)
    dice, mission = right.cut_bottom(DICE, gap)
    row = Box(gap, bottom.y + 9, window.w - 2 * gap, BOTTOM - 17)
    gauge, buttons = row.cut_left(LEFT if is_whole else 54, gap)
    if is_small:
        middle = body
        main, _ = middle.cut_bottom(67)[0].cut_right(156)
        advice = Box(gap, middle.y, main.x - 2 * gap, middle.h)
        roster = roster._replace(h=roster.h - TWO_LINE_HINT)
        mission = dice = Box(right.x, right.y + TOOLS, right.w, min(DICE, right.h - TOOLS - main.h - 2))
    else:
        main, buttons = buttons.cut_right(RIGHT if is_whole else 170, gap)
        main, advice = main.inset(0, -4), middle
    frame = Box(
        middle.x, middle.y + TOOLS, middle.w, middle.h - TOOLS - (HINT if is_whole else TWO_LINE_HINT)
    )
    return HudLayout(top, bottom, roster, log, mission, dice, middle, frame, gauge, buttons, main, advice)
