from derelict.core import BaseView, Question, QuestionKind

SECONDS = 0.5
"""This is the usual limit of a double click."""


class PressGuard:
    """Tells when a question has only just changed hands, so that a press cannot have been meant for it."""

    def __init__(self) -> None:
        self._left = 0.0
        self._hands: tuple[int | None, int] | None = None
        self._is_due = False

    @property
    def is_up(self) -> bool:
        return self._left > 0

    def start(self) -> None:
        self._left = SECONDS

    def start_at_next_question(self) -> None:
        self._is_due = True

    def watch(self, asked: int | None, view: BaseView) -> None:
        self._is_due |= (asked, view.turn) != self._hands
        self._hands = asked, view.turn

    def on_question(self, view: BaseView, question: Question) -> None:
        if self._is_due or (view.enemy_turn and question.kind != QuestionKind.TURN):
            self._is_due = False
            self.start()

    def update(self, seconds: float) -> None:
        self._left -= seconds
