import json
from itertools import count
from pathlib import Path

import pytest

from derelict import Game, load_content
from derelict.bots.simulator import bot_orders
from derelict.core.events import RuleFired
from derelict.session.reloading import carried_on
from derelict.session.tracing import trace

MISSION = """\
tactical:
  missions:
    drill:
      name: Drill
      map: |
        A......>
        ###.
        ###+
      pieces:
        A: {unit: marine}
      goal: [{get_out: 1}]
      rules:
        greeting:
          when: turn_starts
          do: [{say: Walk.}]
"""
MODULES = ["command_units", "mixed_brood", "action_cards"]


@pytest.fixture
def mod(tmp_path):
    path = tmp_path / "drill.yaml"
    path.write_text(MISSION, encoding="utf-8")
    return path


def in_terminal(derelict, mod, typed, *options):
    return derelict("play", "--text", "--mod", mod, "--scenario", "drill", "--seed", 1, *options, typed=typed)


def test_each_scenario_and_option_is_listed_with_its_rules(derelict):
    scenarios = json.loads(derelict("list", "scenarios", "--json").out)
    options = json.loads(derelict("list", "options", "--json").out)
    assert (scenarios["recon"]["rules"], scenarios["generated_hulk"]["rules"]) == ("derelict", "tactical")
    assert [options[key]["rules"] for key in ("darkness", *MODULES)] == ["derelict", *["tactical"] * 3]
    assert "twin_rifle" in json.loads(derelict("list", "tactical.weapons", "--json").out)


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (
            ["--scenario", "generated_hulk", "--option", "darkness"],
            "only for scenarios under the Derelict rules",
        ),
        (["--option", "action_cards"], "only for scenarios under the tactical rules"),
        (["--scenario", "generated_hulk", "--squad", "scout"], "takes no squad"),
        (["--scenario", "generated_hulk", "--try", "ambush"], "is a tactical mission"),
    ],
)
def test_a_choice_of_the_other_rules_is_refused_with_the_reason(derelict, arguments, complaint):
    status, _, err = derelict("play", "--text", *arguments)
    assert status == 2
    assert complaint in err


@pytest.mark.slow
def test_a_walk_is_typed_as_one_line(derelict, mod):
    out = in_terminal(derelict, mod, "Move a 3,0 South\n").out
    assert "Marine A at 3,0, facing south" in out


@pytest.mark.slow
def test_the_turn_ends_after_the_order_that_the_clock_runs_out_on(derelict, mod, monkeypatch):
    seconds = count(step=100)
    monkeypatch.setattr("derelict.cli.terminal.prompt.monotonic", lambda: next(seconds))
    out = in_terminal(derelict, mod, "step A 1,0\nstep A 2,0\n", "--option", "clock").out
    assert out.index("Seconds left: 120") < out.index("Seconds left: 20") < out.index("Time is up.")
    assert "Marine A at 2,0" in out.partition("Round 2")[2]


@pytest.mark.slow
def test_the_last_resort_names_its_victims_and_waits_for_enter(derelict):
    situation = Path(__file__).parents[1] / "situations/command_units/last_resort.yaml"
    warned, done = (
        derelict("play", "--text", "--situation", situation, typed=f"use A A last_resort\n{more}").out
        for more in ("", "\n")
    )
    assert "This kills Marine B, Flamer A, 1 tyrant and 1 blip. Enter alone gives the order." in warned
    assert "Flamer A dies" in done and "Flamer A dies" not in warned


@pytest.mark.slow
def test_a_mission_is_saved_with_its_content_and_replays(derelict, tmp_path):
    game = Game.new(scenario="generated_hulk", players=3, options=MODULES, enemies="cult", seed=4)
    for _ in bot_orders(game, "random", 3):
        pass
    game.save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json").digest() == game.digest()
    assert derelict("replay", tmp_path / "game.json", "--verify").status == 0


@pytest.mark.slow
def test_a_mission_goes_on_with_content_that_has_changed(mod):
    old = load_content(mod)
    game = Game.new(old, scenario="drill", seed=1)
    mod.write_text(MISSION + "  units:\n    marine: {hits: 3, arms: []}\n", encoding="utf-8")
    marine = carried_on(game, old, load_content(mod)).view().models["A"]
    assert (marine.hits, marine.arms) == (3, ())


@pytest.mark.slow
def test_a_missions_rule_and_a_card_are_traced_to_their_lines(mod):
    content = load_content(mod)
    rulebook = Game.new(content, scenario="drill", seed=1).view().rulebook
    title, place = trace(RuleFired("tactical.missions.drill.rules.greeting"), rulebook, content)
    assert (title, place.path, place.line) == ("Rule 'greeting' of Drill", mod, 13)
    title, place = trace(RuleFired("tactical.cards.rally.do"), rulebook, content)
    assert (title, place.path.name) == ("The effect of Rally", "rally.yaml")


@pytest.mark.slow
def test_a_mods_mission_is_compared_with_a_mission(derelict, mod):
    mod.write_text(MISSION + "encounters: {ambush: {count: 1}}", encoding="utf-8")
    choices = ["--scenario", "drill", "--option", "clock", "--bot", "random", "--games", 1]
    report = json.loads(derelict("simulate", "--compare", "--json", "--mod", mod, *choices).out)
    without = report["without"]["setup"]
    assert (
        without["scenario"] in load_content().definitions.tactical.missions and "clock" in without["options"]
    )
    assert report["encounters"] == {}
