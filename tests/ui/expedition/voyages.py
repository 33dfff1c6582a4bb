"""Brings expeditions to where a test wants them."""

from derelict.bots import BOTS
from derelict.bots.expedition import EXPEDITION_BOTS
from derelict.core import Seat
from derelict.session.expedition import Expedition


def fight(game, bot="tactician"):
    """Has a bot give every order aboard."""
    player = BOTS[bot](1)
    while not game.over:
        game.apply(player.choose(game.question, game.view()))


def play_until(expedition, phase, bot="tactician"):
    steward = EXPEDITION_BOTS["tactician"](1)
    while expedition.state.phase != phase:
        if expedition.game:
            fight(expedition.game, bot)
            expedition.apply("ready")
        else:
            expedition.apply(steward.choose(expedition, expedition.question.player))
    return expedition


def started(content, players=1, plan="short", seed=3):
    return Expedition.start(content, plan, [Seat()] * players, seed)
