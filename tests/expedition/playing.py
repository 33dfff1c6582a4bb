from functools import cache
from pathlib import Path

from derelict import load_content
from derelict.bots import BOTS
from derelict.bots.expedition import EXPEDITION_BOTS
from derelict.session.expedition import Expedition

QUICK = Path(__file__).with_name("quick.yaml")


@cache
def content():
    return load_content(QUICK)


def quick(seed=1, **choices):
    return Expedition.start(content(), "quick", seed=seed, **choices)


def next_order(expedition):
    """It depends on nothing but the expedition, so one that was loaded goes on as it would have."""
    question, game = expedition.question, expedition.game
    if game is None:
        return EXPEDITION_BOTS["tactician"](0).choose(expedition, question.player)
    return BOTS["tactician"](0).choose(question, game.view()) if game.question else question.orders[0]


def play(expedition, until=lambda expedition: False):
    while not expedition.over and not until(expedition):
        expedition.apply(next_order(expedition))
    return expedition


def standing(expedition):
    return expedition.state, expedition.game and expedition.game.digest()
