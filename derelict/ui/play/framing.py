import math
from collections.abc import Sequence

from derelict.core import Question, QuestionKind

from .board.camera import LEAST_MARGIN, LEAST_ZOOM, MARGIN, Camera, zoom_to_fit
from .board.layer import between, middle
from .board.views import Views, middle_of
from .order_picker import BaseOrderPicker

LOOK_AHEAD = 1.5
"""The squares by which a centred marine stands back from the middle of the table."""


class CameraFraming:
    """Moves the camera to keep what a player has to decide about in the frame."""

    def __init__(self, views: Views, picker: BaseOrderPicker) -> None:
        self.views, self.picker = views, picker
        self._turn_begun = -1
        self._is_drawn_back = False

    @property
    def camera(self) -> Camera:
        """The camera of the picker's own seat, or else of the player who is asked."""
        question, seat = self.picker.question, self.picker.runner.seat
        return self.views.of(seat if seat is not None else question.player if question else self.views.acting)

    def centre(self) -> None:
        """Centre on the selected marine, leaning a little toward the middle of the table."""
        view, flow = self.picker.view, self.picker.runner.flow
        seat = view.player if self.picker.runner.seat is None else self.picker.runner.seat
        model = self.picker.model or next(iter(flow.commanded(view, seat) or view.marines(seat)), None)
        centre = (view.table.left + view.table.right + 1) / 2, (view.table.top + view.table.bottom + 1) / 2
        here = middle(model.at) if model else centre
        self.camera.aim(between(here, centre, min(1, LOOK_AHEAD / max(1, math.dist(here, centre)))))

    def question(self, question: Question, cursor: int | None, *, has_moved_on: bool) -> None:
        """Frame a new question. If its squares do not all fit, the keys' or pad's cursor stays in sight."""
        picker, view = self.picker, self.picker.view
        pointed = [cursor] if cursor else []
        self.views.is_watching = view.enemy_turn or bool(picker.overview)
        if picker.overview:
            self._draw_back(picker.overview)
        elif picker.framed_squares:
            self.camera.show(*picker.framed_squares, *pointed)
        elif picker.model and view.turn != self._turn_begun and not view.enemy_turn:
            squad = picker.runner.flow.commanded(view, question.player)
            self.camera.show(picker.model.at, *pointed, also=[model.at for model in reversed(squad)])
        elif picker.model:
            self.camera.show(
                *picker.targets[:1], picker.model.at, *pointed, margin=4 if has_moved_on else 2.5
            )
        elif pointed:
            self.camera.show(*pointed)
        if question.kind == QuestionKind.TURN:
            self._turn_begun = view.turn

    def come_back(self) -> None:
        """Return to the player's own zoom, after a question about the whole hulk."""
        if self._is_drawn_back:
            self._is_drawn_back, self.views.whole.goal_zoom = False, self.views.whole.chosen_zoom

    def _draw_back(self, squares: Sequence[int]) -> None:
        camera, self._is_drawn_back = self.views.whole, True
        fitting = zoom_to_fit(squares, camera.frame, MARGIN)
        camera.goal_zoom = max(LEAST_ZOOM, min(camera.chosen_zoom, fitting))
        camera.aim(middle_of(squares))

    def clear_of_lesson(self) -> None:
        """Bring every marine out from under a lesson, from further off if they would not fit below it."""
        camera, picker = self.camera, self.picker
        squad = [model.at for model in picker.view.marines()]
        if rows := [middle(square)[1] for square in (*squad, *picker.framed_squares)]:
            nearest = camera.zoom if self._is_drawn_back else camera.chosen_zoom
            camera.zoom = min(nearest, camera.frame.h / (max(rows) - min(rows) + 2 * LEAST_MARGIN))
            lowest = min(rows) - LEAST_MARGIN + camera.frame.h / camera.zoom / 2
            camera.aim((camera.goal[0], min(camera.goal[1], lowest)))

    def offer(self) -> None:
        """Frame what the picker is previewing, such as a tile that could be laid."""
        if squares := self.picker.framed_squares:
            self.camera.show(*squares)
