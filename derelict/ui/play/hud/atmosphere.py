"""The tracker's reading, the caption of a noise, and a marine's line."""

from math import ceil

from derelict.core import BaseView
from derelict.ui.art.palette import BORDER, OUTLINE, SECONDARY, TEXT, THREAT, WHITE
from derelict.ui.kit import Box, Canvas, Pane
from derelict.ui.navigation import Navigator
from derelict.ui.play.atmosphere import Atmosphere
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.board.layer import middle
from derelict.ui.play.board.views import Views
from derelict.ui.play.looks import side_colour
from derelict.ui.play.speech import SpokenLine
from derelict.ui.play.tracker import BARS, Contact

HEIGHT = 28
WIDTH = 138


class AtmospherePanes:
    """Draws the tracker and the line on show, and composes each only when it has changed."""

    def __init__(self, app: Navigator, atmosphere: Atmosphere, views: Views) -> None:
        self._settings, self._atmosphere, self._views = app.settings, atmosphere, views
        self._tracker, self._speech = Pane(app, self._compose_tracker), Pane(app, self._compose_speech)
        self._view: BaseView | None = None
        self._room = views.whole.frame

    @property
    def _is_pulsing(self) -> bool:
        return self._atmosphere.is_pulsing and not self._settings.reduced_motion

    def draw(self, scale: float, room: Box, view: BaseView, revision: int) -> None:
        atmosphere, self._view, self._room = self._atmosphere, view, room
        if atmosphere.contact or atmosphere.noise:
            self._tracker.draw(scale, (room, atmosphere.contact, atmosphere.noise, self._is_pulsing))
        if (line := atmosphere.chatter.line) and self._settings.speech:
            self._speech.draw(scale, (self._views.outlook, line, revision))

    def _compose_tracker(self, ui: Canvas) -> None:
        atmosphere = self._atmosphere
        tracker(ui, self._room, atmosphere.contact, atmosphere.noise, is_pulsing=self._is_pulsing)

    def _compose_speech(self, ui: Canvas) -> None:
        if self._view and (line := self._atmosphere.chatter.line):
            speaker, views = self._view.models.get(line.speaker), self._views
            camera = views.own.get(speaker.side) if speaker and views.is_split else views.whole
            if camera:
                spoken_line(ui, camera, self._view, line)


def tracker(ui: Canvas, room: Box, contact: Contact | None, noise: str, *, is_pulsing: bool) -> None:
    """Draw the tracker in the top right corner of a room, and the caption under it."""
    box = Box(room.right - WIDTH, room.y, WIDTH, HEIGHT - 2)
    if contact:
        way = "".join(word[0] for word in contact.way.upper().split("-"))
        ui.panel(box, OUTLINE, THREAT if is_pulsing else BORDER, opacity=0.9)
        ui.icon("radar", box.x + 15, box.cy, 18, WHITE if is_pulsing else THREAT)
        ui.text(f"Blip {contact.distance} {way}", box.x + 28, box.cy, 14, bold=True)
        for bar in range(BARS):
            height = 5 + 3 * bar if bar < ceil(contact.nearness * BARS) else 2
            ui.fill(Box(box.right - 31 + 5 * bar, box.bottom - 5 - height, 3, height), THREAT)
    if noise:
        width = ui.measure(noise, 14) + 38
        box = Box(room.right - width, box.bottom + 4, width, box.h)
        ui.fill(box, OUTLINE, 0.8)
        ui.icon("ear_hearing", box.x + 15, box.cy, 18, SECONDARY)
        ui.text(noise, box.x + 30, box.cy, 14)


def spoken_line(ui: Canvas, camera: Camera, view: BaseView, line: SpokenLine) -> None:
    """Write a line near its speaker, in the place that covers the fewest pieces."""
    if not (speaker := view.models.get(line.speaker)):
        return
    (x, y), frame, zoom = camera.to_screen(middle(speaker.at)), camera.frame, camera.zoom
    name, text = f"{speaker.name}:", f"“{line.text}”"
    indent = min(160, ui.measure(name, 16, bold=True)) + 16
    width = min(frame.w, indent + ui.measure(text, 16) + 14)
    places = [
        Box(
            max(frame.x, min(frame.right - width, left)),
            max(frame.y + HEIGHT, min(frame.bottom - HEIGHT, y + rows * zoom - HEIGHT / 2)),
            width,
            HEIGHT,
        )
        for rows in (-1.1, 1.1, -2.1, 2.1)
        for left in (x - width / 2, x + zoom * 0.8, x - zoom * 0.8 - width)
    ]
    squares = (*view.standing, *(blip.square for blip in view.blips.values()))
    pieces = [camera.to_screen(middle(square)) for square in squares]
    box = min(places, key=lambda place: sum(place.inset(-zoom * 0.45).holds(*piece) for piece in pieces))
    colour = side_colour(speaker.side)
    ui.panel(box, OUTLINE, colour, opacity=0.88)
    ui.text(name, box.x + 10, box.cy, 16, colour, bold=True, width=160)
    ui.text(text, box.x + indent, box.cy, 16, TEXT, width=width - indent - 6)
