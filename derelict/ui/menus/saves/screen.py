from collections.abc import Callable
from functools import partial
from pathlib import Path

from derelict.session import records, save_list
from derelict.ui.art.palette import CONNECTION, SECONDARY
from derelict.ui.input import Intent
from derelict.ui.kit import Ui
from derelict.ui.kit.page import Passage
from derelict.ui.menus.browser import Browser, Entry
from derelict.ui.menus.navigation import MenuNavigator

from .messages import Answers, MessageBox
from .pages import record_entry, save_entries

SAVED, FINISHED = "Saved", "Finished"
EMPTY = {
    SAVED: "You have no saved games yet. A game saves itself after each turn.",
    FINISHED: "You have not finished a game yet. Each one that you finish is kept here, to watch again.",
}


class SavesScreen(Browser):
    """Lists your saved and finished games, to load, watch or delete."""

    app: MenuNavigator

    def __init__(self, app: MenuNavigator) -> None:
        super().__init__(app, [])
        self._show(SAVED)

    def compose(self, ui: Ui) -> None:
        room = self.dialog("Your games", 980, 640, beside=420)
        keys = self.corner.columns(2, 4)
        for tab_name, intent, box in zip((SAVED, FINISHED), ("left", "right"), keys, strict=True):
            ui.tab(tab_name, box, tab_name, tab_name == self.tab_name, partial(self._show, tab_name))
            ui.prompt(intent, box.x + 8, box.cy)
        foot, body = room.cut_bottom(42, 8)
        self.browse(ui, body)
        if not self.entries:
            ui.paragraph(EMPTY[self.tab_name], body.centred(body.w, 48), 17, SECONDARY, align="centre")
        *boxes, last = foot.columns(4, 6)
        for (intent, (label, press)), box in zip(self._actions().items(), boxes, strict=False):
            ui.button(label, box, label, press, prompt=intent, accent=CONNECTION if box == boxes[0] else None)
        self.back_button(last)

    def on_intent(self, intent: Intent) -> None:
        if intent.name in ("left", "right"):
            self._show(SAVED if intent.name == "left" else FINISHED)
        elif action := self._actions().get(intent.name):
            self.app.sounds.play("click")
            action[1]()
        else:
            super().on_intent(intent)

    def _click(self, index: int) -> None:
        """The first click only selects, since there is more than one thing to do with a save."""
        if index == self.index:
            self.on_intent(Intent("confirm"))
        else:
            self.go_to(index)

    def _actions(self) -> dict[str, tuple[str, Callable[[], object]]]:
        """Give the label and the action of each button, by its intent."""
        if not self.entries:
            return {}
        entry, saves = self.entries[self.index], self.app.saves
        assert isinstance(entry.key, Path)
        watch = "Watch", partial(saves.watch, entry.key)
        if self.tab_name == FINISHED:
            return {"confirm": watch}
        return {
            "confirm": ("Load", partial(saves.load, entry.key)),
            "next_action": watch,
            "undo": ("Delete", partial(self._ask_to_delete, entry, entry.key)),
        }

    def _show(self, tab_name: str) -> None:
        self.tab_name = tab_name
        if tab_name == SAVED:
            self.entries = save_entries(save_list.saved_games())
        else:
            self.entries = [record_entry(record) for record in reversed(records.read())]
            if problems := records.problems():
                self.app.say(problems[0])
        self.go_to(0)

    def _ask_to_delete(self, entry: Entry, path: Path) -> None:
        passages = [Passage(entry.name, 17), Passage(f"{entry.subtitle}. It cannot be brought back.")]
        answers: Answers = {"Keep it": self.app.close_overlay, "Delete it": partial(self._delete, path)}
        self.app.open(MessageBox(self.app, "Delete this save?", passages, answers))

    def _delete(self, path: Path) -> None:
        self.app.close_overlay()
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self.app.say(f"That save could not be deleted: {error.strerror}.")
            return
        # The title offers the newest save, which may have been this one.
        self.app.show_title()
        self.app.open(anew := SavesScreen(self.app))
        anew.go_to(max(0, min(self.index, len(anew.entries) - 1)))
