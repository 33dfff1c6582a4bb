"""The odds that are shown, against the rules' figures and against playing out every roll."""

from fractions import Fraction

import pytest

from derelict.core.orders import Shoot
from derelict.core.pieces import Change
from derelict.core.questions import PASS
from derelict.core.state import Unscripted
from derelict.tactical import actions
from derelict.tactical.previews.odds import assault_chances, shot_chances
from derelict.tactical.previews.plans import strike
from derelict.tactical.table.orders import Assault
from tests.tactical.drawn import staged

STALKER = {"unit": "stalker", "facing": "west"}


def by_every_roll(state, order, dice=()):
    """The chance that each model is wounded. Every question gets its usual answer."""
    twin, wounded = state.copy(), dict.fromkeys(state.models, Fraction(0))
    twin.stacked_dice, twin.scripted = dice, True
    play = actions.take(twin, order, 1)
    try:
        asked = next(play)
        while True:
            asked = play.send(asked.default or PASS)
    except StopIteration:
        after = {name: model.hits for name, model in twin.models.items()}
        return {name: Fraction(after.get(name, 0) < model.hits) for name, model in state.models.items()}
    except Unscripted:
        for face in range(1, 7):
            for name, chance in by_every_roll(state, order, (*dice, face)).items():
                wounded[name] += chance / 6
        return wounded


@pytest.mark.parametrize(
    ("unit", "weapon", "target", "streak", "chance"),
    [
        ("marine", "twin_rifle", "stalker", 0, Fraction(11, 36)),
        ("marine", "twin_rifle", "stalker", 1, Fraction(20, 36)),
        ("marine", "twin_rifle", "stalker", 3, Fraction(20, 36)),
        ("gunner", "rotary_cannon", "stalker", 0, Fraction(19, 27)),
        ("gunner", "rotary_cannon", "stalker", 1, Fraction(7, 8)),
        ("early_gunner", "early_cannon", "stalker", 3, Fraction(215, 216)),
        ("captain", "piercing_grenade", "stalker", 0, Fraction(1, 2)),
        ("captain", "plasma_grenade", "stalker", 0, Fraction(1, 3)),
        ("flamer", "flamer", "stalker", 0, Fraction(5, 6)),
        ("flamer", "flamer", "tyrant", 0, Fraction(0)),
        ("marine", "twin_rifle", "tyrant", 0, Fraction(1, 36)),
        ("gunner", "rotary_cannon", "tyrant", 0, Fraction(7, 27)),
    ],
)
def test_a_shot_has_the_chance_that_the_rules_give(unit, weapon, target, streak, chance):
    state, places = staged("A.s", {"A": unit, "s": target}, sections="112")
    state.put_model(state.models["A"]._replace(aim="s" if streak else None, streak=streak))
    order = Shoot("A", places["s"] if state.rulebook.content.weapons[weapon].area else "s", weapon)
    assert shot_chances(state, order) == [(state.models["s"], chance)]
    assert by_every_roll(state, order)["s"] == chance


def test_a_stalker_beats_a_plain_marine_855_times_in_1296():
    state, _ = staged("As", {"A": "marine", "s": STALKER})
    assert assault_chances(state, state.models["s"], state.models["A"]).wins == Fraction(855, 1296)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("marine", "enemy", "attacker"),
    [
        ({"unit": "marine"}, "stalker", "s"),
        ({"unit": "marine", "facing": "north"}, "stalker", "s"),
        ({"unit": "hammer_sergeant", "guard": True}, "tyrant", "s"),
        ({"unit": "sergeant"}, "stalker", "A"),
        ({"unit": "sergeant", "guard": True}, "skitter", "s"),
        ({"unit": "duelist", "guard": True}, "skitter", "s"),
        ({"unit": "captain"}, "scorcher", "A"),
        ({"unit": "psion", "guard": True}, "scorcher", "s"),
    ],
)
def test_the_odds_of_an_assault_are_those_of_playing_it(marine, enemy, attacker):
    state, _ = staged("As", {"A": marine, "s": STALKER | {"unit": enemy}})
    defender = "A" if attacker == "s" else "s"
    played = by_every_roll(state, Assault(attacker, defender))
    shown = assault_chances(state, state.models[attacker], state.models[defender])
    assert shown == (played[defender], played[attacker])


@pytest.mark.parametrize(
    ("unit", "door", "chance"),
    [
        ("hammer_sergeant", "closed", Fraction(1, 6)),
        ("hammer_sergeant", "bulkhead", Fraction(1, 2)),
        ("stalker", "closed", Fraction(91, 216)),
        ("breacher", "bulkhead", Fraction(1)),
    ],
)
def test_bonuses_count_against_a_bulkhead_and_not_a_door(unit, door, chance):
    state, places = staged("Ax", {"A": unit, "x": {"door": door}})
    assert assault_chances(state, state.models["A"], state.barriers[places["x"]]).wins == chance


def with_saves(state, **saves):
    state.changes += tuple(Change("", name, "save", set=needs) for name, needs in saves.items())


@pytest.mark.parametrize(
    ("marine", "enemy", "attacker"),
    [
        ({"unit": "marine"}, {"unit": "scorcher"}, "A"),
        ({"unit": "sergeant", "hits": 2}, {"unit": "skitter", "hits": 2}, "A"),
        ({"unit": "marine", "guard": True}, {"unit": "skitter"}, "s"),
        ({"unit": "turret"}, {"unit": "stalker"}, "s"),
    ],
)
def test_the_odds_of_an_assault_count_both_saves(marine, enemy, attacker):
    state, _ = staged("As", {"A": marine, "s": STALKER | enemy})
    with_saves(state, A=4, s=5)
    defender = "A" if attacker == "s" else "s"
    played = by_every_roll(state, Assault(attacker, defender))
    shown = strike(state, Assault(attacker, defender))
    assert (shown.chances[0][1], shown.is_struck) == (played[defender], played[attacker])


@pytest.mark.parametrize(
    ("unit", "weapon"), [("marine", "twin_rifle"), ("flamer", "flamer"), ("captain", "plasma_grenade")]
)
def test_the_odds_of_a_shot_count_defense_saves_and_wounds(unit, weapon):
    state, places = staged("A.s", {"A": unit, "s": {"unit": "ripper", "defense": 5}}, sections="112")
    with_saves(state, s=5)
    order = Shoot("A", places["s"] if state.rulebook.content.weapons[weapon].area else "s", weapon)
    shown = strike(state, order)
    assert shown.chances[0][1] == by_every_roll(state, order)["s"]
    state.stacked_dice, state.scripted = (6,) * shown.dice + (1,), True
    assert not list(actions.take(state, order, 1))
    assert shown.destroys == ("s" not in state.models)


def test_the_odds_of_an_early_sword_are_those_of_its_usual_parry():
    state, _ = staged(
        "As", {"A": "captain", "s": STALKER | {"unit": "tyrant", "melee": 2}}, options="command_units"
    )
    played = by_every_roll(state, Assault("A", "s"))
    assert assault_chances(state, state.models["A"], state.models["s"]) == (played["s"], played["A"])
