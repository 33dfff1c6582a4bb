"""The tactician under the Derelict rules, over whole games."""

import os
import subprocess
import sys

import pytest

from derelict import Game, load_content
from derelict.bots import BOTS
from derelict.bots.crawl import CrawlBot
from derelict.crawl.table.orders import Command

OPTIONS = ("wall_breach", "darkness", "separated", "jamming_signal")
SCENARIOS = [name for name, one in load_content().definitions.scenarios.items() if not one.tutorial]


def play(game):
    bot = CrawlBot(game.setup.seed)
    while game.question and game.round < 200:
        game.apply(bot.choose(game.question, game.view()))
    return game


def test_it_is_the_first_bot_listed():
    assert next(iter(BOTS)) == "tactician"


@pytest.mark.slow
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_it_can_win_the_scenario(scenario):
    assert any(play(Game.new(scenario=scenario, seed=seed)).outcome == "victory" for seed in range(150))


@pytest.mark.slow
def test_it_can_lose():
    assert any(play(Game.new(seed=seed)).outcome == "defeat" for seed in range(40))


@pytest.mark.slow
def test_four_squads_finish_with_every_option_and_each_spends_only_its_own_points():
    game, bot, spenders = Game.new(players=4, options=OPTIONS, seed=1), CrawlBot(1), set()
    while (question := game.question) and game.round < 200:
        view = game.view()
        order = bot.choose(question, view)
        if isinstance(order, Command):
            assert view.models[order.model].side == question.player
            spenders.add(question.player)
        game.apply(order)
    assert game.over
    assert len(spenders) > 1


@pytest.mark.slow
def test_it_finishes_when_play_passes_after_each_model():
    assert play(Game.new(players=2, options=["passing_play"], seed=2)).over


@pytest.mark.slow
def test_a_fresh_bot_at_every_question_plays_the_same_game():
    game = Game.new(seed=3)
    while game.question:
        game.apply(CrawlBot(3).choose(game.question, game.view()))
    assert game.digest() == play(Game.new(seed=3)).digest()


@pytest.mark.slow
def test_the_order_of_pythons_sets_does_not_change_its_game():
    program = """
from derelict import Game
from derelict.bots.crawl import CrawlBot
game = Game.new(scenario="toxin", players=2, seed=4)
while game.question:
    game.apply(CrawlBot(4).choose(game.question, game.view()))
print(game.digest())
"""
    elsewhere = subprocess.run(
        [sys.executable, "-c", program],
        env=os.environ | {"PYTHONHASHSEED": "17"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert elsewhere.stdout.strip() == play(Game.new(scenario="toxin", players=2, seed=4)).digest()
