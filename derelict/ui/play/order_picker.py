"""The asked player's hand: what is selected and pointed at, and the orders that a press gives."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from derelict.bots import BOTS
from derelict.core.orders import END_TURN
from derelict.core.pieces import AnyModel
from derelict.core.questions import Choose, Order, Question
from derelict.core.view import AnyView

from .game_runner import GameRunner
from .wording import choice_label, square_of_choice

T = TypeVar("T")
M = TypeVar("M", bound=AnyModel)
V = TypeVar("V", bound=AnyView)
MayAnswer = Callable[[int], bool]
"""Whether the device that was pressed speaks for a seat."""


class Hint(NamedTuple):
    order: Order
    words: str
    square: int | None = None
    """Where the cursor goes."""


def choice_hint(view: AnyView, order: Choose) -> Hint:
    words = "this square" if isinstance(order.choice, int) else f"“{choice_label(view, order)}”"
    return Hint(order, f"choose {words}", square_of_choice(view, order))


class OrderPicker(ABC, Generic[V, M]):
    shares_turn = False
    """The players have one turn between them, which one who waits takes by confirming on their own marine."""

    def __init__(
        self, runner: GameRunner, auto_overwatch: Callable[[], bool], refuse: Callable[[str], None]
    ) -> None:
        self.runner = runner
        self.auto_overwatch = auto_overwatch
        self.refuse = refuse
        self.question: Question | None = None
        self.selected: str | None = None
        self.cursor: int | None = None
        self.mode = "any"
        self.variant = 0
        """Which of several ways is on offer."""
        self.shortlist: Sequence[Order] = ()
        """Orders to pick from, after a press that could mean several."""
        self.hint: Hint | None = None
        """It stands until the player does anything but move the mouse."""
        self.targets: list[int] = []
        self.leader: str | None = None
        """Who was last moved by hand in this turn."""
        self._turn = -1

    @property
    def view(self) -> V:
        view: V = self.runner.view
        return view

    @property
    def model(self) -> M | None:
        return self.view.models.get(self.selected or "")

    @property
    def pointed(self) -> M | None:
        return self.view.models.get(self.view.standing.get(self.cursor or 0, ""))

    @property
    def pathfinder(self) -> M | None:
        """Whom the squad would follow."""
        return self.view.models.get(self.leader or "") or self.model

    @property
    def kind(self) -> str:
        return self.question.kind if self.question else ""

    def take_up(self) -> bool:
        """Face the conductor's question. Tells whether it is a new one."""
        question = self.runner.question
        if question is self.question:
            return False
        self.question, self.mode, self.variant, self.shortlist, self.hint = question, "any", 0, (), None
        self._greet(question)
        self._think()
        return True

    def point(self, square: int | None) -> None:
        if square != self.cursor:
            self.cursor, self.variant = square, 0
            self._think()

    def select(self, name: str) -> None:
        self.selected, self.mode, self.shortlist, self.hint = name, "any", (), None
        self._think()

    def set_mode(self, mode: str) -> None:
        self.mode, self.variant = mode, 0
        self._think()

    def aim(self, mode: str) -> None:
        """Go into a mode, and point at its first target, or else come out of it."""
        self.set_mode("any" if self.mode == mode else mode)
        if self.mode not in ("any", "move") and self.cursor not in self.targets:
            self.cycle_targets(1)

    def cycle_marines(self, names: Sequence[str], step: int) -> None:
        if names:
            self.select(after(names, self.selected, step))
            self.point(self.view.models[self.selected or ""].at)

    def cycle_targets(self, step: int) -> None:
        if self.targets:
            self.point(after(self.targets, self.cursor, step))

    def pick(self, orders: Sequence[Order]) -> None:
        if len(orders) == 1:
            self.give(orders[0])
        else:
            self.shortlist = orders

    def drop_shortlist(self) -> None:
        self.shortlist = ()

    def follow(self) -> None:
        leader = self.pathfinder
        assert leader is not None
        if not self.runner.run(self._following(leader), together=True):
            self.refuse(f"Nobody can get safely closer to {leader.name}")

    def ask_for_hint(self) -> None:
        view, question = self.runner.look()
        self.suggest(BOTS["tactician"](self.runner.game.setup.seed + question.player).choose(question, view))

    def suggest(self, order: Order) -> None:
        """Get ready to give it."""
        question = self.runner.look()[1]
        self.mode, self.shortlist, self.variant = "any", (), 0
        self.hint = self._take_in(question, order)
        self.cursor = self.hint.square
        self._think()

    def drop_hint(self) -> None:
        if self.hint:
            self.hint = None
            self._think()

    def take_hint(self) -> None:
        assert self.hint is not None
        if self.hint.order == END_TURN:
            self.end_turn()
        else:
            self.give(self.hint.order)

    @property
    def can_go_back(self) -> bool:
        return self.mode != "any"

    def go_back(self) -> None:
        self.set_mode("any")

    def steer(self, way: int) -> bool:
        """Tells whether it has a better use for a direction than moving the cursor."""
        return False

    def wave_away(self) -> None:
        """Decline whatever small question stands between a press and the turn."""
        return

    def _begin_turn(self) -> None:
        if self.view.turn != self._turn:
            self._turn, self.leader, self.selected = self.view.turn, None, None

    @property
    @abstractmethod
    def on_show(self) -> Sequence[int]:
        """The squares that must be in the frame, if the question is not just about the selected marine."""

    @property
    @abstractmethod
    def first_square(self) -> int | None:
        """Where the direction keys start from at a new question."""

    @property
    @abstractmethod
    def can_rotate(self) -> bool: ...

    @property
    @abstractmethod
    def would_select(self) -> bool:
        """A press at the cursor picks a marine, and gives him no order."""

    @abstractmethod
    def rotate(self) -> None:
        """Offer the next way of doing what is pointed at."""

    @abstractmethod
    def cycle(self, step: int) -> None:
        """Go on to the next marine or target."""

    @abstractmethod
    def press(self) -> None:
        """Do what is on offer at the cursor."""

    @abstractmethod
    def is_for_choosing(self, model: M) -> bool:
        """Whether a click on one of the players' models is to `choose` it."""

    @abstractmethod
    def choose(self, model: M, may_answer: MayAnswer) -> None:
        """Turn to a marine, whoever's he is."""

    @abstractmethod
    def command(self, may_answer: MayAnswer) -> None:
        """The asked player has pressed the key for command points."""

    @abstractmethod
    def cut_in(self, seat: int, marine: M) -> tuple[Order | None, str]:
        """A waiting player has pressed it: the order to give for them, if any, and what to say."""

    @abstractmethod
    def give(self, order: Order) -> None: ...

    @abstractmethod
    def end_turn(self) -> None: ...

    @abstractmethod
    def what_next(self, press: str, prompt: Callable[[str], str]) -> str:
        """A line of advice. `press` is the verb for pressing a square, and `prompt` names an intent's key."""

    @abstractmethod
    def _following(self, leader: M) -> Iterator[Order]:
        """The orders that walk the squad up behind him."""

    @abstractmethod
    def _greet(self, question: Question | None) -> None:
        """Select whoever a new question is about."""

    @abstractmethod
    def _take_in(self, question: Question, order: Order) -> Hint:
        """Put the bot's order into words, and select whoever it is for."""

    @abstractmethod
    def _think(self) -> None:
        """Work out the targets, and what is on offer at the cursor."""


def aiming_advice(press: str, prompt: Callable[[str], str]) -> str:
    return f"{press} a target · {prompt('next')}: next target · {prompt('back')}: back"


def after(ring: Sequence[T], current: T | None, step: int) -> T:
    if current is None or current not in ring:
        return ring[0]
    return ring[(ring.index(current) + step) % len(ring)]
