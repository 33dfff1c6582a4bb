"""The marines' turn: who acts when, and the plan that is being followed."""

from derelict.bots.tactical import powers
from derelict.bots.tactical.chores import chore_for
from derelict.bots.tactical.outlook import Outlook
from derelict.bots.tactical.planning import Plan, Planner
from derelict.bots.tactical.shots import best_shot
from derelict.core.orders import END_TURN, Action, Shoot
from derelict.core.questions import Order, Question
from derelict.tactical.cards import HAND_LIMIT
from derelict.tactical.options import STANCE
from derelict.tactical.table.orders import BUY_CARD, HandOver, PlayCard
from derelict.tactical.table.pieces import Model
from derelict.tactical.table.view import View
from derelict.tactical.words.hulk import CloseDoor
from derelict.tactical.words.models import GoOnOverwatch, StandGuard

MOST_THOUGHTS = 400
"""Ends a turn in which a mod's card or action gives points for ever."""
BEST_LEFT_TO_LAST = (GoOnOverwatch, StandGuard, CloseDoor)


class Turn:
    def __init__(self, number: int) -> None:
        self.number = number
        self._orders: list[Action] = []
        self._is_open = False
        self._context: object = None
        self._moved: set[str] = set()
        self._hurried: set[str] = set()
        """Those who have had their second look, with the command points that were left over."""
        self._handed_at: object = None
        self._thoughts = 0

    def next_order(self, outlook: Outlook, question: Question) -> Order:
        view = outlook.view
        if shot := _free_shot(outlook, question):
            return shot
        if self._orders and self._context != _context(view):
            self._drop_plan()
        # A player who hands the turn straight back does not want it.
        is_alone = self._handed_at == (question.player, _position(view))
        seats = {question.player, *(() if is_alone else set(view.seats_aboard()) - set(view.ended))}
        while self._thoughts < MOST_THOUGHTS:
            if not self._orders and (order := self._think(outlook, question, seats)):
                return order
            marine = view.models.get(self._orders[0].model)
            if marine and marine.side in seats - {question.player}:
                self._handed_at = question.player, _position(view)
                return HandOver(marine.side)
            if self._orders[0] in question.orders:
                return self._orders.pop(0)
            if marine and marine.side in seats and not self._is_open:
                self._drop_plan()
            self._orders.clear()
        return END_TURN

    def _drop_plan(self) -> None:
        self._moved.discard(self._orders[0].model)
        self._hurried.discard(self._orders[0].model)
        self._orders.clear()

    def _think(self, outlook: Outlook, question: Question, seats: set[int]) -> Order | None:
        """Gives an order that is no marine's, or else makes a plan."""
        view, errand = outlook.view, outlook.errand
        self._thoughts += 1
        self._context, self._is_open = _context(view), True
        if card := _card(view, question, is_early=True):
            return card
        marines = [marine for marine in view.marines() if marine.side in seats]
        marines.sort(key=lambda one: (not (one.id == view.active and one.actions), _place(outlook, one)))
        if (
            not self._moved
            and view.active is None
            and (power := powers.best_power(outlook, marines, is_early=True))
        ):
            self._orders = [power]
            return None
        for marine in marines:
            is_close = errand.is_key(marine) and errand.distance(marine) < marine.actions + view.command
            if is_close and (plan := Planner(outlook, marine).best()).achieves:
                self._orders = plan.orders
                return None
        for marine in marines:
            is_due = marine.id not in self._moved and (marine.actions or marine.id == view.active)
            if is_due and self._take_up(outlook, marine, self._moved):
                return None
        for marine in sorted(marines, key=lambda one: not errand.is_key(one)):
            is_due = marine.id not in self._hurried and _could_do_more(outlook, marine)
            if is_due and self._take_up(outlook, marine, self._hurried):
                return None
        if power := powers.best_power(outlook, marines, is_early=False):
            self._orders = [power]
            return None
        can_buy = (
            view.command > outlook.reserve and len(view.hand) < HAND_LIMIT and BUY_CARD in question.orders
        )
        return _card(view, question, is_early=False) or (BUY_CARD if can_buy else END_TURN)

    def _take_up(self, outlook: Outlook, marine: Model, done: set[str]) -> bool:
        if chore := chore_for(outlook, marine):
            plan = Plan([chore], 0, is_open=True)
        else:
            plan = Planner(outlook, marine, spends_freely=done is self._hurried).best()
        if not plan.is_open:
            done.add(marine.id)
        self._orders, self._is_open = plan.orders, plan.is_open
        return bool(plan.orders)


def _could_do_more(outlook: Outlook, marine: Model) -> bool:
    """He was blocked by a friend, or there are command points to spare."""
    spare = outlook.view.command - outlook.reserve
    if marine.overwatch or marine.guard:
        return spare > STANCE and not outlook.errand.is_defence
    return spare > 0 or (marine.actions > STANCE and outlook.errand.distance(marine) > 0)


def _place(outlook: Outlook, marine: Model) -> int:
    """The front of the file goes first. Where there is room to pass, the key man lets others by."""
    errand = outlook.errand
    if errand.course is None:
        return errand.distance(marine) or outlook.nearest_threat(marine.at)
    steps = {at for at, _ in errand.course.way_from((marine.at, marine.facing))}
    return 2 * len(steps) + errand.is_key(marine)


def _context(view: View) -> object:
    """A plan is made anew when any of this changes."""
    return (*view.models, *view.blips, len(view.barriers), *view.objects.values())


def _position(view: View) -> object:
    return (*view.models.values(), view.command)


def _free_shot(outlook: Outlook, question: Question) -> Shoot | None:
    name, weapons = outlook.view.free_shot, outlook.view.rulebook.content.weapons
    shots = [
        order
        for order in (question.orders if name else ())
        if isinstance(order, Shoot) and order.model == name and "free_shot" in weapons[order.weapon].traits
    ]
    return best_shot(outlook, shots) if shots else None


def _card(view: View, question: Question, *, is_early: bool) -> PlayCard | None:
    for order in question.orders if view.hand else ():
        if isinstance(order, PlayCard) and order.is_worth_it:
            effect = view.rulebook.content.cards[order.card].do[0]
            if not (is_early and isinstance(effect, BEST_LEFT_TO_LAST)):
                return order
    return None
