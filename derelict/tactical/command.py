"""Command points, and paying for an action."""

from derelict.core import ENEMIES, PASS, Blip, Choose, Order, Play, Question, QuestionKind
from derelict.tactical.table import Model, State, View, events
from derelict.tactical.table.orders import RELEASE, Command
from derelict.tactical.table.values import shared_value

REDRAW = Choose("redraw", "Draw again")
LOWEST, HIGHEST = 1, 6


def draw(state: State) -> Play[None]:
    """Draws the command counter.

    A second draw can only better a 1 or spoil a 6, so those ask nobody, unless that would give them away.
    """
    marines = state.marines()
    sergeant = next((marine for marine in marines if state.unit(marine).rank == "sergeant"), None)
    counter = _draw_counter(state)
    must_ask = state.rulebook.keeps_secrets or LOWEST < counter < HIGHEST
    if sergeant:
        prompt = f"The command counter is a {counter}. Draw again? The second draw stands."
        usual = REDRAW if counter * 2 < LOWEST + HIGHEST else PASS
        asking = Question(sergeant.side, QuestionKind.REDRAW, prompt, [REDRAW, PASS], usual, sergeant.id)
        if ((yield asking) if must_ask else usual) == REDRAW:
            counter = _draw_counter(state)
    points = _points_from(state, counter)
    if points != counter:
        state.emit(events.CommandChanged(points, 0, "gained"))


def _points_from(view: View, counter: int) -> int:
    alive = [*view.marines(), *(one for one in view.departed if one.is_marine)]
    return shared_value(view, "command_value", counter + sum(view.unit(one).command for one in alive))


def most_drawn(view: View) -> int:
    """Returns the command points that the best counter gives."""
    return _points_from(view, HIGHEST)


def _draw_counter(state: State) -> int:
    (counter,) = state.roll(1)
    state.emit(events.CommandChanged(counter, 0, "drawn"))
    return counter


def gain(state: State, points: int) -> None:
    if points > 0:
        state.emit(events.CommandChanged(state.command + points, state.command_spent, "gained"))


def spend(state: State, points: int) -> None:
    if points := min(points, state.command):
        state.emit(events.CommandChanged(state.command - points, state.command_spent + points, "spent"))


def own_points(view: View, piece: Model | Blip) -> int:
    """Returns the action points that a piece would pay with before any command point."""
    return 0 if view.commanded == piece.id else piece.actions


def points_for(view: View, piece: Model | Blip) -> int:
    """Returns all the points that a piece could spend now, command points included."""
    shared = view.command if isinstance(piece, Model) and piece.side != ENEMIES else 0
    return own_points(view, piece) + shared


def ways_to_pay(view: View, seat: int) -> list[Order]:
    """Lists the orders that put a marine on command points alone, or take him off them."""
    marines = view.marines(seat) if view.command else []
    found: list[Order] = [Command(one.id) for one in marines if own_points(view, one)]
    return [*found, RELEASE] if view.commanded in view.models else found


def pay(state: State, name: str, cost: int) -> None:
    """Pays with a piece's own points first. One who pays with command points alone finishes nobody."""
    piece = state.models.get(name) or state.blips[name]
    if state.commanded not in (None, name):
        state.emit(events.Commanded(None))
    own = min(cost, own_points(state, piece))
    if own:
        activate(state, name)
        _set_points(state, name, piece.actions - own)
    spend(state, cost - own)


def activate(state: State, name: str) -> None:
    """Makes a piece the active one, which finishes the one before it."""
    if state.active != name:
        _set_points(state, state.active or "", 0)
        state.emit(events.Activated(name))


def _set_points(state: State, name: str, points: int) -> None:
    if (model := state.models.get(name)) and model.actions != points:
        state.emit(events.ModelChanged(model._replace(actions=points)))
    elif (blip := state.blips.get(name)) and blip.actions != points:
        state.emit(events.PiecesChanged(blips=(blip._replace(actions=points),)))
