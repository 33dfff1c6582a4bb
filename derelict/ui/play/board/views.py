"""One camera for all the squads while they are near, and one for each while they are not."""

import math
from collections.abc import Mapping, Sequence

from derelict.core import Table
from derelict.ui.kit import Box

from .camera import LEAST_MARGIN, Camera, zoom_to_fit
from .layer import Point, middle

SPLIT_BELOW, JOIN_ABOVE = 26, 32
"""Zooms at which all would fit. They differ, so that a step to and fro does not split and join the screen."""
LEAST_STAY = 3
"""The seconds for which the screen stays split, or whole."""
ZOOM_STEP = 3
ROOM_AHEAD = 2
"""The squares that a frame round every squad leaves on each side."""
LEAD_SHARE = 0.7
"""The share of the width that goes to the player whose turn it is."""
SQUARES_SEEN = 12, 9
"""A player's own view shows about so many columns and rows, or more."""

Squads = Mapping[int, Sequence[int]]
"""The squares that each person needs to see, by seat, with the one that matters most last."""


def middle_of(squares: Sequence[int]) -> Point:
    columns, rows = zip(*map(middle, squares), strict=True)
    return (min(columns) + max(columns)) / 2, (min(rows) + max(rows)) / 2


def share_out(frame: Box, seats: Sequence[int], lead: int | None) -> dict[int, Box]:
    """Give each seat a part of the frame: a large one to the lead, or with no lead, a grid in seat order."""
    if lead is not None and lead in seats:
        large, rest = frame.cut_left(frame.w * LEAD_SHARE)
        others = [seat for seat in seats if seat != lead]
        return {lead: large} | {seat: rest.row(n, rest.h / len(others)) for n, seat in enumerate(others)}
    is_one_row = len(seats) == 2 or frame.w / len(seats) > frame.h * 0.7
    rows = [seats] if is_one_row else [seats[:2], seats[2:]]
    return {
        seat: box
        for number, row in enumerate(rows)
        for seat, box in zip(row, frame.row(number, frame.h / len(rows)).columns(len(row)), strict=True)
    }


class Views:
    """Holds the board's cameras, and decides when the screen is split between them."""

    def __init__(self, table: Table, zoom: float) -> None:
        self.whole = Camera(table, zoom)
        self.own: dict[int, Camera] = {}
        """Each person's camera, while the squads are apart."""
        self.acting = 0
        """The seat whose doing is being shown."""
        self.is_watching = False
        """The turn is the enemy's or a bot's, so what happens is shown in one view."""
        self._unseen = Camera(table, zoom)
        self._squads: Squads = {}
        self._lead: int | None = None
        self._has_joined_to_watch = False
        self._stayed = math.inf
        self._aims = 0
        self._fitted = zoom, zoom
        """The zoom that the squads last needed, and the one that a player had then chosen."""

    @property
    def is_split(self) -> bool:
        return bool(self.own) and not self._has_joined_to_watch

    @property
    def shown(self) -> list[Camera]:
        return list(self.own.values()) if self.is_split else [self.whole]

    @property
    def outlook(self) -> object:
        """Changes whenever any view moves."""
        return [(camera.centre, camera.zoom, camera.frame) for camera in self.shown]

    @property
    def of_action(self) -> Camera:
        """A bot that plays in a turn with several people takes no camera from them."""
        is_aside = self._lead is None and len(self._squads) > 1 and self.acting not in self._squads
        return self._unseen if is_aside and not self.is_watching else self.of(self.acting)

    def of(self, seat: int) -> Camera:
        if not self.own or self.is_watching:
            return self.whole
        return self.own.get(seat) or self.own.get(self.acting) or self._unseen

    def at(self, x: float, y: float) -> Camera:
        return next((camera for camera in self.shown if self.clip(camera).holds(x, y)), self.shown[0])

    def clip(self, camera: Camera) -> Box:
        """Give the part of the window that a view is drawn in. It runs on under the HUD."""
        frame, inner, window = camera.frame, self.whole.frame.inset(1), self.whole.window
        left, top = frame.x * (frame.x > inner.x), frame.y * (frame.y > inner.y)
        right = frame.right if frame.right < inner.right else window.right
        bottom = frame.bottom if frame.bottom < inner.bottom else window.bottom
        return Box(left, top, right - left, bottom - top)

    def resize(self, window: Box, frame: Box) -> None:
        self.whole.window, self.whole.frame, self.whole.stage = window, frame, frame
        self._place()

    def reframe(self, frame: Box) -> None:
        if frame != self.whole.frame:
            self.whole.reframe(frame)
            self.whole.stage, self._aims = frame, self.whole.aims
            self._place()

    def follow(self, squads: Squads, lead: int | None) -> None:
        """Split or join the screen, and frame the squads. Call this only while nothing is moving."""
        whole, earlier, self._squads = self.whole, self._squads, squads
        squares = [square for squad in squads.values() for square in squad]
        needed = zoom_to_fit(squares, whole.frame, ROOM_AHEAD) if len(squads) > 1 else math.inf
        is_apart = needed < (JOIN_ABOVE if self.own else SPLIT_BELOW) * whole.shrink
        if self._stayed < LEAST_STAY and len(squads) > 1:
            is_apart = bool(self.own)
        seats = list(squads) if is_apart else []
        if is_new := seats != list(self.own):
            self._stayed = 0
            self.own = {seat: self.own.get(seat) or Camera(whole.table, whole.chosen_zoom) for seat in seats}
        if is_new or lead != self._lead:
            self._lead = lead
            self._place()
        for seat, camera in self.own.items():
            # An undo, or a move whose animation was skipped, has taken no camera along.
            if set(squads[seat]) != set(earlier.get(seat, squads[seat])):
                camera.show(squads[seat][-1], margin=LEAST_MARGIN)
        if is_apart:
            self.whole.kept, self.whole.goal_zoom = (), self.whole.chosen_zoom
        elif len(squads) < 2:
            self.whole.kept = ()
        elif is_new or not self.whole.kept or set(squares) != {one for s in earlier.values() for one in s}:
            self._frame_all(squares, needed)

    def update(self, seconds: float, ease: float) -> None:
        """Move the cameras. `ease` is how many seconds' worth of their way they go."""
        self._stayed += seconds
        whole = self.whole
        if not self.is_watching:
            self._has_joined_to_watch = False
        elif self.is_split and whole.aims != self._aims:
            # The screen stays split through a turn in which there is nothing to see.
            self._has_joined_to_watch = True
            whole.arrive()
        if self.is_split and not self.is_watching and self.acting in self.own:
            whole.centre = whole.goal = self.own[self.acting].goal
        self._aims = whole.aims
        for camera in self.shown:
            camera.update(ease)

    def centre(self, camera: Camera) -> None:
        """Bring a waiting player's view back to his squad."""
        for seat in (seat for seat, own in self.own.items() if own is camera):
            camera.aim(middle(self._squads[seat][-1]))

    def arrive(self) -> None:
        for camera in (self.whole, *self.own.values()):
            camera.arrive()

    def _place(self) -> None:
        whole = self.whole
        for seat, box in share_out(whole.frame, list(self.own), self._lead).items() if self.own else ():
            camera, squad = self.own[seat], self._squads[seat]
            camera.window, camera.stage = whole.window, whole.frame
            if box != camera.frame:
                roomy = min(box.w / SQUARES_SEEN[0], box.h / SQUARES_SEEN[1])
                camera.frame = box
                camera.zoom = min(camera.chosen_zoom, max(SPLIT_BELOW * whole.shrink, roomy))
                camera.aim(middle_of(squad))
                camera.show(squad[-1], margin=ROOM_AHEAD)
                camera.arrive()

    def _frame_all(self, squares: Sequence[int], needed: float) -> None:
        """Draw back as far as the squads need. A zoom that a player chose stands until they need another."""
        whole, (fitted, chosen) = self.whole, self._fitted
        zoom = min(whole.chosen_zoom, max(SPLIT_BELOW * whole.shrink, needed - ZOOM_STEP / 2))
        if whole.chosen_zoom != chosen:
            self._fitted = zoom, whole.chosen_zoom
        elif not whole.kept or needed < fitted or zoom > fitted + 2 * ZOOM_STEP:
            self._fitted, whole.goal_zoom = (zoom, chosen), zoom
            whole.goal = middle_of(squares)
        whole.keep(squares)
