"""Says that the hulk is still being painted, as it is when a long game is opened."""

from derelict.ui.art.palette import BORDER, CONNECTION, SECONDARY, VOID
from derelict.ui.kit import Box, Canvas
from derelict.ui.play.board import Board


class LoadingCover:
    """Hides the board until all of it that is in the window has been painted once."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._is_done = False
        self.is_up = False
        """The last frame showed it, so a press could only be made blind."""

    def progress(self) -> tuple[int, int] | None:
        """Return the sections in the window that are painted, and their number, or None once all are."""
        if self._is_done:
            return None
        views = self.board.views
        seen = [
            picture.lit is not None
            for picture in self.board.ship.sections.values()
            if any(
                views.clip(camera).holds(*camera.to_screen(square))
                for camera in views.shown
                for square in picture.shape[0]
            )
        ]
        self._is_done = all(seen)
        return None if self._is_done else (sum(seen), len(seen))

    def draw(self, ui: Canvas) -> None:
        if progress := self.progress():
            (done, total), bar = progress, self.board.views.whole.frame.centred(260, 6)
            ui.fill(ui.box, VOID)
            ui.text("Loading the hulk", bar.cx, bar.y - 26, 20, bold=True, align="centre")
            ui.fill(bar, BORDER)
            ui.fill(Box(bar.x, bar.y, bar.w * done / total, bar.h), CONNECTION)
            ui.text(f"Section {done + 1} of {total}", bar.cx, bar.y + 26, 15, SECONDARY, align="centre")
