import pytest

from derelict import Game
from derelict.bots.simulator import bot_orders


@pytest.fixture(scope="session")
def _played():
    game = Game.new(players=2, seed=3)
    for _ in bot_orders(game, "tactician", 2):
        pass
    return game


@pytest.fixture(scope="session")
def _finished():
    game = Game.new(seed=3)
    for _ in bot_orders(game, "random"):
        pass
    return game


@pytest.fixture
def game(_played):
    """Two rounds in."""
    return _played.copy()


@pytest.fixture
def finished(_finished):
    return _finished.copy()


@pytest.fixture
def save(game, tmp_path):
    game.save(tmp_path / "game.json")
    return tmp_path / "game.json"
