from collections.abc import Sequence

from derelict.bots.advice import Advice
from derelict.core import ENEMIES, AnyModel, Order, Question, QuestionKind
from derelict.core.grid import side_toward
from derelict.core.orders import Action
from derelict.tactical.previews import advance, reactions
from derelict.tactical.previews.plans import OrderPlan, OrderPlanner
from derelict.tactical.table import Model, View
from derelict.tactical.table.orders import RELEASE, Command, HandOver
from derelict.ui.kit.focus import after
from derelict.ui.play.order_picker import BaseOrderPicker, Hint

from . import offers, selection, wording
from .flow import ACTING
from .order_sender import OrderSender

ON_THE_BOARD = (QuestionKind.DEPLOY, QuestionKind.BARRIER, QuestionKind.HOLE)
"""The questions that are answered with a square."""


class OrderPicker(BaseOrderPicker[View, Model]):
    """Tracks the square and facing that a player points at in a mission, and previews the plan."""

    sender: OrderSender
    planner: OrderPlanner | None = None
    plans: Sequence[OrderPlan] = ()
    """The ways of doing what is pointed at."""
    course: advance.Course | None = None
    """The squad's way to what is pointed at, if that is beyond the marine's reach."""
    shows_offers = False
    """The bar shows a reaction's best few answers, rather than one marine's actions."""
    pinned: int | None = None
    """The square for which a facing is being picked, by pointing away from it."""
    wanted: str | None = None
    """The marine to select when his player is handed the turn."""
    _hinted_walk: OrderPlan | None = None

    @property
    def plan(self) -> OrderPlan | None:
        return self.plans[self.variant % len(self.plans)] if self.plans else None

    @property
    def mover(self) -> Model | None:
        """The model that would carry the plan out."""
        return self.model

    @property
    def choice(self) -> Order | None:
        """The answer that lies on the square pointed at."""
        if self.question and self.cursor and self.kind not in ACTING:
            return offers.answer_at(self.view, self.question, self.cursor)
        return None

    @property
    def ways_to_pay(self) -> list[Order]:
        """The order that puts the selected marine on command points alone, or takes him off them."""
        order = RELEASE if self.view.commanded == self.selected else Command(self.selected or "")
        return [order] if self.question and order in self.question.orders else []

    @property
    def facings(self) -> dict[int, int]:
        """What each facing would cost at the pinned square."""
        return offers.facings_at(self.planner, self.mode, self.pinned) if self.planner and self.pinned else {}

    @property
    def facing(self) -> int | None:
        """The side of the pinned square on which the cursor lies."""
        if self.pinned is None or self.cursor in (None, self.pinned):
            return None
        return side_toward(self.pinned, self.cursor or 0)

    @property
    def framed_squares(self) -> list[int]:
        question = self.question
        if self.pinned:
            return [self.pinned]
        if self.kind in ON_THE_BOARD:
            # A barrier can go almost anywhere, so the frame stays with the psion.
            return [] if self.kind == QuestionKind.BARRIER else self.targets
        name = question.model if question and self.kind != QuestionKind.TURN else None
        about = self.view.models.get(name or "")
        return [about.at, self.model.at] if about and self.model and about.side == ENEMIES else []

    @property
    def first_square(self) -> int | None:
        if self.kind != QuestionKind.TURN and self.targets:
            return self.targets[0]
        return self.cursor if self.cursor in self.targets else self.model.at if self.model else None

    @property
    def can_rotate(self) -> bool:
        is_walk = bool(self.plan and self.plan.is_walk and self.plan.orders)
        return self.pinned is None and (len(self.plans) > 1 or is_walk)

    @property
    def would_advance(self) -> bool:
        return self.course is not None

    @property
    def would_select(self) -> bool:
        other = self.pointed
        is_free = self.pinned is None and self.mode == "any" and self.kind in ACTING
        return is_free and other is not None and other.is_marine and other.id != self.selected

    @property
    def can_go_back(self) -> bool:
        return self.pinned is not None or self.mode != "any" or self.kind == QuestionKind.FREE_SHOT

    def go_back(self) -> None:
        if self.pinned is not None:
            self.cursor, self.pinned = self.pinned, None
            self._update_preview()
        else:
            super().go_back()

    def select(self, name: str) -> None:
        self.pinned, self.shows_offers = None, False
        super().select(name)

    def set_mode(self, mode: str) -> None:
        self.pinned, self.shortlist = None, ()
        super().set_mode(mode)

    def face(self) -> None:
        """Pick a facing, for the square pointed at or else for the one that he stands on."""
        if self.pinned is not None:
            self.go_back()
        elif self.model:
            square = self.plan.at if self.plan and self.plan.is_walk else self.model.at
            self.mode = "any"
            self._pin(square)

    def steer(self, way: int) -> bool:
        if self.pinned is not None:
            self.point(self.pinned + way)
        return self.pinned is not None

    def rotate(self) -> None:
        """Offer the next plan or facing. On the marine himself, point as far ahead as he can walk."""
        if self.pinned is not None:
            self.steer(after(list(self.facings), self.facing, 1))
        elif self.mode == "advance":
            self.cycle_targets(1)
        elif len(self.plans) > 1:
            self.variant += 1
        elif self.planner:
            marine = self.planner.marine
            if self.cursor in (None, marine.at) and (far := offers.farthest_ahead(self.planner)) != marine.at:
                self.point(far)
            else:
                self.face()

    def cycle(self, step: int) -> None:
        if self.question and self.kind in ACTING and self.mode == "any":
            marines = self.view.marines(self.question.player)
            names = [
                one.id for one in marines if one.actions or self.view.command or one.id == self.view.free_shot
            ]
            self.cycle_marines(names or [one.id for one in marines], step)
        else:
            self.pinned = None
            self.cycle_targets(step)

    def press(self) -> None:
        plan, is_turret = self.plan, self.mode == "set_down" and self.cursor in self.targets
        if self.would_select and self.pointed:
            self.turn_to(self.pointed)
        elif choice := self.choice:
            self.sender.give(choice)
        elif self.pinned is None and self.cursor and (is_turret or (plan and not plan.orders)):
            self._pin(self.cursor)
        elif plan and plan.orders:
            self.sender.carry_out(plan)
        elif plan:
            self.go_back()
        elif self.course:
            self.sender.advance(self.course.aim)
        elif why := self.refusal:
            self.refuse(why)

    @property
    def refusal(self) -> str:
        """Why a press at the cursor would do nothing."""
        does_something = self.plans or self.course or self.would_select or self.choice
        if does_something or not (self.cursor and self.question):
            return ""
        if self.mode == "advance":
            return "No way leads there"
        if self.planner is None:
            return offers.PICK_A_MARK if self.kind in ON_THE_BOARD else ""
        if self.pinned is None:
            return offers.why_no_plan(self.planner, self.mode, self.cursor)
        name = self.planner.marine.name
        return "Pick a facing" if self.facing is None else f"{name} has too few points for that"

    def _select_for(self, question: Question | None) -> None:
        self.pinned = self.planner = None
        self.shows_offers = bool(self.explanation.offers)
        if question is None:
            return
        self._begin_turn()
        if question.kind in ACTING:
            wanted, self.wanted = self.wanted, None
            if victim := reactions.threatened(self.view, question):
                wanted = wanted or victim.id
            is_theirs = any(marine.id == wanted for marine in self.view.marines(question.player))
            self.selected = wanted if is_theirs else selection.next_to_act(self.view, question, self.selected)
        elif (about := self.view.models.get(question.model or "")) and about.side >= 0:
            self.selected = about.id

    def take_hint(self) -> None:
        if self._hinted_walk:
            self.sender.carry_out(self._hinted_walk)
        else:
            super().take_hint()

    def _prepare_hint(self, question: Question, advice: Advice) -> Hint:
        order, self.pinned, self._hinted_walk = advice.order, None, None
        self.shows_offers = False
        if isinstance(order, Action):
            self.selected, marine = order.model, self.view.models[order.model]
            if advice.destination and (walk := OrderPlanner(self.view, marine).walk(*advice.destination)):
                self._hinted_walk = walk
                return wording.walk_hint(marine, walk)
        return wording.hint_for(self.view, question, order)

    def _plan_again(self) -> None:
        self.planner = None
        self._update_preview()

    def _update_preview(self) -> None:
        view, question, marine = self.view, self.question, self.model
        self.plans, self.targets, self.course = (), [], None
        if question is None:
            return
        if question.kind not in ACTING or marine is None:
            self.targets = offers.answer_squares(view, question, marine.at if marine else 0)
            return
        if self.planner is None or self.planner.marine != marine:
            self.planner = OrderPlanner(view, marine)
        if self.mode == "advance":
            self.targets = advance.suggestions(view, question.player)
            self.course = advance.plot(view, question.player, self.cursor or 0)
            return
        self.targets = offers.target_squares(self.planner, self.mode)
        if self.hint and self.cursor == self.hint.square and self._hinted_walk:
            self.plans = [self._hinted_walk]
        elif self.hint and self.cursor == self.hint.square:
            self.plans = [self.planner.just(self.hint.order)] if isinstance(self.hint.order, Action) else []
        elif self.pinned is not None:
            self.plans = offers.plans_facing(self.planner, self.mode, self.pinned, self.facing)
        elif self.cursor is not None and not self.would_select:
            self.plans = offers.plans_at(self.planner, self.mode, self.cursor)
            if self.mode == "any" and not (self.plans or advance.why_not(view, question)):
                self.course = advance.plot(view, question.player, self.cursor)

    def _pin(self, square: int) -> None:
        self.pinned = self.cursor = square
        self._update_preview()

    def may_turn_to(self, model: AnyModel) -> bool:
        return self.kind in ACTING and model.is_marine

    def turn_to(self, marine: AnyModel) -> None:
        assert self.question is not None
        if marine.side == self.question.player:
            self.select(marine.id)
        elif HandOver(marine.side) in self.question.orders:
            self.wanted = marine.id
            self.sender.give(HandOver(marine.side))
        else:
            self.refuse(f"{marine.name} can do nothing now")
