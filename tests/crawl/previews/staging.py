"""Games that start from a small map."""

from functools import cache

from derelict import Game, load_content
from derelict.core.grid import square_at
from derelict.crawl.situations.definition import Situation
from derelict.session.situations import stage
from tests.yaml_models import from_yaml

RIFLEMAN = {
    "unit": "trooper",
    "defense": 2,
    "melee": 2,
    "hits": 2,
    "weapon": {"dice": 2, "traits": ["rapid_fire"]},
}
STALKER = {"unit": "stalker", "defense": 2, "melee": 3, "hits": 1, "move": 6}
content = cache(load_content)


def staged(drawing, pieces=None, **situation):
    """A capital from A to H is a rifleman and `s`, `t` or `u` a stalker, unless `pieces` says more."""
    usual = {mark: RIFLEMAN for mark in drawing if mark in "ABCEFGH"} | {
        mark: STALKER for mark in drawing if mark in "stu"
    }
    for mark, piece in (pieces or {}).items():
        usual[mark] = usual.get(mark, {}) | piece
    return Game(
        stage(
            content(),
            from_yaml(Situation, {"map": drawing, "pieces": usual, **situation}),
            scripted=False,
        )
    )


def at(column, row=0):
    return square_at(column, row)


def orders_given(game):
    return [text for text, _ in game.history()]
