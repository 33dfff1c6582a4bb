"""The brood's pool of special units."""

from collections import Counter

import pytest

from derelict import Game, load_content
from derelict.session.replays import Replay
from derelict.tactical import reporting

CONTENT = load_content()
KNOWN = CONTENT.definitions.tactical
OLD_MOD = """
tactical:
  units:
    gnasher: {name: Gnasher, kind: enemy}
  enemies:
    brood: {specials: {gnasher: 1}}
  missions:
    old: {name: Old, map: "A...+", pieces: {A: {unit: marine}}, goal: {kill: 1}, options: mixed_brood}
"""


def new(content=CONTENT, scenario="the_congregation", **more):
    return Game.new(content, scenario=scenario, **{"seed": 1, **more})


def offered(game):
    return [order.choice for order in game.legal() if order.verb == "choose"]


def pool(game):
    return +Counter(game._run.state.reserves)


def cost(units):
    return sum(KNOWN.units[unit].cost * count for unit, count in units.items())


@pytest.fixture(scope="module")
def modded(tmp_path_factory):
    mod = tmp_path_factory.mktemp("mod") / "old.yaml"
    mod.write_text(OLD_MOD)
    return load_content(mod)


def test_each_missions_budget_buys_something_but_at_most_three_quarters_of_any_list():
    cheapest_list = min(cost(one.specials) for one in KNOWN.enemies.values())
    assert all(2 <= one.specials_budget <= 0.75 * cheapest_list for one in KNOWN.missions.values())


def test_a_person_picks_within_the_budget_and_the_lists_counts():
    game = new(brood="person", enemies="cult")
    assert (game.question.player, game.question.kind) == (1, "specials")
    for unit in ("oracle", "adept_hunter", "adept_seer"):
        game.apply(f"choose {unit}")
        assert unit not in offered(game)
    game.apply("choose thrall_gunner")
    assert offered(game) == ["thrall_gunner", "thrall_breaker", "thrall_lancer"]
    game.apply("choose thrall_gunner")
    assert game.question.kind != "specials"
    assert game.view().reserves == {"oracle": 1, "adept_hunter": 1, "adept_seer": 1, "thrall_gunner": 2}


def test_the_missions_leader_is_free_and_a_person_may_leave_the_budget_unspent():
    game = new(scenario="break_out", brood="person", enemies="swarm", options="mixed_brood")
    assert offered(game) == ["skitter", "ripper", "scorcher"]
    game.apply("pass")
    assert game.view().reserves == {"tyrant": 1}


def test_a_game_saves_and_replays_in_the_middle_of_the_pick(tmp_path):
    game = new(brood="person")
    game.apply("choose ripper")
    game.save(tmp_path / "pick.json")
    loaded = Game.load(tmp_path / "pick.json")
    loaded.apply("pass")
    assert loaded.view().reserves == {"ripper": 1}
    Replay.of(loaded).verify()


@pytest.mark.parametrize("enemies", KNOWN.enemies)
def test_the_automatic_brood_spends_its_budget_differently_from_seed_to_seed(enemies):
    pools = [pool(new(enemies=enemies, seed=seed)) for seed in range(5)]
    assert all(7 < cost(one) <= 9 and one <= Counter(KNOWN.enemies[enemies].specials) for one in pools)
    assert len({frozenset(one.items()) for one in pools}) > 2


def test_the_budget_is_told_and_spent_only_with_a_mixed_brood():
    assert "The brood has 9 points to spend" in reporting.briefing(new().view())[-1]
    plain = new(brood="person", no_options="mixed_brood")
    assert plain.question.kind != "specials" and not reporting.to_expect(plain.view())


@pytest.mark.slow
def test_an_old_mods_own_special_unit_is_offered_and_picked(modded):
    assert "gnasher" in offered(new(modded, brood="person"))
    assert sum("gnasher" in pool(new(modded, seed=seed)) for seed in range(10)) >= 4


@pytest.mark.slow
def test_a_mod_can_take_a_missions_budget_away(tmp_path):
    mod = tmp_path / "whole.yaml"
    mod.write_text("tactical: {missions: {the_congregation: {specials_budget: null}}}")
    assert pool(new(load_content(mod))) == KNOWN.enemies["brood"].specials


@pytest.mark.slow
def test_an_old_mod_that_removes_a_weapon_takes_a_newer_unit_with_it_off_its_list(tmp_path):
    mod = tmp_path / "unarmed.yaml"
    mod.write_text(
        "tactical: {units: {thrall_gunner: {arms: pistol}}, weapons: {thrall_rifle: {remove: true}}}"
    )
    listed = load_content(mod).definitions.tactical.enemies["cult"].specials
    assert KNOWN.enemies["cult"].specials.keys() - listed.keys() == {"adept_hunter"}


def test_an_old_mods_mission_has_the_whole_list(modded):
    assert pool(new(modded, "old")) == modded.definitions.tactical.enemies["brood"].specials
