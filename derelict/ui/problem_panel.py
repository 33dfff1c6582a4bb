"""Mistakes in content that was just saved, shown over the game until they are mended."""

from collections.abc import Sequence

from derelict.catalog import Problem

from .art.palette import DANGER, OBJECTIVE, SECONDARY, TEXT
from .kit import Box, Host, Screen, Ui
from .kit.canvas import LEADING
from .kit.page import Passage

WIDTH = 740
MOST_SHOWN, MOST_LINES = 2, 3


def passages(problem: Problem) -> list[Passage]:
    """Say where a problem is and what is wrong, and quote its line."""
    place = problem.place
    where = f"{place.path.parent.name}/{place.path.name}, line {place.line}, column {place.column}"
    source = [Passage(place.source.strip()[:200], 15, OBJECTIVE, " ")] if place.source.strip() else []
    message = problem.message[:1].upper() + problem.message[1:]
    return [Passage(where, 15, DANGER, "alert"), Passage(message, 16, TEXT, " "), *source]


class ProblemPanel(Screen):
    """Lists the problems of the mod that was just saved, over the game."""

    navigable = False

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.problems: Sequence[Problem] = ()

    def show(self, problems: Sequence[Problem]) -> None:
        self.problems = problems
        self.refresh()

    def compose(self, ui: Ui) -> None:
        if not self.problems:
            return
        more = len(self.problems) - MOST_SHOWN
        ending = (
            f"And {more} more. " * (more > 0) + "The game keeps the last good content until you save again."
        )
        shown = [part for problem in self.problems[:MOST_SHOWN] for part in passages(problem)]
        shown.append(Passage(ending, 15, SECONDARY))
        width = min(WIDTH, ui.width - 16)
        room = width - 60
        heights = [
            min(MOST_LINES, len(ui.wrap(one.text, room, one.size))) * one.size * LEADING for one in shown
        ]
        box = Box(
            (ui.width - width) / 2, 8 if ui.is_small else 100, width, sum(heights) + 4 * len(shown) + 20
        )
        ui.panel(box, "#241316", DANGER)
        y = box.y + 12
        for one, height in zip(shown, heights, strict=True):
            if one.icon.strip():
                ui.icon(one.icon, box.x + 24, y + 10, 18, one.colour)
            y += ui.paragraph(one.text, Box(box.x + 42, y, room, height), one.size, one.colour) + 4
