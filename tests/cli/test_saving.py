import re
import signal
from pathlib import Path

import pytest

from derelict import Game
from derelict.session import folders, records, save_list
from tests.session.saving import break_the_enemy_turn, refuse_writes, rewritten

TWO_TURNS = "\n\nend\n\n\nend\n"


@pytest.fixture
def save(derelict):
    out = derelict("play", "--text", "--seed", 1, typed=TWO_TURNS).out
    return Path(re.search(r'kept\. .* --load "(.*)"', out)[1])


def test_a_typed_game_is_kept_when_its_input_ends(save):
    assert save == save_list.to_continue().path
    assert Game.load(save).round == 3


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_typed_game_is_kept_when_it_is_interrupted(derelict, monkeypatch, number):
    def interrupt(_):
        assert callable(signal.getsignal(number))
        signal.raise_signal(number)

    monkeypatch.setattr("builtins.input", interrupt)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    status, out, _ = derelict("play", "--text", "--seed", 1)
    signal.signal(signal.SIGINT, before)
    assert status == 130 and "The game is kept" in out
    assert Game.load(save_list.to_continue().path).digest() == Game.new(seed=1).digest()


@pytest.mark.slow
def test_a_typed_game_is_recorded_and_a_bots_is_not(derelict):
    derelict("play", "--text", "--seed", 2, "--bot", "random")
    derelict("play", "--text", "--seed", 1, typed="end\n\n" * 400)
    assert [record.seed for record in records.read()] == [1]


def test_save_alone_saves_among_the_named_saves(derelict):
    derelict("play", "--text", "--seed", 1, typed="save\n")
    assert [one.about.name for one in save_list.saved_games() if not one.is_autosave] == ["Recon, round 1"]


def test_the_game_goes_on_when_the_disk_is_full(derelict, monkeypatch):
    refuse_writes(monkeypatch)
    status, out, err = derelict("play", "--text", "--seed", 1, typed=f"save\n{TWO_TURNS}")
    assert (status, err.count("No space left")) == (0, 3)
    assert "Round 3" in out and "is kept" not in out


@pytest.mark.parametrize("command", [("play", "--text", "--load"), ("replay", "--verify")])
def test_a_bad_save_is_refused_and_the_newest_good_autosave_offered(derelict, save, tmp_path, command):
    (tmp_path / "torn.json").write_text("{")
    status, out, err = derelict(*command, tmp_path / "torn.json")
    assert (status, out) == (1, "")
    assert "torn.json: This save is cut off" in err and str(save) in err


@pytest.mark.slow
def test_verify_passes_a_true_save_and_names_the_first_order_of_another(derelict, save):
    status, out, _ = derelict("replay", save, "--verify")
    assert status == 0 and Game.load(save).digest() in out
    with rewritten(save) as old:
        old["orders"][1][1] += 1
    status, _, err = derelict("replay", save, "--verify")
    assert status == 1 and "Order 2 of" in err


def test_a_replay_can_be_read(derelict, save):
    status, out, _ = derelict("replay", save, "--text")
    assert status == 0
    assert re.findall(r"^> (.*)", out, re.MULTILINE) == [text for text, _ in Game.load(save).history()]


@pytest.mark.slow
def test_a_failure_saves_the_last_good_state_with_a_report_that_reproduces_it(derelict, monkeypatch):
    with monkeypatch.context() as fault:
        break_the_enemy_turn(fault)
        status, _, err = derelict("play", "--text", "--seed", 1, typed=TWO_TURNS)
        (report,) = folders.named_saves().glob("*.txt")
        save = report.with_suffix(".json")
        assert status == 1 and str(report) in err and str(save) in err and "Traceback" not in err
        assert "a fault in the rules" in report.read_text()
        monkeypatch.chdir(report.parent)
        status, _, err = derelict(*re.search(r"    derelict (.*)", report.read_text())[1].split())
        assert status == 1 and "'end', fails with KeyError" in err
    assert len(Game.load(save).view().marines()) == 5
    assert "no longer does" in derelict("replay", save, "--verify").out


def test_a_failure_is_reported_elsewhere_when_the_home_cannot_be_written(derelict, monkeypatch, home):
    home.write_text("in the way")
    monkeypatch.setattr("tempfile.tempdir", str(home.parent))
    break_the_enemy_turn(monkeypatch)
    err = derelict("play", "--text", "--seed", 1, typed=TWO_TURNS).err
    (save,) = home.parent.glob("failure-*.json")
    assert str(save) in err and Game.load(save).round == 1


def test_a_failure_in_a_simulation_is_reported_with_its_set_up(derelict, monkeypatch):
    break_the_enemy_turn(monkeypatch)
    assert derelict("simulate", "--seed", 41, "--bot", "random").status == 1
    (report,) = folders.named_saves().glob("*.txt")
    assert "seed=41" in report.read_text() and "derelict simulate --seed 41" in report.read_text()


def test_a_typed_save_replaces_a_save_and_nothing_else(derelict, tmp_path):
    (mod := tmp_path / "mod.yaml").write_text("mine")
    Game.new(seed=2).save(save := tmp_path / "game.json")
    err = derelict("play", "--text", "--seed", 1, typed=f"save {mod}\nsave {save}\n").err
    assert mod.read_text() == "mine" and f"{mod} is there already" in err
    assert Game.load(save).setup.seed == 1


def test_loading_does_not_refill_the_clock(derelict, tmp_path):
    game = Game.new(scenario="break_out", options="clock", seed=1)
    while game.question.kind != "turn":
        game.apply(game.legal()[0])
    game.clock.run(game.view(), 100)
    game.save(tmp_path / "game.json")
    out = derelict("play", "--text", "--load", tmp_path / "game.json").out
    assert f"Seconds left: {game.clock.left:.0f}\n" in out
