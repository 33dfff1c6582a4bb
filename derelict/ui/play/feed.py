"""What the HUD tells of past events."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from derelict.core import ENEMIES, NOBODY, BaseView, Dice
from derelict.ui.art import palette
from derelict.ui.names import player_name

from .card_queue import CardQueue
from .looks import FigureLook, side_colour
from .turn_recap import RecapLine

PING = 3
PING_ICONS = {"here": "map_marker", "danger": "alert", "wait": "hand_back_left"}
MOMENT, HURRIED_MOMENT = 4.5, 1.4
"""The seconds for which a moment's card stays, and for which it does while another waits."""
RECAP = 7


class LogEntry(NamedTuple):
    """A line of the game's log, with the side that it is about and the round in which it happened."""

    text: str
    side: int
    round: int = 1
    times: int = 1
    """How many times in a row it was written."""

    @property
    def words(self) -> str:
        return self.text if self.times == 1 else f"{self.text} ×{self.times}"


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


class Fight(NamedTuple):
    """The contest that the camera and the dice are on."""

    origin: int
    target: int
    caption: str


@dataclass
class Moment:
    """The card for a death, a breakout or a kind of enemy's first appearance."""

    kind: str
    title: str
    colour: str
    square: int
    figure: FigureLook | None
    flavour: str
    lines: list[str]
    is_death: bool = False
    seconds: float = MOMENT
    age: float = 0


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
        self.log: list[LogEntry] = []
        self.round = 1
        self.scroll = 0
        """How many entries the log is scrolled back."""
        self.roll: RollDisplay | None = None
        self.tumbling = 0.0
        """The seconds until the last roll's dice come to rest."""
        self.found = CardQueue()
        """Its first card is shown while nothing is pointed at."""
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
        self.fight: Fight | None = None
        self.moments: list[Moment] = []
        """The first is on show."""
        self.recap: list[RecapLine] = []
        self._recap_for = 0.0

    @property
    def is_moving(self) -> bool:
        return bool(self.banner or self.notice or self.floaters or self.pings or self.tumbling)

    @property
    def story(self) -> object:
        """Changes whenever the fight, the moment or the recap that is on show does."""
        return (
            self.fight,
            self.fight and (self.roll, self.tumbling),
            [one.title for one in self.moments[:1]],
            self.recap,
        )

    def write(self, text: str, side: int = NOBODY) -> None:
        if self.log and (last := self.log[-1])[:3] == (text, side, self.round):
            self.log[-1] = last._replace(times=last.times + 1)
        else:
            self.log.append(LogEntry(text, side, self.round))
            self.scroll_by(1 if self.scroll else 0)

    def scroll_by(self, entries: int) -> None:
        self.scroll = max(0, min(self.scroll + entries, len(self.log) - 1))

    def tell(self, text: str, colour: str = palette.DANGER) -> None:
        self.notice = Toast(text, colour, 2 + len(text) / 20)

    def ping(self, seat: int, square: int) -> None:
        """Mark a square. To ping it again while the mark is there goes on to the next meaning."""
        last, meanings = self.pings.get(seat), list(PING_ICONS)
        place = meanings.index(last.detail) + 1 if last and last.square == square else 0
        meaning = meanings[place % len(meanings)]
        self.pings[seat] = Toast(f"{player_name(seat)}: {meaning}", side_colour(seat), PING, square, meaning)

    def teach(self, text: str) -> None:
        self.lesson = [text] if self.is_lesson_read else [*self.lesson, text]
        self.is_lesson_read = False

    def drop_lesson(self) -> None:
        """Put the lesson away if it has been read, so that none outstays the round that it was for."""
        self.lesson = [] if self.is_lesson_read else self.lesson

    def show_played(self, cards: list[PlayedCard]) -> None:
        self.played, self.played_for = cards, math.inf

    def clear(self) -> None:
        vars(self).update(vars(EventFeed()))

    def show_recap(self, lines: list[RecapLine]) -> None:
        self.recap, self._recap_for = lines, RECAP

    def interrupt(self, moment: Moment) -> None:
        """Show a moment at once, in place of one that has been up for a while."""
        self.moments = [moment, *(one for one in self.moments if not one.age)]

    def update(self, seconds: float) -> None:
        if math.isinf(seconds):
            self.moments, self.recap, self.fight = [], [], None
        elif self.moments:
            self.moments[0].age += seconds
            if self.moments[0].age > (HURRIED_MOMENT if self.moments[1:] else self.moments[0].seconds):
                del self.moments[0]
        else:
            self._recap_for -= seconds
            self.recap = self.recap if self._recap_for > 0 else []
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
