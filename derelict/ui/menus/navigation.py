"""What the menus need of the window, beyond what any screen does."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Protocol

from PIL.Image import Image

from derelict.core import Setup
from derelict.session.game import Game
from derelict.ui.input.bindings import Bindings
from derelict.ui.kit import Screen
from derelict.ui.modding import ModManager
from derelict.ui.navigation import Navigator
from derelict.ui.saves import SaveManager

from .front_end import FrontEnd
from .new_game.draft import Draft


class MenuNavigator(Navigator, Protocol):
    """The window, as a menu sees it: it also starts games, and manages saves, mods and bindings."""

    front_ends: Mapping[str, FrontEnd]
    saves: SaveManager
    modding: ModManager
    bindings: Bindings

    def new_draft(self, last: Setup | None = None, seed: int | None = None) -> Draft: ...
    def next_game(self, last: Setup) -> Setup: ...
    def picture(self) -> Image: ...
    def start(self, setup: Setup) -> None: ...
    def offer_expedition(self) -> None: ...
    def resume_expedition(self, path: Path) -> None: ...
    def brief(self, game: Game) -> None: ...
    def keep_settings(self) -> None: ...
    def refresh(self) -> None: ...
    def quit(self) -> None: ...


def opener(app: MenuNavigator, overlay: Callable[[MenuNavigator], Screen]) -> Callable[[], None]:
    return lambda: app.open(overlay(app))
