"""Keeps what the player has to decide about in the frame."""

import math
from typing import Any

from derelict.core.questions import Question, QuestionKind

from .board.camera import Camera
from .board.sheet import between, middle
from .order_picker import OrderPicker

LOOK_AHEAD = 1.5
"""The squares by which a centred marine stands back from the middle of the table."""


class Framing:
    def __init__(self, camera: Camera, hand: OrderPicker[Any, Any]) -> None:
        self.camera, self.hand = camera, hand
        self._turn_begun = -1

    def centre(self) -> None:
        """On the selected marine, with a little more of the table before him than behind."""
        view, flow = self.hand.view, self.hand.runner.flow
        model = self.hand.model or next(
            iter(flow.commanded(view, view.player) or view.marines(view.player)), None
        )
        heart = (view.table.left + view.table.right + 1) / 2, (view.table.top + view.table.bottom + 1) / 2
        here = middle(model.at) if model else heart
        self.camera.aim(between(here, heart, min(1, LOOK_AHEAD / max(1, math.dist(here, heart)))))

    def question(self, question: Question, cursor: int | None, *, has_moved_on: bool) -> None:
        """A new one. If its squares do not all fit, the cursor of the keys or the pad stays in sight."""
        hand, view = self.hand, self.hand.view
        pointed = [cursor] if cursor else []
        if hand.on_show:
            self.camera.show(*hand.on_show, *pointed)
        elif hand.model and view.turn != self._turn_begun and not view.enemy_turn:
            squad = hand.runner.flow.commanded(view, question.player)
            self.camera.show(hand.model.at, *pointed, also=[model.at for model in reversed(squad)])
        elif hand.model:
            self.camera.show(*hand.targets[:1], hand.model.at, *pointed, margin=4 if has_moved_on else 2.5)
        elif pointed:
            self.camera.show(*pointed)
        if question.kind == QuestionKind.TURN:
            self._turn_begun = view.turn

    def offer(self) -> None:
        """What the hand has on show, such as a tile's ghost."""
        if squares := self.hand.on_show:
            self.camera.show(*squares)
