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
    (offer,) = questions.briefing(view, question).offers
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
