import random

import pytest

from derelict import load_content
from derelict.bots import BOTS
from derelict.core import Seat
from derelict.session import expedition_saves
from derelict.session.expedition import Expedition


def orders(expedition, seed):
    """The tactician's orders aboard, and random ones on the ship."""
    luck, bot = random.Random(seed), BOTS["tactician"](seed)
    while question := expedition.question:
        game = expedition.game
        yield bot.choose(question, game.view()) if game and game.question else luck.choice(question.orders)


@pytest.mark.slow
@pytest.mark.parametrize(("players", "seed"), [(2, 2)])
def test_saving_and_loading_changes_nothing(tmp_path, players, seed):
    path, luck = tmp_path / "expedition.json", random.Random(seed)
    expedition = Expedition.start(load_content(), "short", [Seat()] * players, seed)
    twin = Expedition.start(load_content(), "short", [Seat()] * players, seed)
    for order in orders(expedition, seed):
        if luck.random() < (0.01 if twin.game and twin.game.question else 0.3):
            expedition_saves.write(path, expedition_saves.snapshot(twin))
            twin = expedition_saves.read(path)
        expedition.apply(order)
        twin.apply(str(order))
        assert twin.state == expedition.state
        assert (twin.game and twin.game.history()[-1:]) == (
            expedition.game and expedition.game.history()[-1:]
        )
    assert expedition.state.ending
