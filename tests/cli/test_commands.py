import json
import os
import subprocess
import sys

import pytest

from derelict import Game
from tests.session.kept.make import KEPT

SITUATION = """\
situations:
  a_miss:
    map: A..s
    pieces:
      A: {unit: trooper, weapon: {dice: 1}}
      s: {unit: stalker, defense: 1}
    dice: [1, 6]
    play: [shoot A s]
    expect: {s: %s}
"""


def test_odds_are_exact(derelict):
    assert "205/432" in derelict("odds", 2, 2).out
    assert json.loads(derelict("odds", 1, 1, "--json").out)["hits"] == {"0": 7 / 12, "1": 5 / 12}


@pytest.mark.slow
def test_the_list_is_keyed_by_id_and_includes_mods(derelict, tmp_path):
    (tmp_path / "mod.yaml").write_text('encounters:\n  shrine: {name: "[red]Shrine\\e[2J"}\n')
    listed = json.loads(derelict("list", "encounters", "--json", "--mod", tmp_path).out)
    assert (listed["shrine"]["count"], listed["ambush"]["name"]) == (1, "Ambush")
    assert "[red]Shrine [2J" in derelict("list", "encounters", "--mod", tmp_path).out


@pytest.mark.parametrize(
    "kind", ["scenarios", "options", "tiles", "units", "squads", "weapons", "enemies", "tables"]
)
def test_every_kind_can_be_listed(derelict, kind):
    first = next(iter(json.loads(derelict("list", kind, "--json").out)))
    assert first in derelict("list", kind).out


@pytest.mark.slow
def test_a_simulation_does_not_depend_on_its_jobs(derelict):
    one, two, auto = (
        json.loads(derelict("simulate", "--bot", "random", "--games", 6, "--json", "--jobs", n).out)
        for n in (1, 2, "auto")
    )
    assert one | {"cpu_seconds": 0} == two | {"cpu_seconds": 0} == auto | {"cpu_seconds": 0}
    assert sum(one["outcomes"].values()) == one["games"] == 6
    keys = ["games", "outcomes", "rounds", "orders", "cpu_seconds", "encounters", "digest"]
    assert list(one) == [*keys, "medians", "service_ways"]
    assert list(one["medians"]) == ["tiles", "rooms", "tokens_flipped", "first_enemy_round", "survivors"]


def test_a_shown_game_is_narrated_to_its_end(derelict):
    out = derelict("simulate", "--show", "--bot", "random").out
    assert "Round 1" in out and "The game ends in" in out


def test_a_game_can_be_typed_saved_and_taken_up_again(derelict, tmp_path):
    save = tmp_path / "game.json"
    typed = f"\n?\nfly\noverwatch A1\nguard A1\nundo\nsave {save}\nquit\n"
    status, out, err = derelict("play", "--text", "--seed", 1, typed=typed)
    assert (status, "Undone." in out, "'fly' is not possible" in err) == (0, True, True)
    marine = Game.load(save).view().models["A1"]
    assert (marine.overwatch, marine.guard) == (1, 0)
    assert "overwatch" in derelict("play", "--text", "--load", save).out


def test_a_hint_is_only_given_as_an_order_by_the_next_enter(derelict, tmp_path):
    asked, taken = tmp_path / "asked.json", tmp_path / "taken.json"
    out = derelict("play", "--text", "--seed", 1, typed=f"\nhint\nsave {asked}\n\nsave {taken}\nquit\n").out
    before, after = Game.load(asked).history(), Game.load(taken).history()
    assert (len(before), len(after)) == (1, 2)
    assert f"Hint: {after[-1][0]}" in out


def test_check_passes_the_built_in_content(derelict):
    assert derelict("check").status == 0


def test_check_lists_every_problem_with_its_place(derelict, tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text("encounters:\n  ambush: {cuont: 3}\n  data: {icon: databse}\n")
    status, _, err = derelict("check", mod)
    assert status == 1
    assert f"{mod}:2:12: " in err and "'count'" in err and f"{mod}:3:" in err and "'database'" in err


@pytest.mark.slow
def test_a_failed_situation_shows_the_line_both_values_the_map_and_the_log(derelict, tmp_path):
    (mod := tmp_path / "mod.yaml").write_text(SITUATION % "dead")
    status, _, err = derelict("check", mod)
    assert status == 1
    assert all(part in err for part in (f"{mod}:9:", "dead", "still in play", "A . . s", "1 against 6"))


@pytest.mark.slow
@pytest.mark.parametrize(("dice", "message"), [("[1]", "too few dice"), ("[1, 6, 2]", "left over: 2")])
def test_a_situation_must_list_exactly_its_dice(derelict, tmp_path, dice, message):
    (mod := tmp_path / "mod.yaml").write_text((SITUATION % "{hits: 1}").replace("[1, 6]", dice))
    assert message in derelict("check", mod).err


@pytest.mark.slow
def test_a_situation_can_be_played(derelict, tmp_path):
    (mod := tmp_path / "mod.yaml").write_text(SITUATION % "{hits: 1}")
    assert (
        "1 against 6"
        in derelict("play", "--text", "--situation", f"{mod}:a_miss", typed="shoot A s\nend\n").out
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ("play", "--players", 5),
        ("play", "--scenario", "recno"),
        ("play", "--size", "big"),
        ("simulate", "--bot", "genius"),
        ("list", "things"),
        ("odds", 0, 2),
    ],
)
def test_bad_usage_exits_with_2(derelict, arguments):
    status, out, err = derelict(*arguments)
    assert (status, out) == (2, "") and err


def test_a_missing_file_exits_with_1(derelict, tmp_path):
    assert derelict("play", "--load", tmp_path / "none.json").status == 1
    assert derelict("check", tmp_path / "none.yaml").status == 1


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_a_terminal_carries_on_in_text():
    pty = pytest.importorskip("pty")
    ours, theirs = pty.openpty()
    os.write(ours, b"quit\n")
    environment = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    command = [sys.executable, "-m", "derelict"]
    done = subprocess.run(command, stdin=theirs, capture_output=True, text=True, env=environment, check=True)
    os.close(ours), os.close(theirs)
    assert len(done.stderr.splitlines()) == 1 and "no display" in done.stderr
    assert "Place the" in done.stdout


@pytest.mark.slow
def test_game_options_beside_a_situation_are_said_to_be_ignored(derelict, tmp_path):
    (mod := tmp_path / "mod.yaml").write_text(SITUATION % "{hits: 1}")
    assert derelict("play", "--text", "--situation", mod).err == ""
    assert "ignored" in derelict("play", "--text", "--situation", mod, "--players", 2).err


@pytest.mark.parametrize(
    "arguments", [("--rounds", 3), ("--size", "640x480"), ("--screenshot", "x.png"), ("--situation", "")]
)
def test_a_flag_that_would_do_nothing_is_refused(derelict, arguments):
    status, out, err = derelict("play", "--text", *arguments)
    assert (status, out) == (2, "") and arguments[0] in err


def test_a_list_in_a_pipe_has_one_line_for_each_id_and_reads_as_yaml_does(derelict):
    lines = derelict("list", "encounters").out.splitlines()
    assert [line.split()[0] for line in lines[2:]] == list(
        json.loads(derelict("list", "encounters", "--json").out)
    )
    assert not any(line.endswith(" ") for line in lines)
    assert "dice: 2, traits: [rapid_fire]" in derelict("list", "weapons").out


@pytest.mark.slow
def test_what_is_listed_for_both_rule_sets_names_its_rules(derelict):
    for kind in ("scenarios", "options", "situations"):
        listed = json.loads(derelict("list", kind, "--json", "--mod", KEPT / "mod_1.yaml").out)
        assert {one["rules"] for one in listed.values()} == {"derelict", "tactical"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", [("play", "--text"), ("list", "tiles"), ("simulate", "--games=1", "--bot=random")]
)
def test_every_command_warns_of_a_mod_that_holds_nothing(derelict, tmp_path, command):
    status, _, err = derelict(*command, "--mod", tmp_path)
    assert status == 0 and "warning: no file" in err


def test_a_kind_of_the_tactical_rules_at_the_top_is_told_its_place(derelict, tmp_path):
    (tmp_path / "mod.yaml").write_text("missions: {}")
    assert "Does it belong under 'tactical'?" in derelict("check", tmp_path).err
