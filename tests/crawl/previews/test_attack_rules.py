from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

from derelict import Game, load_content
from derelict.core.state import Unscripted
from derelict.crawl.previews import attacks
from derelict.crawl.situations.definition import Situation
from derelict.session.order_text import find_order
from derelict.session.situations import stage
from tests.yaml_models import from_yaml

CONTENT = load_content(Path(__file__).parents[2] / "situations" / "enemy_words")


def staged(pieces, drawing="A.......s", dice=()):
    situation = from_yaml(Situation, {"map": drawing, "pieces": pieces, "dice": dice, "ask": "never"})
    return Game(stage(CONTENT, situation, scripted=True))


def chances(game, text):
    return attacks.attack(game.view(), find_order(game.view(), game.question, text)).chances


def outcomes(pieces, drawing, text, dice):
    """The view after the order, for every way that so many dice can fall. Focus is declined."""
    for faces in product(range(1, 7), repeat=dice):
        game = staged(pieces, drawing, faces)
        game.apply(text)
        while game.question.kind == "focus":
            game.apply("pass")
        yield game.view()


@pytest.mark.slow
def test_the_odds_count_added_dice_and_prevented_hits():
    pieces = {
        "A": {"unit": "trooper", "weapon": {"dice": 2}},
        "s": {"unit": "tortoise", "defense": 0, "hits": 2},
    }
    left = [view.models["s"].hits for view in outcomes(pieces, "A.......s", "shoot A s", 3)]
    told = chances(staged(pieces), "shoot A s")
    assert set(left) == {1, 2}
    assert (told.against, told.hit, told.kill, told.unsure) == (1, Fraction(left.count(1), len(left)), 0, ())


def test_the_odds_count_an_item_that_stops_the_hits_back():
    pieces = {"A": {"unit": "trooper"}, "s": {"unit": "stalker"}, "t": {"encounter": "charm", "held_by": "A"}}
    assert chances(staged(pieces, "As"), "melee A s").hurt == 0


def test_the_odds_count_a_weapons_rule_only_while_it_holds():
    for statuses, dice in (([], 1), (["stung"], 2)):
        pieces = {"A": {"unit": "hunter"}, "s": {"unit": "stalker", "statuses": statuses}}
        assert chances(staged(pieces), "shoot A s with stinger").dice == dice
        with pytest.raises(Unscripted, match=f"a roll of {dice} "):
            staged(pieces).apply("shoot A s with stinger")


def test_the_odds_name_a_rule_that_they_cannot_count():
    dodge = {"when": "is_hit", "do": {"roll": {"if_at_least": 5, "then": "prevent_hits"}}}
    weapon = {"name": "Odd gun", "dice": 2, "rules": {"luck": dodge | {"when": "attack_hits"}}}
    pieces = {"A": {"unit": "trooper", "weapon": weapon}, "s": {"unit": "stalker"}}
    assert chances(staged(pieces), "shoot A s").unsure == ("Odd gun",)
