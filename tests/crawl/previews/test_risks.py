"""Warnings of the marines whom a shot could hurt."""

import pytest

from derelict.bots.crawl import CrawlBot
from derelict.crawl.combat import risks
from tests.crawl.previews.staging import staged

FLAMER = {"weapon": {"dice": 3, "traits": ["burn", "persistent"]}}
DUMP = {"encounter": "fuel_dump", "face": "up"}
TRAP = {"encounter": "boobytrap", "face": "up"}


@pytest.mark.parametrize(
    ("pieces", "sections", "warning"),
    [
        ({"A": FLAMER}, "11111", "The fire would catch Trooper A and Trooper B"),
        ({"A": FLAMER}, "12222", "The fire would catch Trooper B"),
        ({"A": FLAMER}, "12223", ""),
        ({"x": DUMP}, "11222", "It could set off the fuel dump and catch Trooper A"),
        ({"x": DUMP}, "12223", ""),
        ({"x": TRAP}, "12222", "It could set off the booby trap and catch Trooper B"),
        ({"x": TRAP}, "11222", ""),
    ],
)
def test_a_warning_names_each_marine_at_risk(pieces, sections, warning):
    game = staged("Axs.B", pieces, sections=sections)
    assert risks.warning(game.view(), game.order_for("shoot A s")) == warning


def test_the_tactician_holds_overwatch_fire_among_the_fumes():
    game = staged("xECBA.....s", {"A": {"overwatch": 1}, "x": DUMP})
    game.apply("end")
    assert game.question.kind == "overwatch" and "fuel dump" in game.question.prompt
    assert str(CrawlBot(0).choose(game.question, game.view())) == "pass"


def test_the_tactician_dresses_a_wound_before_an_attack():
    game = staged("As", {"A": {"hits_left": 1}, "z": {"encounter": "supplies", "held_by": "A"}})
    game.apply("end")
    assert str(CrawlBot(0).choose(game.question, game.view())) == "use A z heal"
