"""Words that are pinned to the board, and pointers to what lies off screen."""

import math
from collections.abc import Iterable, Mapping

from derelict.core import NORTH, BaseView, range_between
from derelict.ui import art
from derelict.ui.art.palette import OUTLINE
from derelict.ui.kit import Box, Canvas
from derelict.ui.play.board import Board
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.board.layer import bearing, middle
from derelict.ui.play.feed import PING_ICONS, EventFeed, Toast

from .contents import HudContents, Landmark
from .tips import clear_of

SMALLEST_ZOOM = 24
"""Below this zoom, names would crowd the board."""
POINTER = 46


def beyond(inside: int, outside: int) -> float:
    """Return the drop that keeps a label for the square outside an end off the end itself."""
    return -0.85 if outside - inside == NORTH else 0.85


def tags(
    ui: Canvas,
    view: BaseView,
    hud: HudContents,
    board: Board,
    feed: EventFeed,
    landmarks: list[Landmark],
    origins: Mapping[Camera, int | None],
    covered: list[Box],
) -> None:
    """Draw in every view, clear of what is `covered`. A view's ranges are from its origin, or its middle."""
    pings = {seat: ping for seat, ping in feed.pings.items() if ping.square}
    every = [
        Landmark(ping.square or 0, PING_ICONS[ping.detail], ping.colour, "") for ping in pings.values()
    ] + landmarks
    squares = {
        *view.standing,
        *view.barriers,
        *(blip.square for blip in view.blips.values()),
        *view.closed_doors(),
        *(token.at for token in board.pieces.tokens(view).values() if token.at),
    }
    labels = hud.labels(view, board.shows_danger)
    for camera in board.views.shown:
        taken = covered + _boxes(camera, (one.square for one in every), 0.9)
        pieces = _boxes(camera, squares, 0.9)
        frame = camera.frame.inset(-12)
        away = [one for one in every if not frame.holds(*camera.to_screen(middle(one.square)))]
        origin = origins.get(camera) or camera.middle_square
        pointed = _nearest_of_each_kind(away, origin) if board.views.is_split or ui.is_small else away
        for (seat, ping), one in zip(pings.items(), every, strict=False):
            if one not in away:
                _ping(ui, camera, seat, ping, taken)
        for one in every:
            if one in pointed:
                _pointer(ui, camera, one, origin, taken, pieces)
            elif one.name and one not in away:
                _name(ui, camera, one.square, one.name, one.colour, one.drop, taken, pieces)
        for label in labels:
            _name(ui, camera, *label, taken, pieces)


def _nearest_of_each_kind(landmarks: list[Landmark], origin: int) -> list[Landmark]:
    """Pick the few pointers that a part of the screen has room for."""
    far_to_near = sorted(landmarks, key=lambda one: -range_between(origin, one.square))
    return list({(one.icon, one.colour): one for one in far_to_near}.values())


def _ping(ui: Canvas, camera: Camera, seat: int, ping: Toast, taken: list[Box]) -> None:
    """Write a ping near its square. Where room is short, its player's badge stands for his name."""
    (x, y), words = camera.to_screen(middle(ping.square or 0)), ping.text.upper()
    if ui.is_small or ui.measure(words, 16, True) + 62 > camera.frame.w * 0.75:
        words = ping.detail.upper()
    width = ui.measure(words, 16, True) + 62
    box = clear_of(Box(x - width / 2, y - camera.zoom * 0.6 - 28, width, 28), taken, camera.frame)
    taken.append(box)
    ui.panel(box, OUTLINE, ping.colour)
    ui.image(art.player_badge, seat, ui.px(16), at=(box.x + 16, box.cy))
    ui.icon(PING_ICONS[ping.detail], box.x + 37, box.cy, 20, ping.colour)
    ui.text(words, box.x + 53, box.cy, 16, ping.colour, bold=True)


def _overlaps(box: Box, others: list[Box]) -> bool:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return any(x < right and y < bottom and left < x + w and top < y + h for x, y, w, h in others)


def _boxes(camera: Camera, squares: Iterable[int], side: float) -> list[Box]:
    """Return a box, `side` squares wide, in the middle of each square that is in the frame."""
    (left, top), zoom, frame = camera.to_screen((-side / 2, -side / 2)), camera.zoom, camera.frame
    corners = ((left + column * zoom, top + row * zoom) for column, row in map(middle, squares))
    return [
        Box(x, y, side * zoom, side * zoom)
        for x, y in corners
        if frame.x - zoom < x < frame.right and frame.y - zoom < y < frame.bottom
    ]


def _name(
    ui: Canvas,
    camera: Camera,
    square: int,
    text: str,
    colour: str,
    drop: float,
    taken: list[Box],
    pieces: list[Box],
) -> None:
    """Write a name by its square: where it belongs, or else on the other side or further off."""
    (x, y), frame = camera.to_screen(middle(square)), camera.frame
    if camera.zoom < SMALLEST_ZOOM * camera.shrink or not frame.inset(-2 * camera.zoom).holds(x, y):
        return
    width, further = min(150, ui.measure(text.upper(), 14, True, 1)) + 10, drop + math.copysign(1, drop)
    for rows in (drop, -drop, further, -further):
        box = Box(x - width / 2, y + rows * camera.zoom - 10, width, 20)
        is_inside = frame.holds(box.x, box.y) and frame.holds(box.right, box.bottom)
        if is_inside and not _overlaps(box, taken) and not _overlaps(box, pieces):
            taken.append(box)
            ui.fill(box, OUTLINE, 0.6)
            ui.text(text.upper(), x, box.cy, 14, colour, bold=True, spacing=1, align="centre", width=150)
            return


def _pointer(
    ui: Canvas, camera: Camera, landmark: Landmark, origin: int | None, taken: list[Box], pieces: list[Box]
) -> None:
    """Point to a landmark from the edge of the frame, with its range, and clear of every piece."""
    rim = camera.frame.inset(POINTER / 2 + 12)
    if min(rim.w, rim.h) < POINTER / 2:
        return
    x, y = camera.to_screen(middle(landmark.square))
    aim = math.atan2(y - rim.cy, x - rim.cx)
    across, down, middle_x, middle_y = rim.w / 2, rim.h / 2, rim.cx - POINTER / 2, rim.cy - POINTER / 2
    for nudge in range(104):
        turn = aim + (nudge + 1) // 2 * (0.06 if nudge % 2 else -0.06)
        dx, dy = math.cos(turn), math.sin(turn)
        reach = 1 / max(abs(dx) / across, abs(dy) / down)
        box = Box(middle_x + dx * reach, middle_y + dy * reach, POINTER, POINTER)
        if not _overlaps(box, taken) and not _overlaps(box, pieces):
            break
    else:
        return
    taken.append(box)
    at = box.cx, box.cy
    ui.image(art.pointer, landmark.colour, ui.px(POINTER - 4), round(bearing(at, (x, y)) / 15) * 15, at=at)
    ui.icon(landmark.icon, box.cx, box.cy - 8, 18, landmark.colour)
    distance = range_between(origin or camera.middle_square, landmark.square)
    ui.text(str(distance), box.cx, box.cy + 9, 14, landmark.colour, bold=True, align="centre")
