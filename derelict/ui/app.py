"""The game's window, and the ways from one screen to another."""

from typing import Any

from .input.seats import Seats
from .kit import Screen
from .settings import load_settings
from .shell import Shell
from .sounds import Sounds


class App(Shell):
    def __init__(self, content: Any, size: tuple[int, int] = (1280, 720)) -> None:
        settings, self.notice = load_settings()
        super().__init__(settings, size)
        self.content = content
        self.seats = Seats()
        self.sounds = Sounds(settings)
        self.show(Screen(self))

    def say(self, notice: str) -> None:
        self.notice = notice

    def play(self, game: Any) -> None:
        from .play import PlayScreen

        self.show(PlayScreen(self, game, bots=self.seats.bots))

    def pause(self, game: Any) -> None:
        raise NotImplementedError

    def show_result(self, game: Any) -> None:
        raise NotImplementedError

    def show_title(self) -> None:
        raise NotImplementedError
