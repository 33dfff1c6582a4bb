"""Command points: rolling for them, and spending them in anyone's turn."""

from derelict.core import PASS, Order, Play, Question, QuestionKind, interned
from derelict.core.events import Rolled
from derelict.core.orders import HOLD, Action, Hold
from derelict.crawl import actions, squads
from derelict.crawl.combat import focus
from derelict.crawl.table import State, View
from derelict.crawl.table.orders import Command
from derelict.crawl.table.space import watchers
from derelict.crawl.table.values import command_value, move_of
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
    return [_command(model.id) for model in view.commanded(seat) if model.is_marine or _menu(view, model.id)]


def commanded_move(view: View, name: str) -> int:
    return min(COMMANDED_MOVE, move_of(view, view.models[name]))


def _menu(view: View, name: str) -> list[Order]:
    model = view.models[name]
    orders = actions.ActionLister(view, model.side).actions(model, commanded_move(view, name))
    return [order for order in orders if not actions.is_free(order)]


def buy_action(state: State, name: str) -> Play[None]:
    model = state.models[name]
    squads.spend_command(state, model.side, 1)
    if orders := _menu(state, name):
        order = yield Question(
            model.side, QuestionKind.COMMAND, f"{model.name} has one more action", orders, model=name
        )
        assert isinstance(order, Action)
        yield from actions.perform(state, order, commanded_move(state, name))


def before_attack(state: State, enemy: str, victim: str) -> Play[None]:
    """The squad about to be attacked may spend points first, for as long as both still stand."""
    while enemy in state.models and (model := state.models.get(victim)) and model.side >= 0:
        prompt = f"{state.models[enemy].name} is about to attack {model.name}"
        if not (yield from _offer(state, model.side, QuestionKind.ATTACKED, prompt, victim)):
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
            if not (yield from _offer(state, seat, QuestionKind.SIGHTED, prompt, model.id)):
                break


def _offer(state: State, seat: int, kind: QuestionKind, prompt: str, about: str) -> Play[bool]:
    """Tells whether a point was spent."""
    if not focus.may_be_asked(state, seat) or not (orders := commands(state, seat)):
        return False
    order = yield Question(seat, kind, prompt, [PASS, *orders, HOLD], PASS, about)
    if isinstance(order, Hold):
        focus.hold(state, seat)
    if isinstance(order, Command):
        yield from buy_action(state, order.model)
    return isinstance(order, Command)
