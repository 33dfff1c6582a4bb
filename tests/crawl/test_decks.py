from collections import Counter
from functools import cache
from math import ceil
from statistics import mean

import pytest

from derelict import Game, load_content
from derelict.core.grid import Table, square_at
from derelict.core.hulk import Hulk, Section
from derelict.core.pieces import Blip
from derelict.core.setup import Seat, Setup
from derelict.crawl import stock
from derelict.crawl.enemy import blips
from derelict.crawl.starting import empty_table
from derelict.crawl.table.state import LEADER

CONTENT = load_content()
KNOWN = CONTENT.definitions
DIFFICULTIES = ("easy", "normal", "hard")
ROOM = Section(
    0, "", "room", tuple(square_at(column, row) for column in range(3) for row in range(3)), (), None
)

every_count = pytest.mark.parametrize("players", [1, 2, 3, 4])


def deal(players, **choices):
    return empty_table(
        CONTENT.rulebook(Setup((Seat(),) * players, **choices)), Table(0, 0, 34, 34), choices.get("seed", 0)
    )


@cache
def deals(players, **choices):
    return [deal(players, seed=seed, **choices) for seed in range(30)]


def full_deck(kind, players):
    """Three or four players have everything twice."""
    return +Counter({key: one.count * (2 if players > 2 else 1) for key, one in kind.items()})


def bought_by(state, value):
    """The enemies of a blip that is flipped in an empty room. They die at once."""
    state.hulk = Hulk((ROOM,))
    state.blips["b"], state.values["b"] = Blip("b", square_at(1, 1)), value
    enemies = [state.models[name] for name in blips.flip(state, "b")]
    for enemy in enemies:
        state.take_model(enemy)
    return [enemy.unit for enemy in enemies]


@every_count
def test_the_tile_deck_leaves_out_buffers_dead_ends_and_a_crossing_for_each_player(players):
    tiles = full_deck(KNOWN.tiles, players)
    kept_out = Counter(crossing=players, buffer=tiles["buffer"], dead_end=tiles["dead_end"])
    for state in deals(players):
        assert Counter(state.tile_deck) == tiles - kept_out
        assert state.stock.buffers == tiles["buffer"]
        assert all(squad.has_crossing for squad in state.squads)


@every_count
def test_the_encounter_deck_and_the_supply_hold_what_the_content_lists(players):
    for state in deals(players):
        assert Counter(state.token_deck) == full_deck(KNOWN.encounters, players)
        assert Counter(state.supply) == KNOWN.table_for(players).blips
        assert not state.pool


@pytest.mark.slow
@pytest.mark.parametrize(
    ("points", "supply"),
    [(0, [1, 1, 2, 3]), (3, [2, 2, 3, 3]), (-2, [1, 1, 1, 2]), (-9, [1, 1, 1, 1]), (200, [12, 12, 12, 12])],
)
def test_a_scenario_adds_points_to_the_smallest_blips_or_takes_them_from_the_largest(
    tmp_path, points, supply
):
    mod = f"""
scenarios:
  trial:
    name: Trial
    goal: no_enemy_left
    setup: {{supply: {{points: {{1: {points}, 2: 5}}}}}}
    patch: {{tables: {{solo: {{blips: {{1: 2, 2: 1, 3: 1}}}}}}}}
"""
    (tmp_path / "trial.yaml").write_text(mod, encoding="utf-8")
    rulebook = load_content(tmp_path).rulebook(Setup(scenario="trial"))
    assert sorted(empty_table(rulebook, Table(0, 0, 34, 34)).supply) == supply


def test_the_deck_has_all_twenty_five_encounters_and_none_that_belongs_to_a_scenario():
    faces = set(deal(1).token_deck)
    assert len(faces) == 25
    assert faces.isdisjoint(
        {"objective", "hatch", "cell", "captive", "cache", "canister", "drone", "escape_pod"}
    )


@pytest.mark.parametrize("deck", ["tile_deck", "token_deck", "supply"])
def test_each_seed_shuffles_differently(deck):
    assert len({getattr(state, deck) for state in deals(2)}) == len(deals(2))


@every_count
def test_securing_the_perimeter_has_half_the_tile_deck(players):
    whole = Counter(deal(players).tile_deck)
    for state in deals(players, scenario="secure_the_perimeter"):
        assert len(state.tile_deck) == ceil(whole.total() / 2) and Counter(state.tile_deck) <= whole


@every_count
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_treasure_deck_is_cut_ends_in_an_artifact_and_holds_enough(players, difficulty):
    for state in deals(players, scenario="treasure_hunt", difficulty=difficulty):
        deck = state.token_deck
        assert len(deck) == 12 + 6 * players
        assert deck[-1] == "artifact" and deck.count("artifact") > players and "data" not in deck


@every_count
def test_escape_pods_replace_bogus_tokens_near_the_top_of_the_deck(players):
    pods = players + 1
    expected = full_deck(KNOWN.encounters, players) - Counter(bogus=pods) + Counter(escape_pod=pods)
    for state in deals(players, scenario="no_escape"):
        assert Counter(state.token_deck) == expected
        assert state.token_deck[: 12 + 6 * players].count("escape_pod") == state.objectives == pods


@every_count
def test_the_leader_of_a_patricide_is_one_of_the_first_ten_blips(players):
    supplies = [state.supply for state in deals(players, scenario="patricide")]
    assert all(supply.count(LEADER) == supply[:10].count(LEADER) == 1 for supply in supplies)
    assert len({supply.index(LEADER) for supply in supplies}) > 5


@every_count
@pytest.mark.parametrize("scenario", [key for key, one in KNOWN.scenarios.items() if not one.tutorial])
def test_the_supply_is_the_mix_in_the_box_or_a_multiple(scenario, players):
    blips = Counter(value for value in deal(players, scenario=scenario).supply if value != LEADER)
    boxes = blips.total() // 22
    assert blips == {1: 9 * boxes, 2: 4 * boxes, 3: 9 * boxes}


@pytest.mark.slow
@pytest.mark.parametrize(("points", "blips"), [(3, {1: 6, 2: 7, 3: 9}), (-2, {1: 9, 2: 6, 3: 7})])
def test_a_mod_can_add_points_to_the_supply_or_take_them(tmp_path, points, blips):
    mod = tmp_path / "mod.yaml"
    mod.write_text(f"scenarios: {{recon: {{setup: {{supply: {{points: {{1: {points}}}}}}}}}}}")
    assert Counter(empty_table(load_content(mod).rulebook(Setup()), Table(0, 0, 9, 9)).supply) == blips


@pytest.mark.parametrize(("scenario", "pool"), [("recon", 1), ("genocide", 0)])
def test_used_blips_make_a_new_supply_except_in_a_genocide(scenario, pool):
    state = deal(1, scenario=scenario)
    state.supply = ()
    bought_by(state, 2)
    stock.add_threat(state, 5)
    assert state.pool == (2,) * pool


@every_count
def test_a_harder_game_has_bigger_blips_and_more_ambushes(players):
    easy, normal, hard = (deal(players, difficulty=difficulty) for difficulty in DIFFICULTIES)
    assert mean(easy.supply) < mean(normal.supply) < mean(hard.supply)
    assert (
        easy.token_deck.count("ambush") < normal.token_deck.count("ambush") < hard.token_deck.count("ambush")
    )


@every_count
def test_a_hard_game_starts_with_more_threat(players):
    games = [Game.new(players=players, difficulty=difficulty, seed=1) for difficulty in DIFFICULTIES]
    easy, normal, hard = (game.view().stock.pool for game in games)
    assert 0 < easy == normal < hard


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_difficulty_never_changes_the_dice(difficulty):
    state = deal(1, difficulty=difficulty)
    assert (state.rulebook.content.units, state.rulebook.content.weapons) == (KNOWN.units, KNOWN.weapons)
    assert state.changes == deal(1).changes and state.roll(50) == deal(1).roll(50)


def test_enemies_cost_what_the_rules_say():
    costs = {0.5: ["skitter"], 2: ["ripper", "scorcher", "adept"], 3: ["tyrant", "oracle"]}
    costs[1] = ["stalker", "thrall_gunner", "thrall_breaker", "thrall_lancer"]
    assert all(KNOWN.units[unit].cost == cost for cost, units in costs.items() for unit in units)


@pytest.mark.parametrize("enemies", list(KNOWN.enemies))
def test_a_blip_spends_its_points_until_it_cannot_afford_the_common_unit(enemies):
    for seed in range(10):
        state = deal(2, enemies=enemies, seed=seed)
        for value in state.supply:
            assert value - 1 < sum(KNOWN.units[unit].cost for unit in bought_by(state, value)) <= value


@every_count
@pytest.mark.parametrize("enemies", list(KNOWN.enemies))
def test_specials_and_the_leader_run_out_and_the_common_unit_never_does(enemies, players):
    state, roster = deal(players, enemies=enemies), KNOWN.enemies[enemies]
    bought = Counter(unit for _ in range(300) for unit in bought_by(state, 3))
    del bought[roster.common]
    pool = {unit: special.per_player * players for unit, special in roster.specials.items()}
    assert bought == {**pool, roster.leader: 1}
    assert bought_by(state, 3) == [roster.common] * 3


def test_a_leader_who_is_a_blip_of_its_own_is_never_bought():
    state = deal(1, scenario="patricide")
    assert {unit for _ in range(300) for unit in bought_by(state, 3)} == {"stalker"}
