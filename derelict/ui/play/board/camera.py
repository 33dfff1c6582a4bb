import math
from collections.abc import Sequence
from itertools import product

from pyglet.math import Mat4

from derelict.core import Table, position, square_at
from derelict.ui.kit import Box

from .layer import Point, between, middle

LEAST_ZOOM, MOST_ZOOM = 10, 110
EASE = 10
MARGIN = 2.5
"""The squares kept between what matters and the edge of the frame."""
LEAST_MARGIN = 1
MOST_NUDGE = 6
"""The camera goes at most so many squares out of its way to bring a landmark from under the HUD."""


def zoom_to_fit(squares: Sequence[int], frame: Box, margin: float) -> float:
    columns, rows = zip(*map(middle, squares), strict=True)
    across, down = (max(line) - min(line) + 2 * margin for line in (columns, rows))
    return float(min(frame.w / across, frame.h / down))


class Camera:
    """Pans and zooms over the board, and converts between its squares and the window."""

    def __init__(self, table: Table, zoom: float) -> None:
        self.table = table
        self.window = Box(0, 0, 1280, 720)
        self.frame = self.window
        """The part of the window that the HUD leaves clear."""
        self.stage = self.window
        """The room that all the views share, which is the frame unless the screen is split."""
        self.zoom = zoom
        """The width of a square, in logical units."""
        self.chosen_zoom = zoom
        """The zoom that a player last asked for."""
        self.goal_zoom: float | None = None
        self.kept: Sequence[int] = ()
        """These squares stay in the frame, as far as the zoom and all else that is shown allow."""
        self.landmarks: Sequence[int] = ()
        """These squares are not left under the buttons and panels round the frame, if that can be helped."""
        self.aims = 0
        """Goes up whenever it is told where to look."""
        self.centre: Point = (0, 0)
        self.goal: Point = (0, 0)
        self.held: tuple[int, ...] = ()
        """The squares of the fight under way, which win over all else that is shown."""
        self.covered = 0.0
        """The height at the bottom of the frame that a card hides for the moment."""
        self._shown: list[tuple[int, float]] = []
        """The squares that the camera last moved to show, with their margins."""

    @property
    def shrink(self) -> float:
        """A large interface has large units, so a least zoom is multiplied by this."""
        return min(1, max(0.7, self.window.h / 720))

    def to_screen(self, point: Point) -> Point:
        return (
            self.frame.cx + (point[0] - self.centre[0]) * self.zoom,
            self.frame.cy + (point[1] - self.centre[1]) * self.zoom,
        )

    def to_board(self, x: float, y: float) -> Point:
        across, down = (x - self.frame.cx) / self.zoom, (y - self.frame.cy) / self.zoom
        return self.centre[0] + across, self.centre[1] + down

    def square_under(self, x: float, y: float) -> int | None:
        column, row = map(math.floor, self.to_board(x, y))
        return square_at(column, row) if self._is_near(column, row) else None

    @property
    def middle_square(self) -> int:
        return square_at(math.floor(self.goal[0]), math.floor(self.goal[1]))

    def step(self, square: int, way: int) -> int:
        """Return a cursor's next square, which may lie just off the table, as an exit's way out does."""
        return square + way if self._is_near(*position(square + way)) else square

    def projection(self, shake: Point = (0, 0)) -> Mat4:
        left, top = self.to_board(shake[0], shake[1])
        right, bottom = self.to_board(self.window.w + shake[0], self.window.h + shake[1])
        return Mat4.orthogonal_projection(left, right, -bottom, -top, -100, 100)

    def aim(self, point: Point) -> None:
        self.goal, self._shown = self._on_table(point), []
        self.aims += 1

    def show(self, *squares: int, margin: float = MARGIN, also: Sequence[int] = ()) -> None:
        """Move just enough to have these squares in the frame. If they do not all fit, the last wins.

        The squares in `also` give way to them, and may lie near the edge.
        """
        squares += self.held
        self._bring_into_frame([*((one, LEAST_MARGIN) for one in also), *((one, margin) for one in squares)])

    def keep(self, squares: Sequence[int]) -> None:
        """Have these squares in the frame from now on, unless what is shown would then be out of it."""
        self.kept = squares
        self._bring_into_frame(self._shown)

    def keep_clear(self, landmarks: Sequence[int]) -> None:
        """Keep these squares from under the HUD from now on."""
        if landmarks != self.landmarks:
            self.landmarks = landmarks
            if self._shown:
                self._bring_into_frame(self._shown)

    def reframe(self, frame: Box) -> None:
        """Change the frame. The board stays put, unless what was last shown would be covered."""
        if frame != self.frame:
            dx, dy = (frame.cx - self.frame.cx) / self.zoom, (frame.cy - self.frame.cy) / self.zoom
            self.frame = frame
            self.centre, self.goal = ((x + dx, y + dy) for x, y in (self.centre, self.goal))
            self._bring_into_frame(self._shown)

    def pan(self, dx: float, dy: float) -> None:
        self.aim((self.goal[0] + dx / self.zoom, self.goal[1] + dy / self.zoom))

    def magnify(self, notches: float, about: Point | None = None) -> None:
        """Zoom in or out, keeping the window's point `about` over the same point of the board."""
        x, y = about or (self.frame.cx, self.frame.cy)
        before = self.to_board(x, y)
        self.zoom = min(max(self.zoom * 1.15 ** max(-20, min(20, notches)), LEAST_ZOOM), MOST_ZOOM)
        self.chosen_zoom, self.goal_zoom = self.zoom, None
        after = self.to_board(x, y)
        self.aim((self.centre[0] + before[0] - after[0], self.centre[1] + before[1] - after[1]))
        self.arrive()

    def arrive(self) -> None:
        self.centre, self.zoom, self.goal_zoom = self.goal, self.goal_zoom or self.zoom, None

    def update(self, seconds: float) -> None:
        share, zoom = 1 - math.exp(-EASE * seconds), self.goal_zoom or self.zoom
        if math.dist(self.centre, self.goal) < 0.02 and abs(zoom - self.zoom) < 0.1:
            self.arrive()
        else:
            self.centre = between(self.centre, self.goal, share)
            self.zoom += (zoom - self.zoom) * share

    def _bring_into_frame(self, shown: list[tuple[int, float]]) -> None:
        (x, y), zoom = self.goal, self.goal_zoom or self.zoom
        # What is kept may take the margin of what is shown, but never pushes it out of the frame.
        keeps = self.kept and not self.held and zoom_to_fit(self.kept, self.frame, LEAST_MARGIN) >= zoom
        close = (*self.kept, *(square for square, _ in shown)) if keeps else ()
        for square, margin in (*shown, *((square, LEAST_MARGIN) for square in close)):
            across, down = (max(0, side / zoom / 2 - margin) for side in (self.frame.w, self.frame.h))
            column, row = middle(square)
            below = min(down, max(0, (self.frame.h / 2 - self.covered) / zoom - 1)) if self.covered else down
            x, y = min(max(x, column - across), column + across), min(max(y, row - below), row + down)
        wanted = [*close, *(square for square, _ in shown)]
        self.aim(self._clear_of_hud(self._on_table((x, y)), zoom, wanted) if wanted else (x, y))
        self._shown = shown

    def _clear_of_hud(self, goal: Point, zoom: float, wanted: Sequence[int]) -> Point:
        """Give a point near the goal from which the landmarks are in the frame, or else out of the window."""
        frame, window, marks = self.frame, self.window, [middle(one) for one in self.landmarks]
        across, down = frame.w / zoom / 2 - LEAST_MARGIN, frame.h / zoom / 2 - LEAST_MARGIN
        left, right = (frame.cx - window.x) / zoom + 0.5, (window.right - frame.cx) / zoom + 0.5
        above = (frame.cy - window.y) / zoom - 0.5
        clear = Box(-across, -down, 2 * across, 2 * down + LEAST_MARGIN).inset(-0.01)
        seen = Box(-left, -above, left + right, above + down + LEAST_MARGIN).inset(0.01)

        def within(box: Box, aim: Point) -> set[Point]:
            return {(x, y) for x, y in marks if box.holds(x - aim[0], y - aim[1])}

        def covered(aim: Point) -> set[Point]:
            return within(seen, aim) - within(clear, aim)

        def holds_all(aim: Point) -> bool:
            return all(
                abs(x - aim[0]) <= max(abs(x - goal[0]), frame.w / zoom / 2 - MARGIN)
                and (aim[1] == goal[1] or -down - 0.01 <= y - aim[1] <= down + 0.01 - self.covered / zoom)
                for x, y in map(middle, wanted)
            )

        hidden = sorted(covered(goal))
        columns = [goal[0], *(x + way for x, _ in hidden for way in (-across, across, left, -right))]
        rows = [goal[1], *(y + way for _, y in hidden for way in (down, above))]
        near = (one for one in product(columns, rows) if math.dist(one, goal) <= MOST_NUDGE)
        return min(
            filter(holds_all, map(self._on_table, near)),
            key=lambda aim: (len(covered(aim)), -len(within(clear, aim)), math.dist(aim, goal)),
        )

    def _on_table(self, point: Point) -> Point:
        (x, y), table = point, self.table
        return min(max(x, table.left), table.right + 1), min(max(y, table.top), table.bottom + 1)

    def _is_near(self, column: int, row: int) -> bool:
        table = self.table
        return table.left - 1 <= column <= table.right + 1 and table.top - 1 <= row <= table.bottom + 1
