from derelict.bots.tactical import powers
from derelict.bots.tactical.analysis import Analysis
from derelict.bots.tactical.last_resort import winning_blast
from derelict.bots.tactical.planning import ActivationPlanner, ScoredPlan
from derelict.bots.tactical.shots import best_shot
from derelict.bots.tactical.small_jobs import small_job_for
from derelict.core import Order, Question
from derelict.core.orders import END_TURN, Action, Shoot
from derelict.tactical.cards import HAND_LIMIT
from derelict.tactical.options import STANCE
from derelict.tactical.table import Model, View
from derelict.tactical.table.orders import BUY_CARD, RELEASE, HandOver, PlayCard
from derelict.tactical.words.hulk import CloseDoor
from derelict.tactical.words.models import GoOnOverwatch, StandGuard

MOST_PLANS = 400
"""This limit ends a turn in which a mod's card or action gives points for ever."""
BEST_LEFT_TO_LAST = (GoOnOverwatch, StandGuard, CloseDoor)


class TurnPlanner:
    """Plays one turn of the marines: it picks who acts next, plans for him, and gives the plan's orders."""

    def __init__(self, number: int) -> None:
        self.number = number
        self._orders: list[Action] = []
        self._is_open = False
        self._plan_basis: object = None
        self._moved: set[str] = set()
        self._replanned: set[str] = set()
        """Those who have had their second look, with the command points that were left over."""
        self._handed_at: object = None
        self._plans_made = 0

    @property
    def planned(self) -> list[Action]:
        """The orders that would follow the last one."""
        return [*self._orders]

    def next_order(self, analysis: Analysis, question: Question) -> Order:
        view = analysis.view
        if shot := _free_shot(analysis, question):
            return shot
        if view.commanded and RELEASE in question.orders:
            return RELEASE  # Its plans count on each marine's own points.
        if self._orders and self._plan_basis != _plan_basis(view):
            self._drop_plan()
        # A player who hands the turn straight back does not want it.
        is_alone = view.rulebook.shared_turn or self._handed_at == (question.player, _position(view))
        seats = {question.player, *(() if is_alone else set(view.seats_aboard()) - set(view.ended))}
        while self._plans_made < MOST_PLANS:
            if not self._orders and (order := self._plan_next(analysis, question, seats)):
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
        self._replanned.discard(self._orders[0].model)
        self._orders.clear()

    def _plan_next(self, analysis: Analysis, question: Question, seats: set[int]) -> Order | None:
        """Returns an order that is no marine's, or else stores a plan for one marine."""
        view, task = analysis.view, analysis.task
        self._plans_made += 1
        self._plan_basis, self._is_open = _plan_basis(view), True
        if card := _card(view, question, is_early=True):
            return card
        marines = [marine for marine in view.marines() if marine.side in seats]
        active = view.active
        marines.sort(key=lambda one: (not (one.id == active and one.actions), _precedence(analysis, one)))
        is_first = not self._moved and active is None
        if is_first and (power := powers.best_power(analysis, marines, is_early=True)):
            self._orders = [power]
            return None
        for marine in marines:
            is_close = task.is_key(marine) and task.distance(marine) < marine.actions + view.command
            if is_close and (plan := ActivationPlanner(analysis, marine).best()).achieves:
                self._orders = plan.orders
                return None
        for marine in marines:
            is_due = marine.id not in self._moved and (marine.actions or marine.id == view.active)
            if is_due and self._plan_for(analysis, marine, self._moved):
                return None
        for marine in sorted(marines, key=lambda one: not task.is_key(one)):
            is_due = marine.id not in self._replanned and _could_do_more(analysis, marine)
            if is_due and self._plan_for(analysis, marine, self._replanned):
                return None
        if power := powers.best_power(analysis, marines, is_early=False):
            self._orders = [power]
            return None
        if blast := winning_blast(view, question):
            return blast
        wants_card = view.command > analysis.reserve and len(view.hand) < HAND_LIMIT
        can_buy = wants_card and BUY_CARD in question.orders
        return _card(view, question, is_early=False) or (BUY_CARD if can_buy else END_TURN)

    def _plan_for(self, analysis: Analysis, marine: Model, done: set[str]) -> bool:
        if job := small_job_for(analysis, marine):
            plan = ScoredPlan([job], 0, is_open=True)
        else:
            plan = ActivationPlanner(analysis, marine, spends_freely=done is self._replanned).best()
        if not plan.is_open:
            done.add(marine.id)
        self._orders, self._is_open = plan.orders, plan.is_open
        return bool(plan.orders)


def _could_do_more(analysis: Analysis, marine: Model) -> bool:
    """Whether the marine was blocked by a friend, or there are command points to spare."""
    spare = analysis.view.command - analysis.reserve
    if marine.overwatch or marine.guard:
        return spare > STANCE and not analysis.task.is_defence
    return spare > 0 or (marine.actions > STANCE and analysis.task.distance(marine) > 0)


def _precedence(analysis: Analysis, marine: Model) -> int:
    """The front of the file acts first. Where there is room to pass, the key marine lets others by."""
    task = analysis.task
    if task.flow is None:
        return task.distance(marine) or analysis.nearest_threat(marine.at)
    steps = {at for at, _ in task.flow.way_from((marine.at, marine.facing))}
    return 2 * len(steps) + task.is_key(marine)


def _plan_basis(view: View) -> object:
    """Returns the facts whose change makes a plan out of date."""
    return (*view.models, *view.blips, len(view.barriers), *view.objects.values())


def _position(view: View) -> object:
    return (*view.models.values(), view.command)


def _free_shot(analysis: Analysis, question: Question) -> Shoot | None:
    name, weapons = analysis.view.free_shot, analysis.view.rulebook.content.weapons
    shots = [
        order
        for order in (question.orders if name else ())
        if isinstance(order, Shoot) and order.model == name and "free_shot" in weapons[order.weapon].traits
    ]
    return best_shot(analysis, shots) if shots else None


def _card(view: View, question: Question, *, is_early: bool) -> PlayCard | None:
    for order in question.orders if view.hand else ():
        if isinstance(order, PlayCard) and order.is_worth_it:
            effect = view.rulebook.content.cards[order.card].do[0]
            if not (is_early and isinstance(effect, BEST_LEFT_TO_LAST)):
                return order
    return None
