from derelict.core import QuestionKind

from .board import Board
from .controls import TableControls
from .feed import EventFeed
from .game_runner import GameRunner


class MomentSkipper:
    """Lets a press cut short a pause, such as that for a death, or put away its card."""

    def __init__(self, runner: GameRunner, controls: TableControls, board: Board, feed: EventFeed) -> None:
        self.runner, self.controls, self.board, self.feed = runner, controls, board, feed

    def skip(self, device: str, *, is_dismissal: bool = False) -> bool:
        """Put away the moment or the recap on show, and tell whether the press is spent on that."""
        if self.controls.plays_on(device) and (is_dismissal or self.runner.is_busy):
            return False
        picker, feed, had_paused = self.controls.lead.picker, self.feed, self.runner.skip_pause()
        is_spent = had_paused or (is_dismissal and bool(feed.moments) and picker.kind == QuestionKind.TURN)
        if had_paused or picker.question:
            self.board.end_pause()
        # An answer to anything but the turn itself leaves the card and the recap to be read.
        if had_paused or picker.kind == QuestionKind.TURN:
            feed.recap = feed.recap if feed.moments or had_paused else []
            del feed.moments[:1]
        return is_spent
