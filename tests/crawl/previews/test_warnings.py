from fractions import Fraction

import pytest

from derelict import Game
from derelict.crawl.previews import danger, refusals, status, walks
from derelict.crawl.table.orders import Move
from tests.crawl.previews.staging import at, content, staged


def test_a_walk_names_the_known_hazards_that_it_would_enter():
    view = staged(
        "A.x.y", {"x": {"encounter": "boobytrap", "face": "up"}}, sections="11223", start={"burning": "y"}
    ).view()
    assert [walks.walk(view, Move("A", at(column))).hazards for column in (1, 3, 4)] == [
        [],
        [content().definitions.encounters["boobytrap"].name],
        ["Fire", content().definitions.encounters["boobytrap"].name],
    ]


def test_the_chance_of_an_ambush_counts_the_discards_and_never_peeks():
    encounters = content().definitions.encounters
    total, ambushes = sum(one.count for one in encounters.values()), encounters["ambush"].count
    for hidden in ("ambush", "bogus"):
        view = staged(
            "A.x", {"x": {"encounter": hidden}}, sections="122", start={"discards": ["ambush"]}
        ).view()
        assert walks.walk(view, Move("A", at(1))).ambush == Fraction(ambushes - 1, total - 1)


def test_only_those_on_overwatch_with_a_line_to_the_token_are_covering():
    pieces = {"x": {"encounter": "ambush"}, "B": {"overwatch": 1}, "C": {"overwatch": 1}}
    view = staged("BA.x.CE", pieces, sections="1122233").view()
    assert [model.id for model in walks.walk(view, Move("A", at(2))).covering] == ["C"]


def test_sight_from_a_square_stops_at_models_and_doors_but_not_at_the_marine_himself():
    view = staged("..B.A..D..").view()
    assert walks.sight_from(view, view.models["A"], at(5)) == [at(column) for column in (2, 3, 4, 6, 7)]


def test_danger_reaches_two_moves_and_a_blow_and_stops_at_a_marine():
    assert max(danger.threatened(staged("s..............A").view())) == at(13)
    assert max(danger.threatened(staged("s..A....").view())) == at(3)


def test_a_shooter_endangers_all_that_it_could_see():
    view = staged("s..................A.", {"s": {"weapon": {"dice": 2}}}).view()
    assert max(danger.threatened(view)) == at(19)


def test_the_pool_would_land_with_the_coming_rise_counted_in():
    view = staged("A...D", start={"threat": 2}).view()
    assert [(end.square, count) for end, count in danger.landings(view).items()] == [(at(4), 3)]


@pytest.mark.parametrize(
    ("drawing", "pieces", "why"),
    [
        ("AB.s", {}, "Trooper B blocks the line of fire"),
        ("A.Ds", {}, "A door blocks the line of fire"),
        ("A.#s", {}, "A wall blocks the line of fire"),
        ("A..s", {"A": {"jammed": True}}, "Trooper A’s weapon is jammed"),
        ("A..s", {"A": {"weapon": {"dice": 2, "range": 2}}}, "The range is 3, and the weapon reaches 2"),
        ("A..sB", {"A": {"weapon": {"dice": 2, "traits": ["blast"]}}}, "The weapon would catch a marine"),
    ],
)
def test_a_shot_that_is_not_possible_says_why(drawing, pieces, why):
    view = staged(drawing, pieces).view()
    assert refusals.why_no_shot(view, view.models["A"], at(3)) == why


@pytest.mark.parametrize(
    ("drawing", "why"),
    [
        ("A.......", "That is 7 steps away, and Trooper A can take 6"),
        ("A..s....", "An enemy blocks the way"),
        ("A..D....", "A door or a barricade blocks the way"),
        ("A..#....", "No passage leads there yet"),
        ("A......B", "Trooper B stands there"),
    ],
)
def test_a_move_that_is_not_possible_says_why(drawing, why):
    view = staged(drawing).view()
    assert refusals.why_no_move(view, view.models["A"], at(7), 6) == why


def test_every_labelled_counter_is_on_show_in_every_scenario():
    for scenario in content().definitions.scenarios:
        view = Game.new(content(), scenario=scenario, seed=1).view()
        shown = [counter for counter in view.rulebook.counters.values() if counter.label and counter.start]
        assert {counter.label for counter in shown} <= {tally.label for tally in status.shown_counters(view)}


def test_loads_say_who_carries_what():
    view = staged("A.", {"x": {"encounter": "artifact", "held_by": "A"}}).view()
    assert [(load.holder, load.token.encounter) for load in status.carried_items(view)] == [("", "artifact")]


def test_the_chance_of_breaking_loose_stays_the_same_once_the_pool_has_risen():
    game = staged("A..D", start={"threat": 2}, dice=[6])
    view = game.view()
    before = danger.break_chance(view)
    for event in game.apply("end"):
        event.apply(view)
        if getattr(event, "purpose", "") == "threat":
            break
    assert danger.break_chance(view) == before == Fraction(2, 6)


def test_a_token_tells_its_hits_only_once_they_differ_from_its_card():
    barricade = {"encounter": "barricade", "face": "up"}
    view = staged("A.x.y", {"x": barricade, "y": barricade | {"hits_left": 1}}).view()
    assert [status.facts(view, view.tokens[name]) for name in "xy"] == [[], ["Hits left: 1"]]
