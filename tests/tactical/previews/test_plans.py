from fractions import Fraction
from random import Random

import pytest

from derelict import Game
from derelict.bots import BOTS
from derelict.core.grid import EAST, SOUTH
from derelict.core.orders import Action
from derelict.tactical.previews import plans, routines, status
from derelict.tactical.previews.plans import OrderPlanner
from derelict.tactical.table.orders import Shoot
from tests.crawl.previews.staging import at, orders_given
from tests.tactical.previews.staging import staged


def planner(game, name="A"):
    view = game.view()
    return OrderPlanner(view, view.models[name])


def said(plan):
    return [str(order) for order in plan.orders]


def run(game, routine):
    for order in routine(lambda: (game.view(), game.question)):
        game.apply(order)
    return orders_given(game)


def test_a_walk_ends_in_the_cheapest_facing_unless_one_is_asked_for():
    ways = planner(staged("A..\n##."))
    assert (ways.walk(at(2)).cost, ways.walk(at(2)).facing) == (2, EAST)
    assert said(ways.walk(at(2), SOUTH)) == ["step A 1,0", "step A 2,0", "turn A south"]
    assert ways.facings(at(2))[-EAST] == 4


def test_reach_counts_command_points():
    assert max(planner(staged("A........", start={"command": 2})).reach.items()) == (at(6), 6)


def test_a_target_out_of_the_arc_is_turned_to_and_shot_for_free():
    shot, assault = planner(staged("A.\n.#\n.#\ns#", {"s": {"facing": "north"}})).actions_at(at(0, 3))
    assert (said(shot), shot.cost) == (["turn A south", "shoot A s with twin_rifle"], 1)
    assert shot.strike.chances[0][1] == Fraction(11, 36)
    assert (assault.cost, assault.strike.is_struck) == (4, Fraction(855, 1296))


def test_a_second_shot_is_sustained():
    game = staged("A..s", dice=[1, 2])
    game.apply("shoot A s")
    strike = planner(game).actions_at(at(3))[0].strike
    assert (strike.is_sustained, strike.needs, strike.chances[0][1]) == (True, 5, Fraction(20, 36))


def test_a_closed_door_is_opened_before_it_is_attacked_and_an_exit_is_walked_out_of():
    assert [plan.orders[-1].verb for plan in planner(staged("A.D.")).actions_at(at(2))] == [
        "open",
        "shoot",
        "assault",
    ]
    (leaving,) = planner(staged("A.>")).actions_at(at(3))
    assert (leaving.orders[-1].verb, leaving.cost) == ("leave", 3)


def test_flame_names_the_friends_that_it_would_catch():
    view = staged("A..s.B", {"A": {"unit": "flamer"}}, sections="112222").view()
    strike = plans.strike(view, Shoot("A", at(3), "flamer"))
    assert [friend.id for friend in strike.friends] == ["B"]
    assert strike.area == tuple(at(column) for column in range(2, 6))


def test_a_walk_stops_when_an_enemy_comes_into_sight():
    game = staged("A.D...s", start={"command": 1})
    plan = planner(game).walk(at(4))
    assert run(game, lambda look: routines.carry_out(look, plan, auto_overwatch=False)) == [
        "step A 1,0",
        "open A 2,0",
    ]


def test_auto_overwatch_spends_only_a_marines_own_points():
    game = staged("A.B....C", {"C": {"unit": "duelist"}}, start={"command": 4})
    for text in ("step B 3,0", "step B 4,0", "step B 5,0"):
        game.apply(text)
    assert routines.finished_by(game.view(), game.view().models["A"], 1).id == "B"
    assert run(game, lambda look: routines.end_turn(look, auto_overwatch=True))[3:] == [
        "overwatch A",
        "guard C",
        "end",
    ]


@pytest.mark.slow
def test_every_plan_is_legal_and_costs_what_it_says():
    rng, game, tried = (
        Random(1),
        Game.new(scenario="the_coolant_valves", options=["action_cards"], seed=2),
        0,
    )
    while not game.over and tried < 60:
        view, acting = game.view(), [one for one in game.legal() if isinstance(one, Action)]
        if acting and game.question.kind != "free_shot":
            ways = OrderPlanner(view, view.models[rng.choice(acting).model])
            deeds = [plan for square in view.barriers for plan in ways.actions_at(square)]
            plan, twin = rng.choice([ways.walk(rng.choice(list(ways.reach))), *deeds[:1]]), game.copy()
            assert len(plan.orders) < 2 or not view.enemy_turn
            if not any(routines.is_news(twin.apply(one)) for one in plan.orders[:-1]) and plan.orders:
                then = twin.view()
                marine = then.models[ways.marine.id]
                last = OrderPlanner(then, marine).prices[plan.orders[-1]]
                assert ways.points - (marine.actions + then.command - last) == plan.cost
                tried += 1
        game.apply(BOTS["tactician"](1).choose(game.question, view))
    assert tried > 20


def test_the_mission_marks_what_must_burn_and_counts_the_blips_to_come():
    view = Game.new(scenario="burn_the_nest", seed=1).view()
    assert [place.must_burn for place in status.places(view)] == [True]
    assert status.blips_due(view) == view.rulebook.scenario.blips.in_round(1)
    view.scorched = status.places(view)[0].squares
    assert status.places(view) == []
