"""The asked player's hand: what he has selected and is pointing at, and the orders that his presses give."""

from collections.abc import Callable, Sequence
from itertools import chain
from typing import TypeVar

from derelict.core.orders import END_TURN, Action, Leave
from derelict.core.play import PASS, Choose, Order, Question
from derelict.crawl import steering
from derelict.crawl.previews import routines, walks
from derelict.crawl.previews.attacks import Attack
from derelict.crawl.table.orders import Command, Move, Place, Seal
from derelict.crawl.table.pieces import Model
from derelict.crawl.table.view import View
from derelict.ui.play import offers
from derelict.ui.play.conductor import Conductor
from derelict.ui.play.hints import Hint, hint_for
from derelict.ui.play.offers import Mode, Offer

T = TypeVar("T")
AFTERTHOUGHTS = ("free_melee", "second_shot")
"""Questions that a player may wave away by getting on with his turn."""


class Hand:
    def __init__(
        self, conductor: Conductor, stands_to: Callable[[], bool], refuse: Callable[[str], None]
    ) -> None:
        self.conductor = conductor
        self.stands_to = stands_to
        self.refuse = refuse
        self.question: Question | None = None
        self.selected: str | None = None
        self.leader: str | None = None
        """Who was last moved by hand in this turn."""
        self.cursor: int | None = None
        self.mode: Mode = "any"
        self.variant = 0
        """Which of the attacks on the pointed square, or of the placements, is on offer."""
        self.placements: list[Place | Seal] = []
        self.shortlist: Sequence[Order] = ()
        """Orders to pick from, after a press that could mean several."""
        self.hint: Hint | None = None
        """It stands until the player does anything but move the mouse."""
        self.offer = Offer()
        self.targets: list[int] = []
        self._turn = -1

    @property
    def view(self) -> View:
        return self.conductor.view

    @property
    def model(self) -> Model | None:
        return self.view.models.get(self.selected or "")

    @property
    def kind(self) -> str:
        return self.question.kind if self.question else ""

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
            self.view, move, walks.steps_in_hand(self.view, self.question, self.view.models[move.model])
        )

    def take_up(self) -> bool:
        """Face the conductor's question. Tells whether it is a new one."""
        question = self.conductor.question
        if question is self.question:
            return False
        self.question, self.mode, self.variant, self.shortlist, self.placements = question, "any", 0, (), []
        self.hint = None
        if self.view.turn != self._turn and question and question.kind == "turn":
            self._turn, self.leader, self.selected = self.view.turn, None, None
        if question and question.kind == "turn":
            self.selected = self._next_to_act(question)
        elif question and question.kind == "place":
            ranked = steering.ranked(self.view, question)
            self.placements = [order for order in ranked if isinstance(order, Place | Seal)]
        elif question and question.model:
            self.selected = question.model
        self._think()
        return True

    def point(self, square: int | None) -> None:
        if square != self.cursor:
            self.cursor = square
            self.variant = self.variant if self.placements else 0
            self._think()

    def select(self, name: str) -> None:
        self.selected, self.mode, self.shortlist, self.hint = name, "any", (), None
        self._think()

    def set_mode(self, mode: Mode) -> None:
        self.mode, self.variant = mode, 0
        self._think()

    def cycle_marines(self, step: int) -> None:
        assert self.question is not None
        squad = self.view.commanded(self.question.player)
        may_command = any(Command(model.id) in self.question.orders for model in squad)
        names = [model.id for model in squad if model.actions or may_command] or [model.id for model in squad]
        if names:
            self.select(after(names, self.selected, step))
            self.point(self.view.models[self.selected or ""].at)

    def cycle_targets(self, step: int) -> None:
        if self.targets:
            self.point(after(self.targets, self.cursor, step))

    def rotate(self) -> None:
        """Offer the next placement or attack, or else point at the next far end of the marine's reach."""
        if self.placements or self.offer.attacks:
            self.variant += 1
        elif self.question and self.model:
            moves = offers.orders_in(self.question, self.selected, "move")
            if ends := walks.far_ends(
                self.view, self.model, {one.to for one in moves if isinstance(one, Move)}
            ):
                self.point(after(ends, self.cursor, 1))

    def ask_for_hint(self) -> None:
        """Get ready to give the order that the bot would."""
        view, question = self.conductor.look()
        self.hint = hint = hint_for(view, question)
        order = hint.order
        self.mode, self.shortlist, self.cursor, self.variant = "any", (), hint.square, 0
        if isinstance(order, Place | Seal):
            self.variant = self.placements.index(order)
        elif isinstance(order, Action | Command) and self.kind == "turn":
            is_own = view.models[order.model].side == question.player
            self.selected = order.model if is_own else self.selected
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

    def press(self) -> None:
        """Do what is on offer at the cursor."""
        offer = self.offer
        if self.placement:
            self.give(self.placement)
        elif offer.select:
            self.select(offer.select.id)
        elif attack := self.attack:
            self.conductor.run(routines.strike(self.conductor.look, attack, stands_to=self.stands_to()))
        elif order := offer.move or offer.choice:
            self.give(order)
        elif offer.uses:
            self.pick(offer.uses)
        elif offer.refusal:
            self.refuse(offer.refusal)

    def pick(self, orders: Sequence[Order]) -> None:
        if len(orders) == 1:
            self.give(orders[0])
        else:
            self.shortlist = orders

    def give(self, order: Order) -> None:
        if isinstance(order, Move | Leave) and self.kind == "turn":
            self.leader = order.model
        self.conductor.run(routines.give(self.conductor.look, order, stands_to=self.stands_to()))

    def end_turn(self) -> None:
        self.conductor.run(routines.end_turn(self.conductor.look, stands_to=self.stands_to()))

    @property
    def pathfinder(self) -> Model | None:
        """Whom the squad would follow."""
        return self.view.models.get(self.leader or "") or self.model

    def follow(self) -> None:
        assert self.pathfinder is not None
        routine = routines.follow(self.conductor.look, self.pathfinder.id, stands_to=self.stands_to())
        if (first := next(routine, None)) is None:
            self.refuse(f"Nobody can get safely closer to {self.pathfinder.name}")
        else:
            self.conductor.run(chain([first], routine), together=True)

    @property
    def door(self) -> int | None:
        """The door or wall that the squad would batter: the one pointed at, or the nearest."""
        squares = [square for square in self.targets if square in self.view.barriers]
        return (
            self.cursor
            if self.offer.attacks and self.cursor in self.view.barriers
            else next(iter(squares), None)
        )

    def batter(self) -> None:
        assert self.selected is not None and self.door is not None
        routine = routines.batter(self.conductor.look, self.selected, self.door, stands_to=self.stands_to())
        if (first := next(routine, None)) is None:
            self.refuse("Only counted ammunition could hit it")
        else:
            self.conductor.run(chain([first], routine), routines.BATTERING)

    def wave_away(self) -> None:
        """Decline a free attack, so that the next press can be about the turn."""
        if self.kind in AFTERTHOUGHTS:
            self.give(PASS)
            self.conductor.finish()
            self.take_up()

    def _next_to_act(self, question: Question) -> str | None:
        squad = [model.id for model in self.view.commanded(question.player)]
        ready = [name for name in squad if self.view.models[name].actions]
        if self.view.book.play_passes and self.view.active in ready:
            return self.view.active
        wishes = (self.selected, self.view.active)
        kept = next((name for name in wishes if name in ready), None)
        return kept or next(iter(ready), self.selected if self.selected in squad else next(iter(squad), None))

    def _think(self) -> None:
        view, question = self.view, self.question
        self.offer, self.targets = Offer(), []
        if question is None or self.placements:
            return
        if question.kind == "choose":
            squares = (
                offers.square_of(view, order) for order in question.orders if isinstance(order, Choose)
            )
            self.targets = list(dict.fromkeys(square for square in squares if square is not None))
        else:
            self.targets = offers.target_squares(view, question, self.selected, self.mode)
        if self.hint and self.cursor == self.hint.square:
            self.offer = offers.offer_of(view, self.hint.order)
        elif self.cursor is not None:
            self.offer = offers.offer_at(view, question, self.selected, self.mode, self.cursor)


def after(ring: Sequence[T], current: T | None, step: int) -> T:
    if current is None or current not in ring:
        return ring[0]
    return ring[(ring.index(current) + step) % len(ring)]
