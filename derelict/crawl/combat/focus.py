"""Focus: one more on one die, offered only where it changes the result."""

from collections.abc import Callable

from derelict.core import PASS, Dice, Event, Order, Play, Question, QuestionKind, faces, highest_first
from derelict.core.events import ModelChanged
from derelict.core.orders import HOLD
from derelict.crawl import squads
from derelict.crawl.table import State
from derelict.crawl.table.events import Focused, SquadChanged
from derelict.crawl.table.orders import FOCUS, Command


def may_be_asked(state: State, seat: int) -> bool:
    """Whether a squad has a command point, and is willing to hear of a use for it now."""
    return state.squads[seat].command > 0 and is_willing(state, seat)


def is_willing(state: State, seat: int) -> bool:
    """Whether a squad has not asked to be left in peace."""
    never = state.under_attack and state.rulebook.setup.seats[seat].ask == "never"
    return state.squads[seat].holding != state.turn and not never


def hold(state: State, seat: int) -> None:
    state.emit(SquadChanged(state.squads[seat]._replace(holding=state.turn)))


def is_open(state: State, name: str) -> bool:
    """Whether a model has an action or a command point to pay for Focus with."""
    model = state.models.get(name)
    if model is None or model.side < 0 or model.asleep:
        return False
    return (state.active == name and model.actions > 0) or may_be_asked(state, model.side)


def offer(
    state: State,
    name: str,
    dice: Dice,
    worth: Callable[[Dice], float],
    shown: Callable[[Dice], Event],
    stakes: Callable[[Dice, Dice], object] = lambda dice, raised: None,
) -> Play[Dice]:
    """The dice after any Focus. The die to raise is the one that gives the result of most worth."""
    while is_open(state, name):
        model = state.models[name]
        orders: list[Order] = [FOCUS] if state.active == name and model.actions else []
        if may_be_asked(state, model.side):
            orders += [Command(name), HOLD]
        raised = [(*dice[:index], die + 1, *dice[index + 1 :]) for index, die in enumerate(dice)]
        best = max(raised, key=worth, default=dice)
        if worth(best) <= worth(dice):
            break
        rolled, focused = (faces(highest_first(one)) for one in (dice, best))
        prompt = f"{model.name} rolled {rolled}. Focus makes it {focused}"
        question = Question(
            model.side,
            QuestionKind.FOCUS,
            prompt,
            [PASS, *orders],
            PASS,
            name,
            shown(dice),
            stakes(dice, best),
        )
        order = yield question
        state.reveals += 1  # Other dice of the same roll may show only now.
        if order == HOLD:
            hold(state, model.side)
        if order in (PASS, HOLD):
            break
        if order == FOCUS:
            state.emit(ModelChanged(model.with_actions(model.actions - 1)))
        else:
            squads.spend_command(state, model.side, 1)
            yield question._replace(kind=QuestionKind.COMMAND, orders=[FOCUS], default=FOCUS)
            state.reveals += 1
        state.emit(Focused(name))
        dice = best
    return dice
