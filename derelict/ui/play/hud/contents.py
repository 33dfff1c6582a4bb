"""What the HUD reads from the play screen, and what a rule set gives it to show."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol

from derelict.core import Order
from derelict.ui.art import mod_art
from derelict.ui.input import Intent
from derelict.ui.kit import Box, Ui
from derelict.ui.play.button_row import ButtonRow
from derelict.ui.play.feed import EventFeed
from derelict.ui.play.generics import T_contra, V
from derelict.ui.play.looks import FigureLook
from derelict.ui.play.order_picker import BaseOrderPicker
from derelict.ui.play.players import SeatedPlayers


class HudContext(NamedTuple, Generic[V]):
    """The state that the HUD is drawn from, and the functions that its clicks call."""

    view: V
    seat: int
    players: SeatedPlayers
    picker: BaseOrderPicker
    row: ButtonRow
    feed: EventFeed
    is_mouse: bool
    click_button: Callable[[int], None]
    click_order: Callable[[Order], None]
    click_marine: Callable[[str], None]
    on_intent: Callable[[Intent], None]
    shows_danger: bool
    faces: Mapping[str, int] = {}
    """The seed of each marine's face, by his model, in a game whose marines have faces."""


class CommandGauge(NamedTuple):
    """How the action bar shows the players' command points."""

    points: int
    pips: int
    hint: str
    has_key: bool = False
    is_secret: bool = False

    @property
    def number(self) -> str:
        return "?" if self.is_secret else str(self.points)


class MissionRow(NamedTuple):
    """One line of the mission's panel, such as a goal and its progress."""

    icon: str
    colour: str
    words: str
    number: str = ""


class CardNote(NamedTuple):
    """A short line at the head of a card that says how its piece stands, such as a status."""

    icon: str
    colour: str
    text: str


class InfoCard(NamedTuple):
    """The picture and text that describe a piece when you point at it."""

    kind: str
    name: str
    colour: str
    icon: mod_art.CardSubject
    flavour: str
    lines: list[str]
    figure: FigureLook | None = None
    notes: Sequence[CardNote] = ()


class Landmark(NamedTuple):
    """A place, such as an exit, that is named on the board and pointed to when it is off screen."""

    square: int
    icon: str
    colour: str
    name: str
    drop: float = 0.9
    """The name is drawn this many squares lower."""


class BoardLabel(NamedTuple):
    """A few words that are pinned to a square of the board."""

    square: int
    text: str
    colour: str
    drop: float


class HudContents(Protocol[V, T_contra]):
    """Supplies what a rule set shows in the HUD's bars and panels."""

    DANGER_SHOWS: str
    GOAL_MET: str

    def score(self, ui: Ui, box: Box, view: V, seat: int) -> float:
        """Draw the right end of the top bar, and return its left edge."""

    def command_gauge(self, view: V, seat: int) -> CommandGauge: ...
    def mission_rows(self, view: V) -> list[MissionRow]: ...
    def card_of(self, view: V, piece: T_contra) -> InfoCard: ...
    def landmarks(self, view: V) -> list[Landmark]: ...
    def labels(self, view: V, shows_danger: bool) -> list[BoardLabel]: ...

    def in_place_of_card(self, ui: Ui, room: Box, context: HudContext[V]) -> bool:
        """Draw anything that takes the place of the info card, and tell whether there was any."""

    def over_board(self, ui: Ui, frame: Box, context: HudContext[V]) -> Box:
        """Draw anything else that lies over the board, and return what is left clear of the frame."""
