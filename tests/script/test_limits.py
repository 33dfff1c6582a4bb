"""A mod that passes `check` cannot crash or hang a game."""

import json

import pytest

from derelict import Game, load_content
from derelict.bots import BOTS
from derelict.core.events import Said
from derelict.crawl.combat import fighters
from derelict.crawl.table.values import actions_of, command_value
from derelict.script.budget import MOST_STEPS
from tests.benchmarks.mods import play_mod, set_up
from tests.script.random_mods import ModWriter

pytestmark = pytest.mark.slow


def nested(depth, inner, wrap):
    return inner if depth == 0 else wrap(nested(depth - 1, inner, wrap))


SEARCHES = nested(12, {"the_target_is": "enemy"}, lambda one: {"exists": {"all": "marines", "if": one}})
AFTER = {"when": "turn_starts", "do": {"say": "The next rule ran."}}


def load(tmp_path, mod):
    (path := tmp_path / "mod.yaml").write_text(json.dumps(mod))
    return load_content(path)


def start(tmp_path, *, is_tactical=False, **behaviour):
    mod = {"difficulties": {"normal": behaviour}}
    content = load(tmp_path, {"tactical": mod} if is_tactical else mod)
    scenario = next(iter(content.definitions.tactical.missions)) if is_tactical else "recon"
    game = Game.new(content, scenario=scenario, seed=1)
    events = list(game.opening[1])
    while game.question.kind != "turn":
        events += game.apply(game.legal()[0])
    return game, said(events)


def said(events):
    return [event.text for event in events if isinstance(event, Said)]


@pytest.mark.parametrize("first", range(0, 120, 30))
def test_random_mods_play(first):
    assert sum(map(play_mod, range(first, first + 30))) > 30


@pytest.mark.parametrize("is_tactical", [False, True])
def test_what_the_writer_makes_passes_check(tmp_path, is_tactical):
    content = load_content()
    writer = ModWriter(1, content.definitions, set_up(1, is_tactical)[0])
    writer.mod()
    written = {"tactical": writer.written} if is_tactical else writer.written
    loaded = load(tmp_path, written | {"mod": {"name": "Random", "made_for": "0.2"}})
    assert loaded.definitions != content.definitions


@pytest.mark.parametrize("is_tactical", [False, True])
@pytest.mark.parametrize(
    "rule",
    [
        {"do": nested(20, {"run": "greedy"}, lambda one: {"if": {"exists": "the_squad"}, "then": one})},
        {"if": SEARCHES, "do": {"say": "Never."}},
        {"do": nested(12, {"count_up": "work"}, lambda one: {"each": {"all": "marines"}, "do": one})},
    ],
)
def test_a_rule_past_a_limit_is_named_and_the_next_still_runs(tmp_path, rule, is_tactical):
    rules = {"greedy": {"when": "turn_starts", **rule}, "after": AFTER}
    _, lines = start(tmp_path, is_tactical=is_tactical, rules=rules)
    assert "Stopped" in lines[-2] and "normal.rules.greedy" in lines[-2]
    assert lines[-1] == "The next rule ran."


@pytest.mark.parametrize("is_tactical", [False, True])
def test_an_action_too_dear_to_check_is_named_and_crowds_out_no_other(tmp_path, is_tactical):
    actions = {"dear": {"if": SEARCHES, "do": {"say": "No."}}, "cheap": {"do": {"say": "Yes."}}}
    game, lines = start(tmp_path, is_tactical=is_tactical, actions=actions)
    assert {order.action for order in game.legal() if order.verb == "use"} & set(actions) == {"cheap"}
    assert any("normal.actions.dear" in line for line in lines)


def test_one_budget_lasts_through_the_enemy_turn_and_no_longer(tmp_path):
    work = nested(12, {"count_up": "work"}, lambda one: {"each": {"all": "marines"}, "do": one})
    rules = {"greedy": {"when": ["turn_ends", "enemy_turn_starts", "enemy_turn_ends"], "do": work}}
    game, _ = start(tmp_path, rules=rules)
    for turns in (1, 2):
        game.apply("end")
        while game.question.kind != "turn":
            game.apply(game.legal()[-1])
        assert MOST_STEPS / 30 < game.view().counters["the_game.work"] / turns < MOST_STEPS / 10


def test_no_modifier_takes_a_roll_past_twelve_dice(tmp_path):
    values = ("melee", "defense", "shot_dice", "command_value", "actions")
    game, _ = start(tmp_path, modifiers={value: {"value": value, "set": 100} for value in values})
    view = game.view()
    marine = view.marines()[0]._replace(guard=1)
    assert {
        fighters.melee_attacker(view, marine).dice,
        fighters.in_melee(view, marine, None).dice,
        fighters.defender(view, marine).dice,
        fighters.shooter(view, marine, marine.arms[0].weapon, is_repeat=False).dice,
        command_value(view, 0),
    } == {12}
    assert actions_of(view, marine) == 20


def test_tokens_stop_at_their_limit_and_the_log_names_the_rule(tmp_path):
    lay = {"place": {"encounter": "supplies", "face": "down", "at": {"random": "marines"}}}
    work = nested(4, lay, lambda one: {"each": {"all": "marines"}, "do": one})
    game, lines = start(tmp_path, rules={"litter": {"when": "turn_starts", "do": work}})
    assert 490 < sum(token.made for token in game.view().tokens.values()) <= 500
    assert "Stopped difficulties.normal.rules.litter: the limit is 500 tokens." in lines


def test_a_sleeper_off_the_floor_draws_no_token(tmp_path):
    rule = {"when": "enemy_turn_starts", "if": {"this_is": "asleep"}, "do": ["draw_token", {"say": "Snore."}]}
    game = Game.new(
        load(tmp_path, {"units": {"trooper": {"rules": {"dream": rule}}}}), scenario="unconscious", seed=1
    )
    while game.question.kind != "turn":
        game.apply(game.legal()[0])
    assert "Snore." in said(game.apply("end"))
    assert all(token.at in game.view().hulk.floor for token in game.view().tokens.values() if token.at)


def test_an_attack_passes_over_a_face_down_token(tmp_path):
    lay = {"place": {"encounter": "supplies", "face": "down", "at": {"random": "marines"}}}
    attack = {"attack": {"dice": 12, "target": {"all": "tokens"}}}
    game, _ = start(tmp_path, rules={"raid": {"when": "turn_starts", "do": [lay, attack]}})
    assert [token.encounter for token in game.view().tokens.values() if token.made and token.at] == [None]


def test_a_token_with_no_room_becomes_a_model_once_there_is_some(tmp_path):
    near = {"random": "marines"}
    fill = nested(
        3, {"spawn": {"unit": "trooper", "near": near}}, lambda one: {"each": {"all": "marines"}, "do": one}
    )
    rules = {
        "fill": {"when": "game_starts", "do": fill},
        "find": {"when": "turn_starts", "once": True, "do": {"place": {"encounter": "survivor", "at": near}}},
        "thin": {"when": "turn_ends", "do": {"kill": {"random": "marines"}}},
    }
    game, _ = start(tmp_path, rules=rules)
    [token] = [token for token in game.view().tokens.values() if token.encounter == "survivor"]
    assert token.waiting
    game.apply("end")
    while game.question.kind != "turn":
        game.apply(game.legal()[-1])
    assert game.view().models[token.id].encounter == "survivor"


def test_the_tactician_reads_rules_that_run_each_other_many_times_over(tmp_path):
    rules = {f"r{number}": {"do": [{"run": f"r{number + 1}"}] * 2} for number in range(40)}
    rules["r40"] = {"do": "summon"}
    game, _ = start(tmp_path, rules=rules, actions={"maze": {"do": {"run": "r0"}, "costs": {"actions": 0}}})
    assert BOTS["tactician"](1).choose(game.question, game.view()) in game.legal()
