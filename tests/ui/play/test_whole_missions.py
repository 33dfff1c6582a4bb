"""Whole missions, played by the presses that a person would make."""

from derelict import Game
from derelict.bots import BOTS
from derelict.core.orders import Action
from derelict.core.questions import PASS, Choose
from derelict.core.setup import Setup
from derelict.tactical.table import orders as said
from derelict.ui.menus.result import ResultScreen
from derelict.ui.tactical.play.wording import square_for
from tests.crawl.previews.staging import orders_given
from tests.ui.pads import SimulatedPad
from tests.ui.play.players import Mouse, Pad, face, rotate


def give(player, order):
    """Give one order, by the presses that a person would make."""
    screen = player.screen
    picker, view = screen.picker, screen.view
    labels = [button.label for button in screen.presenter.row.buttons]
    if isinstance(order, Action) and "Other" in labels and "Shoot" not in labels:
        player.button("Other")  # A reaction first shows only its best few offers.
    if isinstance(order, Action) and picker.selected != order.model:
        player.square(view.models[order.model].at)
    if isinstance(order, said.Turn):
        player.square(picker.model.at)
        face(player, picker.model.at, order.facing)
    elif picker.planner and isinstance(order, said.Step | said.Shoot | said.Assault):
        if not isinstance(order, said.Step):
            player.button(order.verb.capitalize())
        player.point(square_for(view, order))
        for _ in picker.plans:
            if picker.plan.orders != (order,) and len(picker.plans) > 1:
                rotate(player)
        player.square(square_for(view, order))
    elif isinstance(order, Choose) and not screen.presenter.row.buttons:
        player.square(order.choice)
    else:
        asked = screen.game.question
        # It may take one press to open a list, and another to pick from it.
        for _ in range(2):
            if screen.game.question is asked:
                buttons = screen.presenter.row.buttons
                player.button(next(one.label for one in buttons if order in one.orders))


def play_as_the_bot_would(user, players):
    screen, bot = user.app.top, BOTS["tactician"](1)
    for step in range(1500):
        user.tick(0.1, draw=step % 150 == 0)
        if user.app.top is not screen:
            return
        if question := screen.picker.question:
            order, before = bot.choose(question, screen.game.view()), len(orders_given(screen.game))
            give(players[question.player], PASS if order == said.HOLD else order)
            assert len(orders_given(screen.game)) > before, order


def test_a_mission_is_played_by_mouse_from_the_title_to_the_result(app, user, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: 3)
    app.settings.speed, app.settings.auto_overwatch = "instant", False
    app.settings.last_game = Setup(scenario="burn_the_nest")
    app.show_title()
    for control in ("New game", ("option", "action_cards"), "start", "begin"):
        user.click_on(control)
    screen = app.top
    play_as_the_bot_would(user, [Mouse(user)])
    assert isinstance(app.top, ResultScreen) and screen.view == screen.game.view()
    assert screen.game.outcome.upper() in user.read() and screen.game.round > 2


def test_a_mission_is_played_by_two_pads(app, user, content):
    app.settings.speed, app.settings.auto_overwatch = "instant", False
    app.settings.confirm_end_turn = False
    players = [Pad(user, SimulatedPad(app)) for _ in range(2)]
    for seat in range(2):
        app.seats.give(seat, f"Pad {seat + 1}")
    game = app.play(Game.new(content, scenario="burn_the_nest", players=2, seed=1)).game
    play_as_the_bot_would(user, players)
    assert isinstance(app.top, ResultScreen) and game.round > 2
