import pytest

from derelict.core.orders import Shoot
from derelict.tactical.previews.plans import strike
from derelict.ui.tactical.play.wording import success_word
from tests.tactical.previews.staging import staged


@pytest.mark.parametrize(
    ("unit", "weapon", "word"), [("marine", "twin_rifle", "Wound"), ("captain", "plasma_grenade", "Kill")]
)
def test_the_odds_against_two_wounds_say_whether_a_hit_kills(unit, weapon, word):
    view = staged("A..s", {"A": {"unit": unit}, "s": {"hits": 2}}, sections="1122").view()
    target = view.models["s"].at if view.rulebook.content.weapons[weapon].area else "s"
    assert success_word(strike(view, Shoot("A", target, weapon))) == word
