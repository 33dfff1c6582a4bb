from collections.abc import Sequence

from derelict.bots.advice import Advice
from derelict.core import EAST, ENEMIES, PASS, SOUTH, Choose, Question, QuestionKind
from derelict.core.orders import Action
from derelict.crawl import tile_advice
from derelict.crawl.previews import walks
from derelict.crawl.previews.attacks import Attack
from derelict.crawl.previews.intents import EnemyIntent, intent_of
from derelict.crawl.table import Model, View
from derelict.crawl.table.orders import Command, Move, Place, Seal
from derelict.ui.kit.focus import after
from derelict.ui.play.order_picker import BaseOrderPicker, Hint
from derelict.ui.play.wording import square_of_choice

from . import hints, offers
from .offers import Mode, SquareOffer
from .order_sender import OrderSender

FOLLOW_UPS = (QuestionKind.FREE_MELEE, QuestionKind.SECOND_SHOT)
"""A player may decline these questions by simply getting on with the turn."""


class OrderPicker(BaseOrderPicker[View, Model]):
    """Tracks what a player points at in a Derelict game, and previews the tile, move or attack."""

    sender: OrderSender
    mode: Mode
    placements: Sequence[Place | Seal] = ()
    offer = SquareOffer()
    intent: EnemyIntent | None = None
    """What the enemy at the cursor would do."""

    @property
    def attack(self) -> Attack | None:
        found = self.offer.attacks
        return found[self.variant % len(found)] if found else None

    @property
    def placement(self) -> Place | Seal | None:
        return self.placements[self.variant % len(self.placements)] if self.placements else None

    @property
    def walk(self) -> walks.Walk | None:
        move = self.attack.approach if self.attack else self.offer.move
        if move is None or self.question is None:
            return None
        return walks.walk(
            self.view, move, walks.steps_allowed(self.view, self.question, self.view.models[move.model])
        )

    @property
    def framed_squares(self) -> list[int]:
        return (
            [square for shape in self.placement.shapes for square in shape.squares] if self.placement else []
        )

    @property
    def first_square(self) -> int | None:
        if self.question and offers.asks_for_square(self.view, self.question):
            return self.targets[0]
        if self.question is None or self.model is None or self.placement:
            return None
        return self.question.default.to if isinstance(self.question.default, Move) else self.model.at

    @property
    def can_rotate(self) -> bool:
        return bool(self.placement) or len(self.offer.attacks) > 1

    @property
    def would_advance(self) -> bool:
        return self.offer.course is not None

    @property
    def would_select(self) -> bool:
        return self.offer.select is not None

    @property
    def can_go_back(self) -> bool:
        return self.mode != "any" or self.kind in (QuestionKind.MOVE_ON, *FOLLOW_UPS)

    def point(self, square: int | None) -> None:
        variant = self.variant
        super().point(square)
        self.variant = variant if self.placements else self.variant

    def steer(self, way: int) -> bool:
        if self.placement:
            self.variant += 1 if way in (EAST, SOUTH) else -1
        return bool(self.placement)

    def cycle(self, step: int) -> None:
        if self.placement:
            self.variant += step
        elif self.question and self.kind == QuestionKind.TURN and self.mode in ("any", "move"):
            squad = self.view.commanded(self.question.player)
            may_command = any(Command(model.id) in self.question.orders for model in squad)
            names = [model.id for model in squad if model.actions or may_command]
            self.cycle_marines(names or [model.id for model in squad], step)
        else:
            self.cycle_targets(step)

    def rotate(self) -> None:
        """Offer the next placement or attack, or else point at the next far end of the marine's reach."""
        if self.placements or self.offer.attacks:
            self.variant += 1
        elif self.mode == "advance":
            self.cycle_targets(1)
        elif self.question and self.model:
            moves = offers.orders_in(self.question, self.selected, "move")
            if ends := walks.far_ends(
                self.view, self.model, {one.to for one in moves if isinstance(one, Move)}
            ):
                self.point(after(ends, self.cursor, 1))

    def press(self) -> None:
        offer = self.offer
        if self.placement:
            self.sender.give(self.placement)
        elif offer.select:
            self.select(offer.select.id)
        elif attack := self.attack:
            self.sender.strike(attack)
        elif order := offer.move or offer.choice:
            self.sender.give(order)
        elif offer.course:
            self.sender.advance(offer.course.aim)
        elif offer.uses:
            self.pick(offer.uses)
        elif offer.refusal:
            self.refuse(offer.refusal)

    @property
    def door(self) -> int | None:
        """The door or wall that the squad would batter: the one pointed at, or the nearest."""
        squares = [square for square in self.targets if square in self.view.barriers]
        is_pointed_at = self.offer.attacks and self.cursor in self.view.barriers
        return self.cursor if is_pointed_at else next(iter(squares), None)

    def decline_follow_up(self) -> None:
        """Decline a free attack, so that the next press can be about the turn."""
        if self.kind in FOLLOW_UPS:
            self.sender.give(PASS)
            self.runner.finish()
            self.sync_question()

    def _select_for(self, question: Question | None) -> None:
        self.placements = ()
        if question and question.kind == QuestionKind.TURN:
            self._begin_turn()
            self.selected = self._next_to_act(question)
        elif question and question.kind == QuestionKind.PLACE:
            offered = [offer.orders[0] for offer in self.explanation.offers]
            ranked = dict.fromkeys([*offered, *tile_advice.ranked(self.view, question)])
            self.placements = [order for order in ranked if isinstance(order, Place | Seal)]
        elif question and question.model:
            self.selected = question.model

    def _prepare_hint(self, question: Question, advice: Advice) -> Hint:
        order = advice.order
        if isinstance(order, Place | Seal):
            self.variant = self.placements.index(order)
        elif isinstance(order, Action | Command) and self.kind == QuestionKind.TURN:
            is_own = self.view.models[order.model].side == question.player
            self.selected = order.model if is_own else self.selected
        return hints.describe(self.view, question, order)

    def _next_to_act(self, question: Question) -> str | None:
        squad = [model.id for model in self.view.commanded(question.player)]
        ready = [name for name in squad if self.view.models[name].actions]
        if self.view.rulebook.play_passes and self.view.active in ready:
            return self.view.active
        wishes = (self.selected, self.view.active)
        kept = next((name for name in wishes if name in ready), None)
        return kept or next(iter(ready), self.selected if self.selected in squad else next(iter(squad), None))

    def _update_preview(self) -> None:
        view, question = self.view, self.question
        self.offer, self.targets, self.intent = SquareOffer(), [], None
        if question is None or self.placements:
            return
        if (pointed := self.pointed) and pointed.side == ENEMIES and not view.enemy_turn:
            self.intent = intent_of(view, pointed)
        if question.kind == QuestionKind.CHOOSE:
            squares = (
                square_of_choice(view, order) for order in question.orders if isinstance(order, Choose)
            )
            self.targets = list(dict.fromkeys(square for square in squares if square is not None))
        else:
            self.targets = offers.target_squares(view, question, self.selected, self.mode)
        if self.hint and self.cursor == self.hint.square:
            self.offer = offers.offer_of(view, self.hint.order)
        elif self.cursor is not None:
            self.offer = offers.offer_at(view, question, self.selected, self.mode, self.cursor)
