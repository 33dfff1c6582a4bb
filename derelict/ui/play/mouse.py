import math
from collections.abc import Callable

from derelict.ui.input import Intent, Pointer

from .click_handler import ClickHandler

DRAG = 6
"""How far the pointer may slip in a click before it is a drag."""


class BoardMouse:
    """Turns the mouse's movements over the board into hovers, clicks, drags and zooms."""

    def __init__(self, clicks: ClickHandler, on_intent: Callable[[Intent], None]) -> None:
        self.clicks, self.on_intent = clicks, on_intent
        self.presenter, self.views = clicks.presenter, clicks.presenter.board.views
        self._held = self.views.whole
        """The view that a drag began in."""
        self._at: tuple[float, float] | None = None
        """Where the pointer is, unless it is over the HUD."""
        self._dragged: float | None = None

    def on_pointer(self, pointer: Pointer) -> bool:
        """Handle what the pointer did, and tell whether it was a click."""
        if pointer.kind == "scroll":
            self.views.at(pointer.x, pointer.y).magnify(pointer.dy, (pointer.x, pointer.y))
        elif pointer.kind == "move":
            self._at = pointer.x, pointer.y
            self._hover(*self._at)
        elif pointer.kind == "press":
            self._dragged, self._held = 0, self.views.at(pointer.x, pointer.y)
        elif pointer.kind == "drag" and self._dragged is not None:
            self._dragged += math.hypot(pointer.dx, pointer.dy)
            if self._dragged > DRAG:
                self._held.pan(-pointer.dx, -pointer.dy)
                self._held.arrive()
                self._at = pointer.x, pointer.y
        elif pointer.kind == "release":
            is_click, self._dragged = self._dragged is not None and self._dragged <= DRAG, None
            if is_click:
                self._click(pointer)
            return is_click
        return False

    def over_hud(self) -> None:
        if self._at:
            self._at = None
            self.clicks.leave_board()
        self.presenter.is_mouse = True

    def look_again(self) -> None:
        """Hover again, after the board has moved under the pointer."""
        if self._at and self.presenter.is_mouse:
            self._hover(*self._at)

    def _hover(self, x: float, y: float) -> None:
        presenter, square = self.presenter, self.views.at(x, y).square_under(x, y)
        if square != presenter.feed.inspected or square != presenter.picker.cursor or not presenter.is_mouse:
            self.clicks.hover(square)

    def _click(self, pointer: Pointer) -> None:
        self._hover(pointer.x, pointer.y)
        if pointer.button == "left":
            self.clicks.click_square(self.views.at(pointer.x, pointer.y).square_under(pointer.x, pointer.y))
        elif pointer.button == "middle":
            self.on_intent(Intent("ping", self.clicks.device))
        elif self.presenter.picker.can_rotate:
            self.on_intent(Intent("rotate", self.clicks.device))
        elif self.presenter.is_choosing or not self.presenter.row.main_for("back"):
            # A right-click that found nothing to turn must not decline the question.
            self.on_intent(Intent("back", self.clicks.device))
