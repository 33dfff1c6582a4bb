import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Event

from derelict.catalog import ContentError
from derelict.catalog.sources import is_zip
from derelict.core import BadSetup
from derelict.core.setup import SEEDS
from derelict.session import mods
from derelict.session.content import Content
from derelict.session.game import Game
from derelict.session.live_reload import LiveReload
from derelict.session.try_encounter import try_encounter
from derelict.session.watching import Watcher
from derelict.ui.art.palette import BORDER, CONNECTION, DANGER, SECONDARY, TEXT
from derelict.ui.input import Intent
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Passage
from derelict.ui.menus import parts
from derelict.ui.menus.browser import Entry, Picker
from derelict.ui.menus.navigation import MenuNavigator
from derelict.ui.menus.new_game.draft import Draft
from derelict.ui.menus.parts import Button
from derelict.ui.menus.text_overlay import PageOverlay
from derelict.ui.systems.folders import open_folder

from .measure import MeasureScreen
from .pages import ModPage, mod_page

ROW, GAP = 40, 4
LIST_WIDTH, ACTIONS_WIDTH = 440, 220
NO_MODS = (
    Passage("You have no mods yet.", 18),
    Passage("New writes a small one that works, for you to change in any text editor.", 16, SECONDARY),
    Passage("To add someone else's, drop its zip on this window.", 16, SECONDARY),
)


class ModsScreen(PageOverlay):
    """Lets you switch, order, make and try mods. What is saved in their folder shows at once."""

    app: MenuNavigator

    def __init__(self, app: MenuNavigator, chosen: Path | None = None) -> None:
        super().__init__(app)
        self.listed = app.modding.listed()
        self.chosen: Path | None = None
        self.about: ModPage | None = None
        self._first, self._rows = 0, 1
        self._tab = "List" if self.listed.is_on else "About"
        """A small screen shows only one of the two."""
        self._follows_chosen = True
        self._saved = Event()
        self._attempt(partial(app.modding.folder.mkdir, parents=True, exist_ok=True))
        app.modding.watch(Watcher([app.modding.folder], self._saved.set))
        self._show_mod(chosen)
        self.ui.focus = ("mod", chosen) if chosen else self.ui.focus

    def update(self, seconds: float) -> None:
        if self._saved.is_set():
            self._saved.clear()
            self.listed = self.app.modding.listed()
            self._show_mod()

    def compose(self, ui: Ui) -> None:
        room = self.dialog("Mods", 1220, 660, beside=260)
        foot, body = room.cut_bottom(42, 6)
        if body.w >= 1100:
            self._list, body = body.cut_left(LIST_WIDTH, 14)
            actions, page = body.cut_left(ACTIONS_WIDTH, 14)
            parts.column(ui, actions._replace(h=ROW), GAP, self._actions(), 16)
        else:
            actions, body = body.cut_bottom(36, 6)
            self._list, page = (body, body) if ui.is_small else body.cut_left(LIST_WIDTH, 10)
            self._draw_action_row(ui, actions)
        if ui.is_small:
            for name, tab in zip(("List", "About"), self.corner.columns(2, 4), strict=True):
                ui.tab(name, tab, name, name == self._tab, partial(setattr, self, "_tab", name))
        if not ui.is_small or self._tab == "List":
            self._draw_list(ui, self._list)
        if not ui.is_small or self._tab == "About":
            self._list = self._list._replace(w=0) if ui.is_small else self._list
            self._draw_page(ui, page)
        done, words = foot.cut_right(130, 10)
        ui.button("back", done, "Done", self.on_back, prompt="back", hint="Changes are kept at once.")
        if self.page.overflows and not ui.is_small:
            keys, words = words.cut_right(150)
            parts.prompts(ui, keys.x, keys.cy, [("log_down", "Read on")])
        ui.caption(ui.hint, words, 15, SECONDARY)

    def on_intent(self, intent: Intent) -> None:
        super().on_intent(intent)
        match self.ui.focus:
            case ("mod", Path() as mod) if intent.name in ("up", "down") and mod != self.chosen:
                self._show_mod(mod)

    def on_back(self) -> None:
        self.app.show_title()
        self.app.top.ui.focus = "Mods"

    def _draw_list(self, ui: Ui, box: Box) -> None:
        order, fit = list(self.listed.is_on), int((box.h + GAP) // (ROW + GAP))
        self._rows = fit - (len(order) > fit)
        if self._follows_chosen and self.chosen:
            place = order.index(self.chosen)
            self._first = max(place - self._rows + 1, min(self._first, place))
        self._first, self._follows_chosen = max(0, min(self._first, len(order) - self._rows)), False
        if not order:
            ui.panel(box, "#0A101A", BORDER)
            ui.text("Your mods will be listed here.", box.cx, box.y + 30, 16, SECONDARY, align="centre")
        for number, mod in enumerate(order[self._first : self._first + self._rows]):
            self._draw_row(ui, box.row(number, ROW, GAP), mod)
        if len(order) > self._rows:
            earlier, later = box.row(self._rows, ROW, GAP).columns(2, GAP)
            left = len(order) - self._first - self._rows
            for by, half, label, count in ((-1, earlier, "above", self._first), (1, later, "below", left)):
                press = partial(self._scroll_list, by * self._rows) if count else None
                ui.button(label, half, f"{count} more {label}", press, size=15)

    def _draw_row(self, ui: Ui, row: Box, mod: Path) -> None:
        is_broken = mod in self.app.modding.broken
        accent = DANGER if is_broken else CONNECTION if mod == self.chosen else None
        icon = "alert" if is_broken else "menu_right" if mod == self.chosen else "puzzle"
        hint = "It is left out. See why." if is_broken else "See what is in this mod."
        name, press = row._replace(w=row.w - 154), partial(self._show_mod, mod)
        ui.button(("mod", mod), name, "", press, accent=accent, hint=hint)
        ui.icon(icon, name.x + 22, name.cy, 22, accent or TEXT)
        note = self.listed.mods[mod].version + " zip" * is_zip(mod)
        used = ui.text(note.strip(), name.right - 10, name.cy, 14, SECONDARY, align="right", width=84)
        width = name.w - used - 58
        ui.text(self.listed.name(mod), name.x + 42, name.cy, 16, accent or TEXT, bold=True, width=width)
        switch, hint = Box(name.right + GAP, row.y, 66, row.h), "Switch it on or off for new games."
        is_on = self.listed.is_on[mod]
        label, accent = ("ON", CONNECTION) if is_on else ("OFF", None)
        flip = partial(self._switch, mod, not is_on)
        ui.button(("on", mod), switch, label, flip, accent=accent, hint=hint, size=15)
        for by, icon, x in ((-1, "arrow_up", row.right - 80), (1, "arrow_down", row.right - 38)):
            move = partial(self._move, mod, by) if self.listed.can_move(mod, by) else None
            hint = "Move it. Where two mods set the same thing, the lower wins. Required mods stay above."
            ui.button((icon, mod), Box(x, row.y, 38, row.h), "", move, icon=icon, hint=hint)

    def _draw_action_row(self, ui: Ui, row: Box) -> None:
        buttons = self._actions()
        boxes = row.share_out([ui.measure(one.label, 16, bold=True) for one in buttons], GAP)
        for (label, _, press, hint), box in zip(buttons, boxes, strict=True):
            ui.button(label, box, label, press, hint=hint, size=16)

    def _actions(self) -> tuple[Button, ...]:
        about = self.about
        can_try = about and about.encounters
        into = f"“{self.chosen.name}”" if self.chosen and self.chosen.is_dir() else "a new mod"
        trying = (
            "Start one step from its encounter. Whatever you save is reloaded as you play."
            if can_try
            else "Choose a mod that has an encounter, and no mistakes."
        )
        copying = f"Pick any encounter, and copy it into {into}."
        opening = "Show the files, to edit them or add others."
        can_measure = about and about.is_working
        measuring = (
            "Let a bot play with this mod and without, to see what it changes."
            if can_measure
            else "Choose a mod that works."
        )
        return (
            Button("Try", "play", self._pick_trial if can_try else None, trying),
            Button("Measure", "chart_bar", self._measure if can_measure else None, measuring),
            Button("Open folder", "folder_open", self._open_folder, opening),
            Button("Copy an encounter", "content_copy", self._pick_copy, copying),
            Button("New", "plus", self._new, "Write a small mod that works, for you to change."),
        )

    def _draw_page(self, ui: Ui, box: Box) -> None:
        ui.panel(box, "#0A101A", BORDER)
        room = box.inset(12, 8) if ui.is_small else box.inset(20, 18)
        if self.about and self.chosen:
            mod = self.listed.mods[self.chosen]
            ui.text(self.listed.name(self.chosen), room.x, room.y + 12, 24, bold=True, width=room.w)
            author = mod.manifest.author if mod.manifest else ""
            facts = [f"Version {mod.version}"] * bool(mod.version) + [f"by {author}"] * bool(author)
            ui.text("  ·  ".join(facts), room.x, room.y + 40, 15, SECONDARY, width=room.w)
            top = 60 if facts else 38
            room = Box(room.x, room.y + top, room.w, room.h - top)
        self.page.draw(ui, room._replace(w=room.w + 10), self.about.passages if self.about else NO_MODS)

    def _show_mod(self, mod: Path | None = None) -> None:
        """Load the mods that are on, and show this one, or else the one that was on show."""
        modding, listed = self.app.modding, self.listed
        chosen = next((one for one in (mod, self.chosen, *listed.is_on) if one in listed.is_on), None)
        if chosen != self.chosen:
            self.chosen, self.page.first = chosen, 0
        self.app.content, modding.broken = loaded = modding.load(listed)
        if chosen:
            is_on = listed.is_on[chosen]
            self.about = mod_page(chosen, listed, *(loaded if is_on else modding.load(listed, also=chosen)))
            self._follows_chosen = True
        else:
            self.about = None
            self.ui.focus = self.ui.focus or "New"
        self.refresh()

    def _scroll_list(self, rows: int) -> None:
        self._first += rows
        self.refresh()

    def _switch(self, mod: Path, is_on: bool) -> None:
        self.listed = self.app.modding.listed()
        if mod in self.listed.is_on and (said := self.app.modding.switch(self.listed, mod, is_on)):
            self.app.say(said)
        self._show_mod(mod)

    def _move(self, mod: Path, by: int) -> None:
        self.listed.move(mod, by)
        self.app.modding.keep(self.listed)
        self._show_mod(mod)

    def _measure(self) -> None:
        assert self.chosen is not None
        needed = [*self.listed.required_by(self.chosen), self.chosen]
        self.app.open(MeasureScreen(self.app, needed, self.listed.title(self.chosen)))

    def _new(self) -> None:
        if mod := self._attempt(partial(mods.start_mod, self.app.modding.folder)):
            self._switch(mod, True)
            self.app.say(f"“{mod.name}” is ready. Open its folder to edit it, or try it as it is.")

    def _open_folder(self) -> None:
        folder = self.chosen if self.chosen and self.chosen.is_dir() else self.app.modding.folder
        self.app.say(f"{'Opening' if open_folder(folder) else 'Could not open'} {folder}")

    def _encounter_pages(self, content: Content) -> list[Entry]:
        return [page for one in self.app.front_ends.values() for page in one.encounter_pages(content)]

    def _pick_copy(self) -> None:
        content = self.about.content if self.about else self.app.content
        copy = partial(self._copy, content)
        self.app.open(Picker(self.app, "Copy an encounter", self._encounter_pages(content), None, copy))

    def _copy(self, content: Content, key: str) -> None:
        def write() -> Path:
            mod = self.chosen if self.chosen and self.chosen.is_dir() else None
            return mods.copy_encounter(content, key, mod or mods.start_mod(self.app.modding.folder))

        if file := self._attempt(write):
            self._switch(file.parent, True)
            self.app.say(f"Copied to {file.name} in “{file.parent.name}”.")

    def _pick_trial(self) -> None:
        assert self.about is not None
        content, keys = self.about.content, self.about.encounters
        if len(keys) == 1:
            self._try(content, keys[0])
        else:
            entries = [entry for entry in self._encounter_pages(content) if entry.key in keys]
            self.app.open(Picker(self.app, "Try", entries, None, partial(self._try, content)))

    def _try(self, content: Content, key: str) -> None:
        def begin(content: Content) -> Game:
            seat_rules = {name: one.seat_rules for name, one in self.app.front_ends.items()}
            draft = Draft(content, seat_rules, None, secrets.randbelow(SEEDS))
            return try_encounter(content, key, draft.setup())

        app = self.app
        try:
            live_reload = LiveReload(content, begin, watched=True, shows_rules=True)
        except (BadSetup, ContentError) as error:
            app.say(str(error))
            return
        app.seats.clear()
        app.modding.start(live_reload)
        app.play(live_reload.game)
        app.modding.introduce()

    def _attempt(self, write: Callable[[], Path | None]) -> Path | None:
        try:
            return write()
        except OSError as error:
            self.app.say(f"Could not write in {self.app.modding.folder}: {error.strerror}.")
            return None
