"""What the mouse does on the board: point, click, drag and zoom."""

import math

from derelict.ui.input import Intent, Pointer

from .controls import Controls

DRAG = 6
"""How far the pointer may slip in a click before it is a drag."""


class Mouse:
    def __init__(self, controls: Controls) -> None:
        self.controls, self.camera = controls, controls.board.camera
        self._at: tuple[float, float] | None = None
        """Where it is, unless that is over the HUD."""
        self._dragged: float | None = None

    def on_pointer(self, pointer: Pointer) -> bool:
        """Tells whether it was a click."""
        if pointer.kind == "scroll":
            self.camera.magnify(pointer.dy, (pointer.x, pointer.y))
        elif pointer.kind == "move":
            self._at = pointer.x, pointer.y
            self._hover(*self._at)
        elif pointer.kind == "press":
            self._dragged = 0
        elif pointer.kind == "drag" and self._dragged is not None:
            self._dragged += math.hypot(pointer.dx, pointer.dy)
            if self._dragged > DRAG:
                self.camera.pan(-pointer.dx, -pointer.dy)
                self.camera.arrive()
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
            self.controls.leave_board()
        self.controls.is_mouse = True

    def look_again(self) -> None:
        """The board has moved under it."""
        if self._at and self.controls.is_mouse:
            self._hover(*self._at)

    def _hover(self, x: float, y: float) -> None:
        controls, square = self.controls, self.camera.square_under(x, y)
        if square != controls.feed.inspected or square != controls.hand.cursor or not controls.is_mouse:
            controls.hover(square)

    def _click(self, pointer: Pointer) -> None:
        controls = self.controls
        self._hover(pointer.x, pointer.y)
        if pointer.button == "left":
            controls.click(self.camera.square_under(pointer.x, pointer.y))
        elif pointer.button == "middle":
            controls.on_intent(Intent("ping"))
        else:
            controls.on_intent(Intent("rotate" if controls.hand.can_rotate else "back"))
