import pytest

from derelict.core.grid import NORTH, WEST
from derelict.tactical import actions, options
from derelict.tactical.routes import Routes
from derelict.tactical.table import orders
from tests.tactical.drawn import staged

ROOMS = "#...#../.A.D.../#.B##.=/##..D.."
MOVES = (orders.Step, orders.Turn, orders.Open)


def after(state, order):
    twin = state.copy()
    assert list(actions.take(twin, order)) == []
    return twin


def by_every_order(state):
    """The cheapest way to each square and facing, from trying all that the engine offers."""
    start = state.models["A"].actions
    costs, met, waiting = {}, set(), [state]
    while waiting:
        state = waiting.pop()
        model = state.models["A"]
        key = (model.at, model.facing, model.actions, frozenset(state.closed_doors()))
        if key not in met:
            met.add(key)
            costs[key[:2]] = min(costs.get(key[:2], start), start - model.actions)
            waiting += [
                after(state, one) for one in options.affordable(state, model) if isinstance(one, MOVES)
            ]
    return costs


@pytest.mark.parametrize(("unit", "turn"), [("marine", "marines"), ("stalker", "brood")])
def test_routes_are_the_cheapest_that_the_rules_allow_and_can_be_walked(unit, turn):
    pieces = {"A": {"unit": unit, "points": 6}, "B": unit}
    state, _ = staged(ROOMS, pieces, options=["command_units"], start={"turn": turn})
    routes = Routes(state.view(), state.models["A"], 6)
    assert routes.costs == by_every_order(state)
    for (square, facing), cost in routes.costs.items():
        walked = state
        for order in routes.to(square, facing).orders:
            walked = after(walked, order)
        model = walked.models["A"]
        assert (model.at, model.facing, model.actions) == (square, facing, 6 - cost)


def test_a_route_opens_the_door_in_its_way_and_ends_in_the_facing_asked_for():
    state, places = staged("ADx", {"A": "marine"})
    route = Routes(state, state.models["A"], 4).to(places["x"], NORTH)
    assert list(map(str, route.orders)) == ["open A 1,0", "step A 1,0", "step A 2,0", "turn A north"]
    assert Routes(state, state.models["A"], 4).to(places["x"], WEST) is None


def test_of_two_ways_as_cheap_a_route_takes_the_one_without_a_hole():
    state, places = staged("A@x/#y#", {"A": "marine"}, options=["action_cards"])
    assert Routes(state, state.models["A"], 4).to(places["x"]).squares == [places["y"], places["x"]]
