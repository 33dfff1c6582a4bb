"""Words that are pinned to the board, and pointers to what lies off screen."""

import math
from collections.abc import Iterable
from typing import Any, NamedTuple

from derelict.core.grid import NORTH, range_between
from derelict.ui import art
from derelict.ui.art.palette import OUTLINE
from derelict.ui.kit import Box, Canvas
from derelict.ui.play.board import Board
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.board.sheet import bearing, middle
from derelict.ui.play.feed import Feed

SMALLEST_ZOOM = 24
"""Below it, names would crowd the board."""
BEACON = 46
SIDESTEPS = 14


class Beacon(NamedTuple):
    square: int
    icon: str
    colour: str
    name: str
    drop: float = 0.9
    """How many squares under it its name goes."""


class Label(NamedTuple):
    square: int
    text: str
    colour: str
    drop: float


def beyond(inside: int, outside: int) -> float:
    """The drop that keeps a label for the square outside an end off the end itself."""
    return -0.85 if outside - inside == NORTH else 0.85


def tags(ui: Canvas, view: Any, board: Board, feed: Feed, origin: int | None) -> None:
    camera, hud = board.camera, board.front_end.hud
    pings = [ping for ping in feed.pings.values() if ping.square]
    every = [Beacon(ping.square or 0, "map_marker", ping.colour, ping.text) for ping in pings] + hud.beacons(
        view
    )
    taken = _boxes(camera, (one.square for one in every), 0.9)
    squares = {
        *view.standing,
        *view.closed_doors(),
        *(token.at for token in board.front_end.pieces.tokens(view).values() if token.at),
    }
    pieces = _boxes(camera, squares, 0.7)
    for beacon in every:
        if not camera.frame.inset(-12).holds(*camera.to_screen(middle(beacon.square))):
            _pointer(ui, camera, beacon, origin, taken, pieces)
        elif beacon.name:
            _name(ui, camera, beacon.square, beacon.name, beacon.colour, beacon.drop, taken)
    for label in hud.labels(view, board.shows_danger):
        _name(ui, camera, *label, taken)


def _overlaps(box: Box, others: list[Box]) -> bool:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return any(x < right and y < bottom and left < x + w and top < y + h for x, y, w, h in others)


def _boxes(camera: Camera, squares: Iterable[int], side: float) -> list[Box]:
    """One in the middle of each square that is in the window. `side` is in squares."""
    (left, top), zoom, window = camera.to_screen((-side / 2, -side / 2)), camera.zoom, camera.window
    corners = ((left + column * zoom, top + row * zoom) for column, row in map(middle, squares))
    return [
        Box(x, y, side * zoom, side * zoom)
        for x, y in corners
        if -zoom < x < window.w and -zoom < y < window.h
    ]


def _name(
    ui: Canvas, camera: Camera, square: int, text: str, colour: str, drop: float, taken: list[Box]
) -> None:
    x, y = camera.to_screen(middle(square))
    width, y = min(150, ui.measure(text.upper(), 14, True, 1)) + 10, y + drop * camera.zoom
    box, frame = Box(x - width / 2, y - 10, width, 20), camera.frame
    if (
        camera.zoom >= SMALLEST_ZOOM
        and frame.holds(box.x, box.y)
        and frame.holds(box.right, box.bottom)
        and not _overlaps(box, taken)
    ):
        taken.append(box)
        ui.fill(box, OUTLINE, 0.6)
        ui.text(text.upper(), x, y, 14, colour, bold=True, spacing=1, align="centre", width=150)


def _pointer(
    ui: Canvas, camera: Camera, beacon: Beacon, origin: int | None, taken: list[Box], pieces: list[Box]
) -> None:
    """At the edge of the frame, clear of pieces if a little way will do it, with its range."""
    rim = camera.frame.inset(BEACON / 2 + 12)
    x, y = camera.to_screen(middle(beacon.square))
    aim = math.atan2(y - rim.cy, x - rim.cx)
    across, down, middle_x, middle_y = rim.w / 2, rim.h / 2, rim.cx - BEACON / 2, rim.cy - BEACON / 2
    for nudge in range(40):
        turn = aim + (nudge + 1) // 2 * (0.06 if nudge % 2 else -0.06)
        dx, dy = math.cos(turn), math.sin(turn)
        reach = 1 / max(abs(dx) / across, abs(dy) / down)
        box = Box(middle_x + dx * reach, middle_y + dy * reach, BEACON, BEACON)
        if not _overlaps(box, taken) and (nudge > SIDESTEPS or not _overlaps(box, pieces)):
            break
    else:
        return
    taken.append(box)
    at = box.cx, box.cy
    ui.image(art.pointer, beacon.colour, ui.px(BEACON - 4), round(bearing(at, (x, y)) / 15) * 15, at=at)
    ui.icon(beacon.icon, box.cx, box.cy - 8, 18, beacon.colour)
    distance = range_between(origin or camera.middle_square, beacon.square)
    ui.text(str(distance), box.cx, box.cy + 9, 14, beacon.colour, bold=True, align="centre")
