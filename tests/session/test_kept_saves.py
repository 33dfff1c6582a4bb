"""Saves that were written earlier must open and play on. `kept/make.py` made them."""

from pathlib import Path

import pytest

from derelict import Game
from derelict.bots.simulator import bot_orders
from derelict.session import saves
from derelict.session.saves.formats import FORMAT, MIGRATIONS

KEPT = Path(__file__).parent / "kept"


def test_every_format_has_kept_saves_and_every_older_one_a_migration():
    assert {path.parent.name for path in KEPT.glob("*/*.json")} == {f"format_{n + 1}" for n in range(FORMAT)}
    assert set(MIGRATIONS) == set(range(1, FORMAT))


@pytest.mark.parametrize("path", sorted(KEPT.glob("*/*.json")), ids=lambda path: path.stem)
def test_a_kept_save_opens_where_it_was_and_plays_to_its_end(path):
    game, about = Game.load(path), saves.about(path)
    assert (game.round, game.outcome, len(game.history())) == (about.round, about.outcome, about.orders)
    for _ in bot_orders(game, "random"):
        pass
    assert game.over
