"""What you are told when a save does not open, or when the game itself has failed."""

from collections.abc import Callable, Sequence
from functools import partial

from derelict.session.failures import CrashReport
from derelict.session.save_list import SaveFile
from derelict.session.saves import BadSave
from derelict.ui.art.palette import CONNECTION, SECONDARY
from derelict.ui.kit import Box, Host, Ui
from derelict.ui.kit.page import Page, Passage, heading
from derelict.ui.menus.navigation import MenuNavigator
from derelict.ui.menus.text_overlay import TextOverlay

from .pages import summary

WIDTH = 760
Answers = dict[str, Callable[[], object]]


class MessageBox(TextOverlay):
    """A dialog with a few passages over a row of buttons, of which the first is the default."""

    def __init__(self, app: Host, title: str, passages: Sequence[Passage], answers: Answers) -> None:
        super().__init__(app)
        self._title, self._passages, self._answers = title, passages, answers

    def compose(self, ui: Ui) -> None:
        needed = Page.height(ui, min(WIDTH, ui.width - 24) - 56, self._passages)
        room = self.dialog(self._title, WIDTH, min(660, 172 + needed))
        self.page.draw(ui, room._replace(h=room.h - 62), self._passages)
        boxes = Box(room.x, room.bottom - 44, room.w, 46).columns(len(self._answers), 10)
        for number, ((label, press), box) in enumerate(zip(self._answers.items(), boxes, strict=True)):
            ui.button(label, box, label, press, accent=None if number else CONNECTION)


class BadSaveMessage(MessageBox):
    """Says why a save does not open, and offers the newest good autosave."""

    def __init__(self, app: MenuNavigator, error: BadSave, autosave: SaveFile | None) -> None:
        passages = [
            Passage(f"{error.reason} The file has been left as it is.", 17),
            Passage(str(error.path), 15, SECONDARY),
        ]
        answers: Answers = {}
        if autosave and autosave.about:
            passages += [heading("The newest good autosave"), Passage(summary(autosave.about))]
            answers["Open that autosave"] = partial(app.saves.load, autosave.path)
        super().__init__(app, "That save does not open", passages, answers | {"Back": self.on_back})


class FailureScreen(MessageBox):
    """Says that our own code has failed, and where the report and the rescued game are."""

    app: MenuNavigator

    def __init__(self, app: MenuNavigator, failure: CrashReport) -> None:
        passages = [Passage("Derelict has failed, through no fault of yours.", 17)]
        answers: Answers = {}
        if failure.save:
            passages += [heading("Your game, just before that"), Passage(str(failure.save), 15)]
            answers["Go on from there"] = partial(app.saves.load, failure.save)
        passages += [
            heading("The report"),
            Passage(str(failure.report or "None could be written."), 15),
            Passage(failure.cause, 15, SECONDARY),
        ]
        super().__init__(
            app, "Something broke", passages, answers | {"Title": self.on_back, "Quit": app.quit}
        )

    def on_back(self) -> None:
        self.app.show_title()
