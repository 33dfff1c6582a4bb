from functools import cache
from itertools import combinations, pairwise, product

import pytest

from derelict import Game, load_content
from derelict.core.dice import Stream
from derelict.core.grid import position, range_between
from derelict.core.setup import Seat, Setup
from derelict.crawl.starting import set_up

CONTENT = load_content()
SCENARIOS = list(CONTENT.definitions.scenarios)
SEEDS = range(24)
PLAYERS = (1, 2, 3, 4)
WITH_OBJECTIVES_IN_THE_MIDDLE = [
    "recon",
    "rescue",
    "self_destruct",
    "survival",
    "toxin",
    "recovery",
    "escape",
]
WITHOUT_OBJECTIVES = [
    "genocide",
    "treasure_hunt",
    "patricide",
    "secure_the_perimeter",
    "unconscious",
    "no_escape",
]
WITH_EXITS = [
    "recon",
    "rescue",
    "self_destruct",
    "survival",
    "toxin",
    "recovery",
    "treasure_hunt",
    "patricide",
]

every_count = pytest.mark.parametrize("players", PLAYERS)


def start(*seats, **choices):
    return set_up(CONTENT.rulebook(Setup(seats or (Seat(),), **choices)), choices.get("seed", 0))


@cache
def tables(scenario, players, *options):
    return [start(*[Seat()] * players, scenario=scenario, options=options, seed=seed) for seed in SEEDS]


def entries(state):
    return [section for section in state.hulk.sections if section.kind == "entry"]


def markers(state, kind):
    return [marker.at for marker in state.markers if marker.kind == kind]


def gap(squares, others):
    return min(range_between(one, other) for one, other in product(squares, others))


def are_apart(squares, distance):
    return all(range_between(*pair) >= distance for pair in combinations(squares, 2))


def from_the_front(state, entry):
    squares = sorted(entry.squares, key=lambda square: range_between(square, entry.ends[0].square))
    return [state.models[state.standing[square]] for square in squares if square in state.standing]


@every_count
@pytest.mark.parametrize("scenario", ["recon", "breakthrough", "secure_the_perimeter", "unconscious"])
def test_each_player_has_an_entry_of_five_squares_running_in_from_the_edge(scenario, players):
    for state in tables(scenario, players):
        assert len(entries(state)) == len(state.hulk.sections) == players
        for entry in entries(state):
            (end,) = entry.ends
            assert set(entry.squares) == {end.square - end.direction * step for step in range(5)}
            assert not state.table.holds(end.square - end.direction * 5)
            assert all(map(state.table.holds, entry.squares))
            assert end in state.connections
        assert not state.barriers and not state.tokens
        assert all(gap(one.squares, other.squares) >= 10 for one, other in combinations(entries(state), 2))


@every_count
def test_each_squad_has_its_own_entry_which_is_no_way_out(players):
    for state in tables("recon", players):
        sides = [{model.side for model in from_the_front(state, entry)} for entry in entries(state)]
        assert sorted(map(list, sides)) == [[seat] for seat in range(players)]
        assert not state.exits


@every_count
@pytest.mark.parametrize("scenario", WITH_OBJECTIVES_IN_THE_MIDDLE)
def test_objectives_lie_apart_in_the_middle_half_and_clear_of_the_entries(scenario, players):
    for state in tables(scenario, players):
        objectives, size = markers(state, "objective"), state.rulebook.plan.size
        assert (
            len(objectives) == state.objectives == state.rulebook.scenario.setup.objectives.count.at(players)
        )
        assert all(state.table.inset(square) >= size // 4 for square in objectives)
        assert are_apart(objectives, 5)
        assert gap(objectives, state.hulk.floor) > 1


@pytest.mark.slow
@every_count
@pytest.mark.parametrize("scenario", WITHOUT_OBJECTIVES)
def test_some_scenarios_have_no_objective_markers(scenario, players):
    assert not any(markers(state, "objective") for state in tables(scenario, players))


@every_count
@pytest.mark.parametrize("scenario", [scenario for scenario in SCENARIOS if scenario != "tutorial"])
def test_two_exits_lie_near_the_edge_and_far_from_the_entries_or_there_are_none(scenario, players):
    for state in tables(scenario, players):
        exits = markers(state, "exit")
        assert len(exits) == (2 if scenario in WITH_EXITS else 0)
        assert all(0 <= state.table.inset(square) <= 3 for square in exits)
        assert not exits or gap(exits, state.hulk.floor) >= 10


@every_count
def test_the_table_is_square_and_smaller_when_securing_the_perimeter(players):
    size = CONTENT.definitions.table_for(players).size
    assert tables("recon", players)[0].table == (0, 0, size - 1, size - 1)
    last = 24 if players <= 2 else 30
    assert tables("secure_the_perimeter", players)[0].table == (0, 0, last, last)


@every_count
def test_a_breakthrough_starts_on_one_edge_with_its_objectives_23_squares_across(players):
    for state in tables("breakthrough", players):
        (inward,) = {end.direction for end in state.connections}
        objectives = markers(state, "objective")
        assert len(objectives) == players + 1 and are_apart(objectives, 5)
        for square in objectives:
            assert state.table.inset(square - inward * 23) == 0
            assert not state.table.holds(square - inward * 24)


def test_a_breakthrough_has_wall_breaches_unless_they_are_switched_off():
    assert Game.new(scenario="breakthrough", seed=1).setup.options == ("wall_breach",)
    assert Game.new(scenario="breakthrough", no_options=["wall_breach"], seed=1).setup.options == ()


@every_count
def test_the_unconscious_lie_scattered_and_their_entries_are_exits(players):
    for state in tables("unconscious", players):
        squares = [model.at for model in state.marines()]
        assert len(squares) == 5 * players and all(model.asleep for model in state.marines())
        assert are_apart(squares, 5)
        assert min(map(state.table.inset, squares)) >= 3 and gap(squares, state.hulk.floor) >= 3
        assert len(state.exits) == players
        assert all(
            end.square in state.hulk.floor and not state.table.holds(end.outside) for end in state.exits
        )


@every_count
def test_an_escape_from_the_core_starts_in_and_around_a_four_way_room(players):
    for state in tables("escape_from_the_core", players):
        room, middle = state.hulk.sections[0], state.rulebook.plan.size // 2
        assert (room.kind, len(room.ends), position(room.centre)) == ("room", 4, (middle, middle))
        assert len(state.connections) == 4
        assert len(state.standing) == len(state.marines()) == 5 * players
        assert state.standing.keys() <= state.hulk.floor.keys() - state.closed_doors()
        objectives = markers(state, "objective")
        assert len(objectives) == players + 1 and are_apart(objectives, 5)
        assert all(0 <= state.table.inset(square) <= 3 for square in objectives)


@pytest.mark.slow
@every_count
@pytest.mark.parametrize("scenario", ["recon", "breakthrough", "secure_the_perimeter"])
def test_separated_squads_come_aboard_in_two_groups(scenario, players):
    for state in tables(scenario, players, "separated"):
        groups = [[model.side for model in from_the_front(state, entry)] for entry in entries(state)]
        assert sorted(groups) == [[seat] * size for seat in range(players) for size in (2, 3)]
        # Many entries cannot keep the full distance on one edge or a small table.
        least = 10 if players == 1 or (players, scenario) == (2, "recon") else 5
        assert all(gap(one.squares, other.squares) >= least for one, other in combinations(entries(state), 2))


@pytest.mark.parametrize("scenario", ["unconscious", "escape_from_the_core"])
def test_separated_changes_nothing_where_squads_do_not_start_in_entries(scenario):
    for plain, separated in zip(tables(scenario, 2), tables(scenario, 2, "separated"), strict=True):
        assert (plain.hulk.sections, plain.models) == (separated.hulk.sections, separated.models)


def test_a_squad_of_three_keeps_its_sergeant_and_the_two_nearest_the_front():
    line_up = ("medic", "trooper", "trooper", "gunner", "sergeant")
    state = start(Seat(models=line_up), options=("squads_of_three",))
    assert [model.unit for model in from_the_front(state, *entries(state))] == [
        "medic",
        "trooper",
        "sergeant",
    ]
    assert state.squads[0].began == 3


@pytest.mark.slow
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_scenario_starts_with_all_the_options_at_once(scenario):
    game = Game.new(players=4, scenario=scenario, options=CONTENT.definitions.options, seed=3)
    assert game.legal() and len(game.view().marines()) == 12


def test_the_tutorial_has_three_marines_one_objective_and_one_exit():
    for state in tables("tutorial", 1):
        assert len(state.marines()) == 3
        assert sorted(marker.kind for marker in state.markers) == ["exit", "objective"]


def test_a_first_turn_starts_with_a_tile():
    assert all(Game.new(seed=seed).question.kind == "place" for seed in SEEDS)


def test_a_seed_always_gives_the_same_table_and_another_seed_another():
    assert start(seed=5).markers == start(seed=5).markers != start(seed=6).markers


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_highest_roll_starts_and_play_goes_in_seat_order(players):
    for seed, state in zip(SEEDS, tables("recon", players), strict=True):
        dice, rolling = Stream.named(seed, "dice"), list(range(players))
        while len(rolling) > 1:
            totals = [sum(dice.roll(2)) for _ in rolling]
            rolling = [seat for seat, total in zip(rolling, totals, strict=True) if total == max(totals)]
        assert state.player == rolling[0]
        assert state.turn_order == tuple((rolling[0] + step) % players for step in range(players))


@pytest.mark.slow
@pytest.mark.parametrize("teams", [(0, 0, 1, 1), (0, 1, 0, 1), (0, 1, 1, 0)])
def test_teams_alternate_from_the_highest_roll(teams):
    for seed, alone in zip(SEEDS, tables("recon", 4), strict=True):
        order = start(*[Seat(team=team) for team in teams], seed=seed).turn_order
        assert sorted(order) == [0, 1, 2, 3] and order[0] == alone.turn_order[0]
        assert all(teams[one] != teams[other] for one, other in pairwise(order))


@pytest.mark.parametrize(
    ("squad", "line_up"),
    [
        ("line", ("trooper", "trooper", "sergeant", "trooper", "trooper")),
        ("line", ("gunner", "trooper", "medic", "trooper", "sergeant")),
        ("bulwark", ("bulwark_flamer", "bulwark", "bulwark_sergeant")),
        ("scout", ("scout_sergeant", "scout", "technician", "scout", "scout")),
    ],
)
def test_a_squad_stands_in_the_order_that_its_player_likes(squad, line_up):
    state = start(Seat(squad, line_up))
    marines = from_the_front(state, *entries(state))
    assert tuple(model.unit for model in marines) == line_up
    assert marines[0].at == state.connections[0].square


@pytest.mark.parametrize(
    ("squad", "line_up"),
    [
        ("line", ("sergeant", "flamer", "gunner", "medic", "trooper")),
        ("line", ("trooper",) * 5),
        ("line", ("sergeant", "sergeant", "trooper", "trooper", "trooper")),
        ("line", ("sergeant", "trooper", "trooper", "trooper")),
        ("bulwark", ("bulwark_sergeant", "bulwark_gunner", "bulwark_flamer")),
        ("scout", ("scout_sergeant", "flamer", "medic", "scout", "scout")),
    ],
)
def test_a_line_up_that_the_squad_does_not_allow_is_refused(squad, line_up):
    with pytest.raises(ValueError, match="cannot be made of"):
        start(Seat(squad, line_up))


def test_the_default_squad_has_a_sergeant_a_flamer_and_a_technician():
    units = sorted(model.unit for model in start().marines())
    assert units == ["flamer", "sergeant", "technician", "trooper", "trooper"]


def test_a_doctrine_belongs_to_its_own_squad():
    seats = Seat(doctrine="grenadiers"), Seat(doctrine="stalwart")
    view = Game.start(CONTENT, Setup(seats)).view()
    troopers = [model for model in view.marines() if model.unit == "trooper"]
    grenades = {
        model.side: sum(arm.shots for arm in model.arms if arm.weapon == "grenade") for model in troopers
    }
    assert grenades == {0: 3, 1: 1}


def test_no_two_marines_share_a_name():
    assert len({model.name for model in tables("recon", 4)[0].marines()}) == 20


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("scenario", ["recon", "breakthrough", "secure_the_perimeter", "toxin"])
@pytest.mark.parametrize("options", [("together",), ("separated", "together")])
def test_together_joins_a_group_from_every_squad_in_one_part_of_the_hulk(scenario, players, options):
    for seed in range(6):
        state = start(*[Seat()] * players, scenario=scenario, options=options, seed=seed)
        sides = {part: set() for part in state.hulk.parts.values()}
        for model in state.marines():
            sides[state.hulk.parts[model.at]].add(model.side)
        assert list(sides.values()) == [set(range(players))] * len(options)
        assert len(state.connections) == players * len(options)
        assert all(map(state.table.holds, state.hulk.floor))


@pytest.mark.parametrize(
    ("scenario", "players"), [("unconscious", 4), ("escape_from_the_core", 4), ("recon", 1)]
)
def test_together_changes_nothing_alone_or_where_squads_do_not_start_in_entries(scenario, players):
    for plain, together in zip(tables(scenario, players), tables(scenario, players, "together"), strict=True):
        assert (plain.hulk.sections, plain.models) == (together.hulk.sections, together.models)
