"""Picking an order by selecting a marine and pointing at a square."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, NamedTuple, cast

from typing_extensions import TypeVar

from derelict.bots.advice import Advice
from derelict.core import PASS, BaseView, Choose, M, Order, Question
from derelict.script.previews import Explanation
from derelict.session.rule_sets import rule_set_of
from derelict.ui.kit.focus import after

from .generics import V
from .order_sender import BaseOrderSender
from .wording import choice_label, square_of_choice


class Hint(NamedTuple):
    """An order that the bot suggests to a player, with the words that describe it."""

    order: Order
    words: str
    square: int | None = None
    """The square that the cursor goes to."""
    reason: str = ""


def choice_hint(view: BaseView, order: Choose) -> Hint:
    words = "this square" if isinstance(order.choice, int) else f"“{choice_label(view, order)}”"
    return Hint(order, f"choose {words}", square_of_choice(view, order))


class BaseOrderPicker(ABC, Generic[V, M]):
    """Tracks the selected marine and the cursor, and works out which order a press would give."""

    IS_BROODS = False
    """It takes up the questions to the brood's seat, and only those."""

    def __init__(self, sender: BaseOrderSender[V]) -> None:
        self.sender, self.runner, self.refuse = sender, sender.runner, sender.refuse
        self.question: Question | None = None
        self.selected: str | None = None
        self.cursor: int | None = None
        self.mode = "any"
        self.variant = 0
        """Which of several ways is on offer."""
        self.shortlist: Sequence[Order] = ()
        """Orders to pick from, after a press that could mean several."""
        self.hint: Hint | None = None
        """The hint on show, which stands until the player does anything but move the mouse."""
        self.targets: list[int] = []
        self.explanation = Explanation("")
        """What is at stake in the question, and its best few answers."""
        self._turn = -1

    @property
    def view(self) -> V:
        return self.runner.view

    @property
    def _models(self) -> Mapping[str, M]:
        return cast("Mapping[str, M]", self.view.models)

    @property
    def model(self) -> M | None:
        return self._models.get(self.selected or "")

    def find(self, name: str) -> M | None:
        return self._models.get(name)

    @property
    def pointed(self) -> M | None:
        return self._models.get(self.view.standing.get(self.cursor or 0, ""))

    @property
    def kind(self) -> str:
        return self.question.kind if self.question else ""

    def carry_on(self) -> bool:
        """Keep the selection, mode and cursor if a friend's order is all that has changed the question."""
        before, question = self.question, self.runner.question
        if self.runner.seat is None or before is None or question is None or question is before:
            return False
        if not (before.kind == question.kind and self.model):
            return False
        self.question = question
        self.explanation = rule_set_of(self.view.rulebook).explain(self.view, question)
        self.hint = self.hint if self.hint and self.hint.order in question.orders else None
        self.shortlist = [order for order in self.shortlist if order in question.orders]
        self._plan_again()
        return True

    def sync_question(self) -> bool:
        """Take up the runner's question, and tell whether it is a new one."""
        question = self.runner.question
        if question and (question.player == self.view.rulebook.brood_seat) != self.IS_BROODS:
            question = None
        if question is self.question:
            return False
        self.take_up(question)
        return True

    def take_up(self, question: Question | None) -> None:
        self.question, self.mode, self.variant, self.shortlist, self.hint = question, "any", 0, (), None
        rules = rule_set_of(self.view.rulebook)
        self.explanation = rules.explain(self.view, question) if question else Explanation("")
        self._select_for(question)
        self._update_preview()

    def point(self, square: int | None) -> None:
        if square != self.cursor:
            self.cursor, self.variant = square, 0
            self._update_preview()

    def select(self, name: str) -> None:
        self.selected, self.mode, self.shortlist, self.hint = name, "any", (), None
        self._update_preview()

    def set_mode(self, mode: str) -> None:
        self.mode, self.variant = mode, 0
        self._update_preview()

    def aim(self, mode: str) -> None:
        """Go into a mode, and point at its first target, or else come out of it."""
        self.set_mode("any" if self.mode == mode else mode)
        if self.mode not in ("any", "move") and self.cursor not in self.targets:
            self.cycle_targets(1)

    def cycle_marines(self, names: Sequence[str], step: int) -> None:
        if names:
            self.select(after(names, self.selected, step))
            self.point(self._models[self.selected or ""].at)

    def cycle_targets(self, step: int) -> None:
        if self.targets:
            self.point(after(self.targets, self.cursor, step))

    def advance(self) -> None:
        """Send the squad to the far square pointed at, or on its way. With neither, suggest where to."""
        assert self.question is not None
        seat = self.question.player
        if aim := self.cursor if self.would_advance else self.sender.destination(seat):
            self.sender.advance(aim)
        elif aims := rule_set_of(self.view.rulebook).advance.suggestions(self.view, seat):
            self.set_mode("advance")
            self.point(aims[0])
        else:
            self.refuse("Point at a far square, and the squad advances there")

    def pick(self, orders: Sequence[Order]) -> None:
        if len(orders) == 1:
            self.sender.give(orders[0])
        else:
            self.shortlist = orders

    def drop_shortlist(self) -> None:
        self.shortlist = ()

    def suggest(self, advice: Advice) -> None:
        """Preview an order as a hint, so that one more press gives it."""
        question = self.runner.look()[1]
        self.mode, self.shortlist, self.variant = "any", (), 0
        self.hint = self._prepare_hint(question, advice)._replace(reason=advice.reason)
        self.cursor = self.hint.square
        self._update_preview()

    def take_hint(self) -> None:
        assert self.hint is not None
        self.sender.give(self.hint.order)

    def drop_hint(self) -> None:
        if self.hint:
            self.hint = None
            self._update_preview()

    @property
    def overview(self) -> Sequence[int]:
        """The squares to draw back for, if the question is about the whole hulk."""
        return ()

    def go_back(self) -> None:
        """Come out of a mode, or else decline a question that may be backed out of."""
        if self.mode != "any":
            self.set_mode("any")
        elif self.can_go_back:
            self.sender.give(PASS)

    def steer(self, way: int) -> bool:
        """Use a direction for something other than moving the cursor, and tell whether it was used."""
        return False

    def decline_follow_up(self) -> None:
        """Decline any optional question that stands between a press and the turn."""
        return

    def _plan_again(self) -> None:
        self._update_preview()

    def _begin_turn(self) -> None:
        if self.view.turn != self._turn:
            self._turn, self.sender.leader, self.selected = self.view.turn, None, None

    @property
    @abstractmethod
    def framed_squares(self) -> Sequence[int]:
        """The squares that must be in the frame, if the question is not just about the selected marine."""

    @property
    @abstractmethod
    def first_square(self) -> int | None:
        """The square that the direction keys start from at a new question."""

    @property
    @abstractmethod
    def can_rotate(self) -> bool: ...

    @property
    @abstractmethod
    def can_go_back(self) -> bool: ...

    @property
    @abstractmethod
    def would_advance(self) -> bool:
        """Whether a press at the cursor would send the whole squad toward it."""

    @property
    @abstractmethod
    def would_select(self) -> bool:
        """Whether a press at the cursor would select a marine, and give him no order."""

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
    def _select_for(self, question: Question | None) -> None:
        """Select whoever a new question is about."""

    @abstractmethod
    def _prepare_hint(self, question: Question, advice: Advice) -> Hint:
        """Put the bot's order into words, and select whoever it is for."""

    @abstractmethod
    def _update_preview(self) -> None:
        """Work out the targets, and what is on offer at the cursor."""


P = TypeVar("P", bound=BaseOrderPicker[Any, Any], default=BaseOrderPicker)
P_contra = TypeVar("P_contra", bound=BaseOrderPicker[Any, Any], default=BaseOrderPicker, contravariant=True)
