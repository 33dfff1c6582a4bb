"""Choosing a saved game."""

from pathlib import Path
from typing import TYPE_CHECKING

from derelict.ui import saves
from derelict.ui.art.palette import SECONDARY
from derelict.ui.kit import Ui
from derelict.ui.kit.page import Passage, heading

from .browser import Entry, Picker

if TYPE_CHECKING:
    from derelict.ui.app import App


def _entry(path: Path) -> Entry:
    passages = [
        Passage("The game goes on with the content that it began with, mods included."),
        heading("File"),
        Passage(str(path), 15, SECONDARY),
    ]
    return Entry(path, path.stem, passages, f"Saved {saves.saved_at(path):%d %B %Y at %H:%M}", "content_save")


class LoadGame(Picker):
    def __init__(self, app: "App") -> None:
        super().__init__(app, "Load game", [_entry(path) for path in saves.saved_games()], None, app.load)

    def compose(self, ui: Ui) -> None:
        if self.entries:
            super().compose(ui)
            return
        room = self.dialog("Load game", 560, 230)
        ui.paragraph("You have no saved games yet.\nSave one from the pause menu.", room.row(0, 60), 17)
        ui.button("back", room._replace(y=room.bottom - 44, h=44), "Back", self.on_back, prompt="back")

    def on_chosen(self, entry: Entry) -> None:
        assert isinstance(entry.key, Path)
        self.app.load(entry.key)
