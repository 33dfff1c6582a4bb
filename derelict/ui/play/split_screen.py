"""Tells the views where the people's squads are, and draws the board in each."""

from derelict.ui import art
from derelict.ui.art.palette import OUTLINE
from derelict.ui.input import Intent
from derelict.ui.kit import Box, Canvas
from derelict.ui.names import player_name
from derelict.ui.navigation import Navigator

from .board import Board
from .board.camera import Camera
from .controls import TableControls
from .game_runner import GameRunner
from .looks import side_colour
from .presenter import QuestionPresenter

LABEL, RIM = 24, 2
PANS = {"pan_up": (0, -1), "pan_down": (0, 1), "pan_left": (-1, 0), "pan_right": (1, 0)}
PAN = 48
ZOOMS = {"zoom_in": 1, "zoom_out": -1}
CAMERA_INTENTS = (*PANS, *ZOOMS, "centre")
LEAST_FOR_WAITING = 500
"""In a window of less logical height, players who wait for their turn have no view."""


class SplitScreen:
    """Keeps every person's squad on the screen, in one view or in several."""

    def __init__(self, app: Navigator, board: Board, runner: GameRunner, controls: TableControls) -> None:
        self.controls = controls
        self.app, self.board, self.views, self.runner = app, board, board.views, runner
        self.pointer = 0.0, 0.0
        """Where the mouse last was."""
        self._is_due = True
        """A turn has begun, so the views are laid out at once, and not at its first question."""

    def update(self, on_show: int) -> None:
        """Follow the squads. In turns, the seat that the HUD has `on_show` gets the large view."""
        lead = None if self.controls.is_shared else on_show
        runner, view, views = self.runner, self.runner.view, self.views
        people = [seat for seat in range(view.rulebook.players) if not runner.players.is_bot(seat)]
        squads = {
            seat: [model.at for model in reversed(squad)]
            for seat in people
            if self.app.settings.split_screen and (squad := runner.flow.commanded(view, seat))
        }
        views.is_watching = view.enemy_turn or (lead is not None and lead not in squads)
        self._is_due |= views.is_watching
        if views.is_watching or not (self._is_due or runner.question):
            return
        for presenter in (one.presenter for one in self.controls.all):
            picker = presenter.picker
            if picker.question and (squad_squares := squads.get(picker.question.player)):
                squad_squares += [*picker.framed_squares, *([picker.model.at] if picker.model else [])]
                # With one view, a cursor that wanders off would take it from the others who are playing.
                if lead is None and picker.cursor and not presenter.is_mouse:
                    squad_squares.append(picker.cursor)
        self._is_due, views.acting = False, views.acting if lead is None else lead
        if lead in squads and views.whole.window.h < LEAST_FOR_WAITING:
            squads = {lead: squads[lead]}
        views.follow(squads, lead)

    def camera_for(self, presenter: QuestionPresenter) -> Camera:
        """Give the view in which a player is pointing."""
        return self.views.at(*self.pointer) if presenter.is_mouse else presenter.camera

    def on_intent(self, intent: Intent) -> None:
        """Pan, zoom or centre the view of the device's own player."""
        name, presenter = intent.name, self.controls.of(intent.device).presenter
        held = self.runner.players.seats.held_by(intent.device)
        is_waiting = held and not self.controls.is_shared and self.runner.asked not in held
        camera = self.views.of(held[0]) if is_waiting else presenter.camera
        if name in PANS:
            camera.pan(PANS[name][0] * PAN, PANS[name][1] * PAN)
        elif name in ZOOMS:
            camera.magnify(ZOOMS[name])
        elif camera is presenter.camera:
            presenter.framing.centre()
        else:
            self.views.centre(camera)

    def draw_board(self) -> None:
        app, window = self.app, self.views.whole.window
        for camera in self.views.shown:
            x, y, w, h = self.views.clip(camera)
            app.clip(Box(x / window.w, y / window.h, w / window.w, h / window.h))
            app.projection = self.board.projection(camera)
            self.board.draw()
        app.clip(Box(0, 0, 1, 1))
        app.use_pixels()

    def draw_frames(self, ui: Canvas) -> list[Box]:
        """Draw each view's edge and its player's name, and give the boxes that the names take."""
        own = self.views.own if self.views.is_split else {}
        for camera in own.values():
            x, y, w, h = self.views.clip(camera)
            if x:
                ui.fill(Box(x - RIM, y, 2 * RIM, h), OUTLINE)
            if y:
                ui.fill(Box(x, y - RIM, w, 2 * RIM), OUTLINE)
        return [_frame(ui, camera.frame.inset(RIM), seat) for seat, camera in own.items()]


def _frame(ui: Canvas, box: Box, seat: int) -> Box:
    colour, name = side_colour(seat), player_name(seat)
    for edge in (box.cut_top, box.cut_bottom, box.cut_left, box.cut_right):
        ui.fill(edge(RIM)[0], colour, 0.8)
    room = box.w - 2 * RIM
    size, indent = (16, 27) if ui.measure(name, 16, bold=True) + 36 <= room else (14, 19)
    label = Box(box.x + RIM, box.y + RIM, min(room, ui.measure(name, size, bold=True) + indent + 9), LABEL)
    ui.fill(label, OUTLINE, 0.92)
    ui.image(art.player_badge, seat, ui.px(size), at=(label.x + indent / 2, label.cy))
    ui.text(name, label.x + indent, label.cy, size, colour, bold=True, width=label.w - indent)
    return label
