from derelict import Game, load_content
from derelict.script.counters import game_counter
from derelict.tactical.previews.status import places


def test_a_valve_is_marked_only_until_it_is_shut():
    view = Game.new(load_content(), scenario="the_coolant_valves", seed=1).view()
    north, south = view.terrain.place("v"), view.terrain.place("w")
    assert {place.squares for place in places(view)} == {north, south}
    view.counters = {**view.counters, game_counter("north_valve"): 1}
    assert [place.squares for place in places(view)] == [south]
