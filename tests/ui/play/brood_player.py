"""Giving the brood's orders, and peeking, by the presses that a person would make."""

from contextlib import contextmanager, nullcontext

from arcade import key

from derelict.bots import BOTS, hint
from derelict.core import Choose
from derelict.core.orders import Action
from derelict.tactical.previews.plans import square_of
from derelict.tactical.table.orders import Assault, Step
from derelict.ui.play.end_turn_dialog import EndTurnDialog
from derelict.ui.play.peeking import WARNING
from tests.ui.play.players import Pad
from tests.ui.play.test_whole_missions import give


@contextmanager
def peeking(player):
    """Hold the pad's trigger, or else the key, until the secrets show."""
    user, is_pad = player.user, isinstance(player, Pad)
    player.pad.hold("RT") if is_pad else user.send("on_key_press", key.Y, 0)
    user.tick(WARNING / 5, frames=6)
    yield
    player.pad.hold("RT", False) if is_pad else user.send("on_key_release", key.Y, 0)
    player.screen.prepare()


def select(player, name):
    """Outside an entry, each press selects the next piece that waits there."""
    picker = player.screen.picker
    for _ in picker.view.brood():
        if picker.selected != name:
            player.square(picker.find(name).at)
    assert picker.selected == name


def press_button_for(player, order):
    """It may take one press to open a list, and another to pick from it."""
    screen, asked = player.screen, player.screen.game.question
    for _ in range(2):
        if screen.game.question is asked and player.app.top is screen:
            screen.prepare()
            player.nth_button([order in one.orders for one in screen.presenter.row.buttons].index(True))


def play_as_the_brood(player):
    """Point where the bot would go, or at what it would assault."""
    screen, game = player.screen, player.screen.game
    order, _, _, rest = hint(1, game.question, game.view())
    if isinstance(order, Action):
        select(player, order.model)
        plan = screen.picker.planner.of([order, *rest])
        is_assault = (
            isinstance(plan.orders[-1], Assault) and plan.strike.chances[0][0].id in screen.view.models
        )
        steps = [one for one in plan.orders if isinstance(one, Step) and one.to != screen.picker.model.at]
        if is_assault or steps:
            player.square(square_of(screen.view, plan.orders[-1] if is_assault else steps[-1]))
        else:
            (give if order.verb in ("turn", "shoot", "assault") else press_button_for)(player, order)
    elif isinstance(order, Choose) and not screen.presenter.row.buttons:
        player.square(order.choice)
    else:
        press_button_for(player, order)


def play_on(user, players, look=lambda screen: None):
    """Play to the end, with a player for each person's seat. Each peeks for what he cannot see."""
    screen, bot = user.app.top, BOTS["tactician"](1)
    game = screen.game
    for _ in range(6000):
        user.tick(0.1)
        if user.app.top is not screen:
            return
        if (question := screen.picker.question) is None:
            continue
        player, before = players[question.player], game.last_step
        look(screen)
        is_broods = screen.picker.IS_BROODS
        order = (
            hint(1, game.question, game.view()).order if is_broods else bot.choose(game.question, game.view())
        )
        with nullcontext() if order in question.orders else peeking(player):
            play_as_the_brood(player) if is_broods else give(player, order)
        if isinstance(user.app.top, EndTurnDialog):
            player.choose("end")
        assert game.last_step is not before, order
