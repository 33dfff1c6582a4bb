"""What the brood's player is shown before an order."""

from collections import Counter
from fractions import Fraction

import pytest

from derelict import Game
from derelict.core import PASS
from derelict.core.events import Fired
from derelict.tactical.previews import brood_plans, overwatch
from derelict.tactical.previews.brood_plans import BroodPlanner
from derelict.tactical.table.orders import Step
from derelict.tactical.walks import typed_walk
from tests.crawl.previews.staging import at
from tests.tactical.previews.staging import duel
from tests.tactical.test_brood_seat import is_broods_turn, until

WATCHING = {"overwatch": True}
BLIP = {"x": {"blip": 2}}


def planner(game, name):
    view = game.view()
    return BroodPlanner(view, brood_plans.pieces(view)[name])


def give(game, routine):
    """Gives a routine's orders, and declines all that is asked in between."""
    happened = []
    for order in routine:
        happened += game.apply(order)
        while not game.over and game.question.kind != "turn":
            happened += game.apply(PASS)
    return happened


def test_the_chance_of_getting_through_counts_jams_and_sustained_fire():
    game = duel("A...s", {"A": WATCHING})
    (plan,) = planner(game, "s").actions_at(at(0))
    risk = overwatch.risk(game.view(), plan.orders)
    assert [shot.at for shot in risk.shots] == [at(3), at(2), at(1)]
    # Of 36 rolls, the first shot misses on 25, 5 of them doubles. A later one misses on 16, with 4 doubles.
    assert risk.gets_through == Fraction(5, 36) + Fraction(20, 36) * (
        Fraction(4, 36) + Fraction(12 * 16, 36**2)
    )


def test_the_shots_that_are_shown_are_those_that_are_fired():
    drawing, pieces = "A....#\nB..D.s", {"A": WATCHING, "B": WATCHING}
    game = duel(drawing, pieces, dice=[1, 2] * 20)
    plan = planner(game, "s").walk(at(1, 1))
    shown = overwatch.risk(game.view(), plan.orders).shots
    fired = [(one.shooter, one.target) for one in give(game, plan.orders) if isinstance(one, Fired)]
    assert list(shown) == fired and len(Counter(shooter for shooter, _ in fired)) == 2


def test_of_two_ways_that_cost_the_same_an_enemy_takes_the_one_that_is_not_watched():
    for drawing in ("A....\n##.#.\n##.#s\n##.#.\n##...", "##...\n##.#.\n##.#s\n##.#.\nA...."):
        game = duel(drawing, {"A": WATCHING})
        assert not overwatch.risk(game.view(), planner(game, "s").walk(at(2, 2)).orders).shots


def test_a_blip_is_told_where_it_may_not_step_and_goes_as_near_as_it_can():
    game = duel("A...\n.##.\n...x", BLIP)
    barred = brood_plans.barred_to_blips(game.view())
    assert (barred[at(3)], barred[at(0, 1)]) == ("seen", "beside")
    assert barred.keys().isdisjoint(planner(game, "x").reach)
    assert planner(game, "x").toward(at(0)).at in (at(0, 2), at(1, 2))


def test_a_blip_opens_no_door_through_which_it_would_be_seen():
    assert at(2) not in planner(duel("A.D.x", BLIP), "x").reach
    assert at(2) in planner(duel("A.D.x", BLIP | {"A": {"facing": "west"}}), "x").reach


@pytest.mark.parametrize("scenario", ["in_the_walls", "break_out"])
def test_each_walk_that_is_offered_is_legal_and_costs_what_it_says(scenario):
    game = until(
        Game.new(scenario=scenario, seed=2, brood="person"),
        lambda one: one.round == 3 and is_broods_turn(one),
    )
    walks = 0
    for name in brood_plans.pieces(game.view()):
        own = planner(game, name)
        for plan in map(own.walk, list(own.reach)[1:]):
            assert own.of(plan.orders) == plan
            walks += 1
    assert walks > 10


def test_a_group_goes_the_nearest_first_and_stops_when_the_marine_falls():
    game = duel("B#A...st", dice=[6, 6, 6, 1])
    give(game, brood_plans.send(lambda: (game.view(), game.question), ["t", "s"], at(2)))
    models = game.view().models
    assert "A" not in models and (models["s"].at, models["t"].actions) == (at(3), 6)


def test_a_group_files_up_behind_its_first():
    game = duel("A#.....st")
    give(game, brood_plans.send(lambda: (game.view(), game.question), ["t", "s"], at(2)))
    assert [game.view().models[name].at for name in "st"] == [at(2), at(3)]


def test_a_typed_walk_moves_the_broods_models_and_blips():
    view = duel("A#..s\n##..x", BLIP).view()
    assert typed_walk(view, "move x 2,1") == [Step("x", at(3, 1)), Step("x", at(2, 1))]
    assert typed_walk(view, "move s 2,0") == [Step("s", at(3)), Step("s", at(2))]
    assert typed_walk(view, "move A 0,0 west") == []
