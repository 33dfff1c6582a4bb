import pytest

from derelict.core import PASS, Question, QuestionKind
from derelict.core.events import Contested
from derelict.crawl.combat.fighters import Attacker
from derelict.crawl.combat.odds import odds
from derelict.crawl.combat.stakes import ComingAttack, FocusedContest
from derelict.crawl.previews import focusing, questions, reactions
from derelict.crawl.table.orders import Command
from derelict.script.previews import percent
from tests.crawl.previews.staging import at, staged


def test_an_attack_shows_its_odds_and_what_guard_would_make_of_them():
    view, coming = staged("As", {"A": {"jammed": True}}).view(), ComingAttack("s", "A")
    question = Question(0, QuestionKind.ATTACKED, "", [PASS, Command("A")], PASS, "A", stakes=coming)
    plain, guarded = (1 - odds(3, dice, False, False, False).hits[0] for dice in (2, 3))
    assert reactions.risk_of(view, coming).hit == plain
    (offer,) = questions.explain(view, question).offers
    assert [str(order) for order in offer.orders] == ["command A", "guard A"]
    assert offer.detail.startswith(f"Hurt {percent(guarded)}")
    assert not questions.is_moot(view, question)


@pytest.mark.parametrize(
    ("attacker", "defender", "hits", "change"),
    [
        ("A", "s", (0, 1), "turns a miss into a kill"),
        ("s", "A", (2, 1), "saves his life"),
        ("s", "A", (1, 0), "spares him a hit"),
        ("A", "s", (1, 2), ""),
    ],
)
def test_focus_says_what_it_changes(attacker, defender, hits, change):
    view = staged("As").view()
    results = tuple(Contested("melee", attacker, "", defender, "", at(0), (), (), one) for one in hits)
    stakes = FocusedContest(Attacker(attacker, "", 2), (results,))
    question = Question(0, QuestionKind.FOCUS, "", [PASS], PASS, "A", results[0], stakes)
    assert focusing.change(view, question) == change
    assert questions.is_moot(view, question) == (not change)


def attacked_with_supplies(own, friends):
    """A stalker is about to attack A, and the squad has supplies but no point."""
    pieces = {"A": own, "B": friends, "z": {"encounter": "supplies", "held_by": "A"}}
    game = staged("sAB", pieces)
    game.apply("end")
    assert game.question.kind == "attacked"
    return game.view(), game.question


@pytest.mark.parametrize(
    ("own", "friends", "is_asked"),
    [
        ({"hits_left": 1}, {}, True),
        ({"hits": 9, "hits_left": 8}, {}, False),
        ({"hits": 9, "hits_left": 8}, {"hits_left": 1}, False),
        ({"jammed": True}, {}, False),
        ({"jammed": True, "overwatch": 1}, {}, True),
    ],
)
def test_an_item_is_asked_about_only_if_it_cannot_wait(own, friends, is_asked):
    assert questions.plain_answer(*attacked_with_supplies(own, friends)) == (None if is_asked else PASS)


def test_a_dressing_shows_the_odds_that_it_would_leave():
    view, question = attacked_with_supplies({"hits_left": 1}, {})
    (use,) = (order for order in question.orders if str(order).startswith("use"))
    healed = reactions.risk_if_healed(view, question.stakes, use)
    assert healed == reactions.risk_of(staged("sA").view(), question.stakes)
    assert healed.dies < reactions.risk_of(view, question.stakes).dies


@pytest.mark.parametrize(("drawing", "is_asked"), [("sAD", False), ("sA.t", True)])
def test_a_second_shot_in_the_enemy_turn_is_not_asked_about_a_door(drawing, is_asked):
    game = staged(drawing, start={"command": [1]}, dice=[6, 6, 1, 1])
    for order in ("end", "command A", "burst A s with weapon_41"):
        game.apply(order)
    assert game.question.kind == "second_shot"
    assert questions.plain_answer(game.view(), game.question) == (None if is_asked else PASS)
