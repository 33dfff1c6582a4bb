"""The tutorials, which take the place of the title's menu."""

from collections.abc import Callable
from functools import partial

from derelict.session import records
from derelict.ui.art.palette import CONNECTION, OBJECTIVE, TEXT
from derelict.ui.kit import Box, Ui

from . import parts
from .navigation import MenuNavigator
from .new_game.draft import Draft
from .new_game.scenario_picker import length_and_wins
from .pages import SOFT

GAP = 6


class TutorialList:
    """Offers each tutorial as a large button, above one that leads to the menu."""

    def __init__(
        self, app: MenuNavigator, draft: Draft, start: Callable[[Draft], None], leave: Callable[[], None]
    ) -> None:
        self._app, self._draft, self._start, self._leave = app, draft, start, leave
        self._played = records.read()

    def compose(self, ui: Ui, box: Box) -> None:
        head, room = box.cut_top(22 if ui.is_small else 32)
        ui.heading("Learn to play", head.x + 2, head.y + 8, head.w, OBJECTIVE)
        foot, height = (36, 56) if ui.is_small else (46, 96)
        keys = [("tutorial", key) for key in self._draft.tutorials]
        rows = min(len(keys), max(2, int((room.h - foot) // (height + GAP))))
        places, room = room.cut_top(rows * (height + GAP))
        for (_, key), place in ui.paged("more", places, keys, height, GAP).items():
            self._tutorial(ui, place, key)
        hint = "The tutorials stay in the menu, for whenever you want them."
        ui.button("menu", room._replace(h=foot), "To the menu", self._leave, prompt="back", hint=hint)

    def _tutorial(self, ui: Ui, box: Box, key: str) -> None:
        one, rules = self._draft.all_scenarios[key], self._draft.content.rule_set_for(key)
        hint = f"{one.text} {self._app.front_ends[rules.name].summary}"
        is_lit = ui.control(("tutorial", key), box, partial(self._begin, key), hint=hint)
        ui.slab(box, is_lit, CONNECTION if key == self._draft.tutorials[0] else None)
        room = box.inset(7)
        frame, words = room.cut_left(room.h * 1.45, 14)
        parts.picture(ui, frame, one.picture, one.icon, OBJECTIVE)
        size = 17 if ui.is_small else 22
        ui.text(one.name, words.x, words.cy - size * 0.6, size, bold=True, width=words.w)
        facts = f"{rules.title.capitalize()} rules", *length_and_wins(self._draft, key, self._played)
        colour = TEXT if is_lit else SOFT
        ui.text("  ·  ".join(facts), words.x, words.cy + size * 0.7, 15, colour, width=words.w)

    def _begin(self, key: str) -> None:
        self._draft.choose_scenario(key)
        self._start(self._draft)
