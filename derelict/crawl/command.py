"""Command points: rolling for them, and spending them or taking a free action in anyone's turn."""

from derelict.core import PASS, Order, Play, Question, QuestionKind, interned
from derelict.core.events import Rolled
from derelict.core.orders import HOLD, Action, Hold, Use
from derelict.crawl import actions, squads, using
from derelict.crawl.combat import focus, overwatch
from derelict.crawl.combat.stakes import ComingAttack
from derelict.crawl.table import Model, State, Unfinished, View
from derelict.crawl.table.events import UnfinishedChanged
from derelict.crawl.table.orders import Command
from derelict.crawl.table.space import watchers
from derelict.crawl.table.values import command_value, is_helpless, move_of
from derelict.script import a

COMMANDED_MOVE = 3
EARNING_FACE = 5
_command = interned(Command)


def roll_for_command(state: State, seat: int) -> None:
    if count := command_value(state, seat):
        dice = state.roll(count)
        state.emit(Rolled("command", "Command", dice, seat))
        squads.earn_command(state, seat, sum(die >= EARNING_FACE for die in dice))


def commands(view: View, seat: int) -> list[Order]:
    if not view.squads[seat].command:
        return []
    able = [model for model in view.commanded(seat) if not (view.statuses and is_helpless(view, model))]
    return [_command(model.id) for model in able if model.is_marine or menu(view, model.id)]


def free_actions(view: View, models: list[Model]) -> list[Use]:
    return [order for model in models for order in using.uses_out_of_turn(view, model)]


def commanded_move(view: View, name: str) -> int:
    return min(COMMANDED_MOVE, move_of(view, view.models[name]))


def menu(view: View, name: str) -> list[Order]:
    """The actions that a command point could buy for a model."""
    model = view.models[name]
    orders = actions.ActionLister(view, model.side).actions(model, commanded_move(view, name))
    return [order for order in orders if not actions.is_free(order)]


def bought_action(view: View, model: Model) -> Question | None:
    if not (orders := menu(view, model.id)):
        return None
    prompt = f"{model.name} has one more action"
    return Question(model.side, QuestionKind.COMMAND, prompt, orders, model=model.id)


def buy_action(state: State, name: str, *, may_wait: bool = False) -> Play[None]:
    """Spend a point on an action. With `may_wait`, the choice of action is left unfinished."""
    model = state.models[name]
    squads.spend_command(state, model.side, 1)
    if may_wait:
        state.emit(UnfinishedChanged((*state.unfinished, Unfinished(model.side, name))))
    elif question := bought_action(state, state.models[name]):
        order = yield question
        assert isinstance(order, Action)
        yield from actions.perform(state, order, commanded_move(state, name))


def before_attack(state: State, coming: ComingAttack) -> Play[None]:
    """The squad about to be attacked may spend points and items first, for as long as both still stand."""
    enemy, victim = coming.enemy, coming.victim
    while enemy in state.models and (model := state.models.get(victim)) and model.side >= 0:
        prompt = f"{state.models[enemy].name} is about to attack {model.name}"
        if not (yield from _offer(state, model.side, QuestionKind.ATTACKED, prompt, victim, [enemy], coming)):
            return


def on_sighting(state: State, enemies: list[str]) -> Play[None]:
    """Squads that asked for it may spend points when they first see an enemy."""
    if not state.rulebook.asks_on_sighting or not state.under_attack:
        return
    for seat in (seat for seat, choices in enumerate(state.rulebook.setup.seats) if choices.ask == "sighted"):
        while sightings := [
            (state.models[enemy], model)
            for enemy in enemies
            if enemy in state.models
            for model in watchers(state, state.models[enemy].at)
            if model.side == seat
        ]:
            enemy, model = sightings[0]
            prompt = f"{model.name} sights {a(enemy.name.lower())}"
            if not (yield from _offer(state, seat, QuestionKind.SIGHTED, prompt, model.id, enemies)):
                break


def _sees(view: View, name: str, enemies: list[str]) -> bool:
    squares = [view.models[enemy].at for enemy in enemies if enemy in view.models]
    return any(model.id == name for at in squares for model in watchers(view, at))


def _offer(
    state: State,
    seat: int,
    kind: QuestionKind,
    prompt: str,
    about: str,
    enemies: list[str],
    coming: ComingAttack | None = None,
) -> Play[bool]:
    """Tells whether the squad did something. Overwatch that it gains by that fires at once."""
    if not focus.is_willing(state, seat):
        return False
    bought, free = commands(state, seat), free_actions(state, state.commanded(seat))
    if not bought and not any(order.model == about or _sees(state, order.model, enemies) for order in free):
        return False
    free.sort(key=lambda order: (using.needs_an_action(state, order), order.model != about))
    order = yield Question(seat, kind, prompt, [PASS, *bought, *free, HOLD], PASS, about, stakes=coming)
    if isinstance(order, Hold):
        focus.hold(state, seat)
    if not isinstance(order, Command | Use):
        return False
    before = {enemy: overwatch.markers_on(state, enemy) for enemy in enemies}
    if isinstance(order, Command):
        yield from buy_action(state, order.model)
    else:
        yield from actions.perform(state, order, 0)
    for enemy in enemies:
        yield from overwatch.catch_up(state, enemy, before[enemy])
    return True
