from collections.abc import Mapping, Sequence

from derelict.bots.advice import Advice
from derelict.core import DIRECTIONS, ENEMIES, AnyModel, Order, Question, QuestionKind
from derelict.core.events import ModelPlaced
from derelict.core.grid import side_toward
from derelict.core.orders import Action
from derelict.tactical.previews import brood_plans, overwatch
from derelict.tactical.previews.brood_plans import BroodPlanner
from derelict.tactical.previews.plans import OrderPlan
from derelict.tactical.table import Model, View
from derelict.tactical.table.orders import Convert
from derelict.ui.kit.focus import after
from derelict.ui.play.order_picker import Hint
from derelict.ui.tactical.play import offers
from derelict.ui.tactical.play.order_picker import OrderPicker

from . import wording
from .order_sender import BroodSender

SEVERAL = "several"
"""The mode in which a group is picked, and sent."""


class BroodPicker(OrderPicker):
    """Tracks the brood's selected piece and the square pointed at. A model stands in for each blip."""

    IS_BROODS = True
    sender: BroodSender
    planner: BroodPlanner | None = None
    group: Sequence[str] = ()
    risk = overwatch.OverwatchRisk()
    falls_short = False
    """The plan only goes toward what is pointed at."""
    _pieces: tuple[View, Mapping[str, Model]] | None = None

    @property
    def _models(self) -> Mapping[str, Model]:
        view = self.view
        if self._pieces is None or self._pieces[0] is not view:
            self._pieces = view, view.models | brood_plans.pieces(view)
        return self._pieces[1]

    @property
    def is_blip(self) -> bool:
        return self.selected in self.view.blips

    @property
    def mover(self) -> Model | None:
        return self._models[self.plan.orders[0].model] if self.plan and self.plan.orders else self.model

    @property
    def here(self) -> list[str]:
        """The brood's pieces on the square pointed at. Outside an entry there can be several."""
        return [one.id for one in self._models.values() if one.at == self.cursor and one.side == ENEMIES]

    @property
    def arrival(self) -> Model | None:
        """The model whose facing is asked for."""
        about = self.question.about if self.question else None
        return about.model if isinstance(about, ModelPlaced) else None

    @property
    def facing(self) -> int | None:
        if (model := self.arrival) is None:
            return super().facing
        if self.cursor and self.cursor != model.at:
            return side_toward(model.at, self.cursor)
        steps = brood_plans.steps_to_marines(self.view)
        return max(DIRECTIONS, key=lambda way: brood_plans.facing_rank(steps, model.at, way))

    @property
    def choice(self) -> Order | None:
        if self.question and self.arrival:
            return self.question.orders[DIRECTIONS.index(self.facing)]
        entry = next((end for end in self.view.terrain.entries if end.outside == self.cursor), None)
        if self.question and entry and self.kind == QuestionKind.REINFORCE:
            return offers.answer_at(self.view, self.question, entry.square)
        return super().choice

    @property
    def framed_squares(self) -> list[int]:
        return [self.arrival.at] if self.arrival else super().framed_squares

    @property
    def overview(self) -> list[int]:
        is_wide = self.kind in (QuestionKind.REINFORCE, QuestionKind.SPECIALS)
        pieces = [one.at for one in self.view.marines()]
        return [end.outside for end in self.view.terrain.entries] + pieces if is_wide else []

    @property
    def first_square(self) -> int | None:
        return self.arrival.at if self.arrival else super().first_square

    @property
    def can_rotate(self) -> bool:
        return self.mode != SEVERAL and not self.is_blip and super().can_rotate

    @property
    def would_select(self) -> bool:
        is_free = self.pinned is None and self.mode == "any" and self.kind == QuestionKind.TURN
        return is_free and any(name != self.selected for name in self.here)

    @property
    def refusal(self) -> str:
        if self.planner is None or self.cursor is None or self.pinned is not None:
            return super().refusal
        if self.plans or self.here:
            return ""
        if self.mode == SEVERAL:
            return "None of them can get any nearer"
        return wording.why_no_plan(self.planner, self.mode, self.cursor)

    def may_turn_to(self, model: AnyModel) -> bool:
        return self.kind == QuestionKind.TURN and model.side == ENEMIES

    def turn_to(self, marine: AnyModel) -> None:
        if self.mode == SEVERAL:
            self._toggle([marine.id])
        else:
            self.select(marine.id)

    def pick_several(self) -> None:
        self.group = brood_plans.nearby(self.view, self.model) if self.model else ()
        self.set_mode("any" if self.mode == SEVERAL else SEVERAL)

    def face(self) -> None:
        if self.model and not self.is_blip:
            super().face()

    def steer(self, way: int) -> bool:
        if model := self.arrival:
            self.point(model.at + way)
        return model is not None or super().steer(way)

    def rotate(self) -> None:
        if model := self.arrival:
            self.point(model.at + after(DIRECTIONS, self.facing, 1))
        elif self.mode != SEVERAL:
            super().rotate()
            self._weigh_plan()

    def cycle(self, step: int) -> None:
        if self.kind == QuestionKind.TURN and self.mode == "any":
            self.cycle_marines(self._able(), step)
        else:
            self.pinned = None
            self.cycle_targets(step)

    def press(self) -> None:
        convert = Convert(self.selected or "")
        if self.would_select:
            self.select(after(self.here, self.selected, 1))
        elif self.mode == SEVERAL and self.here:
            self._toggle(self.here)
        elif self.mode == SEVERAL and self.plan and self.cursor:
            self.sender.send(self.group, self.cursor)
        elif not (self.is_blip and self.here and self.kind == QuestionKind.TURN):
            super().press()
        elif self.question and convert in self.question.orders:
            self.shortlist = [convert]
        else:
            self.refuse(wording.NO_CONVERTING)

    def _toggle(self, names: Sequence[str]) -> None:
        others = [name for name in self.group if name not in names]
        self.group = others if set(names) <= set(self.group) else [*others, *names]
        self._update_preview()

    def _able(self) -> list[str]:
        """List the pieces that have any order, the nearest to the marines first."""
        orders = self.question.orders if self.question else ()
        able = {order.model for order in orders if isinstance(order, Action)}
        return [one.id for one in brood_plans.nearest_first(self.view) if one.id in able]

    def _select_for(self, question: Question | None) -> None:
        self.pinned = self.planner = None
        if question is None:
            return
        self._begin_turn()
        if question.kind == QuestionKind.TURN and not (self.model and self.model.actions):
            able = sorted(self._able(), key=lambda name: not self._models[name].actions)
            self.selected = next(iter(able), None)

    def _prepare_hint(self, question: Question, advice: Advice) -> Hint:
        order, self.pinned, self._hinted_walk = advice.order, None, None
        if not isinstance(order, Action):
            return super()._prepare_hint(question, advice)
        self.selected, piece = order.model, self._models[order.model]
        actions = [one for one in (order, *advice.rest) if isinstance(one, Action)]
        self._hinted_walk = BroodPlanner(self.view, piece).of(actions)
        return wording.hint_for(self.view, question, piece, self._hinted_walk)

    def _update_preview(self) -> None:
        piece, self.falls_short = self.model, False
        if self.kind != QuestionKind.TURN or piece is None:
            self.plans, self.targets = (), []
            if self.question and not self.arrival:
                self.targets = offers.answer_squares(self.view, self.question, 0)
        else:
            if self.planner is None or self.planner.marine != piece:
                self.planner = BroodPlanner(self.view, piece)
            self.targets = self._targets(self.planner)
            self.plans = self._plans(self.planner, self.cursor) if self.cursor else ()
        self._weigh_plan()

    def _targets(self, planner: BroodPlanner) -> list[int]:
        if self.mode == SEVERAL:
            steps = brood_plans.steps_to(self.view, [planner.marine.at])
            return sorted((one.at for one in self.view.marines() if one.at in steps), key=steps.__getitem__)
        return offers.target_squares(planner, self.mode)

    def _plans(self, planner: BroodPlanner, square: int) -> list[OrderPlan]:
        is_floor = square in self.view.hulk.floor
        if self.hint and square == self.hint.square and self._hinted_walk:
            return [self._hinted_walk]
        if self.pinned is not None:
            return offers.plans_facing(planner, self.mode, self.pinned, self.facing)
        if self.mode == SEVERAL:
            first = (
                brood_plans.next_to_go(self.view, self.group, square) if is_floor and not self.here else None
            )
            return [first] if first else []
        if self.would_select or (self.here and self.is_blip):
            return []
        if (plans := offers.plans_at(planner, self.mode, square)) or self.mode != "any" or not is_floor:
            return plans
        self.falls_short = True
        return [nearer] if (nearer := planner.toward(square)) else []

    def _weigh_plan(self) -> None:
        self.risk = overwatch.risk(self.view, self.plan.orders if self.plan else ())
