import pytest

from derelict import Game
from derelict.bots import BOTS
from derelict.ui.crawl.squads import SquadEditor
from derelict.ui.front_ends import new_draft


@pytest.fixture(scope="session")
def finished(content):
    """A game of four, in two teams, with names that are too long."""
    draft = new_draft(content, seed=3)
    draft.players = 4
    for seat in range(4):
        SquadEditor(draft).choose_team(seat, seat % 2)
        SquadEditor(draft).rename(seat, 0, "Wилhelmina WWWWWWWWWWWWW")
    game, bot = Game.start(content, draft.setup()), BOTS["random"](1)
    while not game.over:
        game.apply(bot.choose(game.question, game.view()))
    return game
