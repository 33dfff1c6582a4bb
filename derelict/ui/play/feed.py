"""What the HUD tells of past events."""

import math
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from derelict.core import ENEMIES, NOBODY, AnyPiece, BaseView, Dice
from derelict.ui.art import palette

from .looks import side_colour
from .wording import player_name

LOG_LENGTH = 600
PING = 3


class LogEntry(NamedTuple):
    text: str
    side: int


class SideDice(NamedTuple):
    """The dice that one side rolled, highest first. The first `lit` of them are highlighted."""

    name: str
    side: int
    dice: Dice
    lit: int = 0
    has_lost: bool = False


class RollDisplay(NamedTuple):
    """A roll of the dice and its result, as the HUD shows it."""

    throws: tuple[SideDice, ...]
    verdict: str
    tag: str = ""


class PlayedCard(NamedTuple):
    """An action card that has just been played."""

    card: str
    is_cancelled: bool = False


@dataclass
class Toast:
    """A message that is shown for a few seconds."""

    text: str
    colour: str
    seconds: float
    square: int | None = None
    detail: str = ""
    has_dice: bool = False
    age: float = 0

    @property
    def share(self) -> float:
        return self.age / self.seconds


class EventFeed:
    """Holds what the HUD tells of past events: the log, the last roll, the last card and the toasts."""

    def __init__(self) -> None:
        self.log: deque[LogEntry] = deque(maxlen=LOG_LENGTH)
        self.scroll = 0
        """How many entries the log is scrolled back."""
        self.roll: RollDisplay | None = None
        self.tumbling = 0.0
        """The seconds until the last roll's dice come to rest."""
        self.card: AnyPiece | None = None
        """The piece whose card is shown while nothing is pointed at."""
        self.played: list[PlayedCard] = []
        """The latest action card, and those that answered it."""
        self.played_for = math.inf
        """The seconds until the played cards are put away."""
        self.inspected: int | None = None
        """The square that anyone last pointed at."""
        self.pings: dict[int, Toast] = {}
        self.lesson: list[str] = []
        self.is_lesson_read = False
        """A question has been asked since the lesson's last line, so the next line starts a new lesson."""
        self.banner: Toast | None = None
        self.notice: Toast | None = None
        self.floaters: list[Toast] = []

    @property
    def is_moving(self) -> bool:
        return bool(self.banner or self.notice or self.floaters or self.pings or self.tumbling)

    def write(self, text: str, side: int = NOBODY) -> None:
        self.log.append(LogEntry(text, side))
        self.scroll_by(1 if self.scroll else 0)

    def scroll_by(self, entries: int) -> None:
        self.scroll = max(0, min(self.scroll + entries, len(self.log) - 1))

    def tell(self, text: str, colour: str = palette.DANGER) -> None:
        self.notice = Toast(text, colour, 2 + len(text) / 20)

    def ping(self, seat: int, square: int) -> None:
        self.pings[seat] = Toast(player_name(seat), side_colour(seat), PING, square)

    def teach(self, text: str) -> None:
        self.lesson = [text] if self.is_lesson_read else [*self.lesson, text]
        self.is_lesson_read = False

    def show_played(self, cards: list[PlayedCard]) -> None:
        self.played, self.played_for = cards, math.inf

    def update(self, seconds: float) -> None:
        self.tumbling = max(0, self.tumbling - seconds)
        if self.played_for < math.inf:
            self.played_for -= seconds
            if self.played_for <= 0:
                self.show_played([])
        for toast in filter(None, (self.banner, self.notice, *self.floaters, *self.pings.values())):
            toast.age += seconds
        self.banner = self.banner if self.banner and self.banner.share < 1 else None
        self.notice = self.notice if self.notice and self.notice.share < 1 else None
        self.pings = {seat: ping for seat, ping in self.pings.items() if ping.share < 1}
        self.floaters = [floater for floater in self.floaters if floater.share < 1]


def side_of(view: BaseView, name: str | None) -> int:
    return (
        view.models[name].side if name and name in view.models else ENEMIES if name in view.blips else NOBODY
    )
