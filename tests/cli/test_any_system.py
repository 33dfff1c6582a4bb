"""What differs from one system to the next: encodings, paths and the start of a process."""

import gc
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from derelict.bots import simulator

MOD = "scenarios: {fire: {extends: recon, name: Zoë’s 火}}\nencounters: {ambush: {count: 40}}\n"


@pytest.fixture
def mod(tmp_path):
    (path := tmp_path / "mod.yaml").write_text(MOD, encoding="utf-8")
    return path


@pytest.mark.slow
@pytest.mark.parametrize(("encoding", "shown"), [("cp1252", "Zoë’s ?"), ("ascii", "Zo??s ?")])
def test_text_that_the_terminal_cannot_hold_is_printed_and_typed_without_harm(mod, encoding, shown):
    command = [sys.executable, "-m", "derelict", "play", "--text", "--mod", mod, "--scenario", "fire"]
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run(command, input=b"\x81\r\nquit\r\n", capture_output=True, env=environment)
    assert done.returncode == 0
    assert shown in done.stdout.decode(encoding) and b"is not possible now" in done.stderr


@pytest.mark.slow
def test_jobs_start_afresh_and_load_the_mods_for_themselves(derelict, mod, monkeypatch):
    def digest(*more):
        choices = ["--bot", "random", "--games", 2, "--mod", Path(mod.name), "--scenario", "fire"]
        return json.loads(derelict("simulate", "--json", *choices, *more).out)["digest"]

    monkeypatch.chdir(mod.parent)
    alone = digest()
    # A forked job would inherit this, and fail.
    monkeypatch.setattr(simulator, "BOTS", {})
    assert digest("--jobs", 2) == alone


def test_the_colon_of_a_drive_is_not_taken_for_the_name_of_a_situation(derelict):
    status, _, err = derelict("play", "--text", "--situation", r"C:\mods\gone.yaml")
    assert status == 1 and "gone.yaml:1:1: " in err


@pytest.mark.slow
def test_a_closed_pipe_ends_the_command_without_a_word():
    reading, writing = os.pipe()
    os.close(reading)
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONUNBUFFERED"}
    command = [sys.executable, "-m", "derelict", "odds", "2", "2", "--json"]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, env=environment)
    os.close(writing)
    assert done.returncode == 1 and (done.stderr == b"" or sys.platform == "win32")


def test_ctrl_c_while_the_command_is_loading_shows_no_traceback():
    code = """if True:
        import sys
        class Interrupt:
            def find_spec(name, *_):
                if name == "pydantic":
                    raise KeyboardInterrupt
        sys.meta_path.insert(0, Interrupt)
        from derelict.cli.main import main
        main()"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


def test_the_collector_runs_again_once_a_command_starts(derelict, monkeypatch):
    seen = []
    monkeypatch.setattr("derelict.cli.odds.odds", lambda *_, **__: seen.append(gc.isenabled()))
    assert derelict("odds", 2, 2).status == 0
    assert derelict("--help").status == 0
    assert [*seen, gc.isenabled()] == [True, True]


def test_no_input_at_all_is_the_end_of_input(derelict):
    assert derelict("play", "--text", typed=None).status == 0


def test_orders_from_a_file_with_a_byte_order_mark_are_understood(derelict):
    assert derelict("play", "--text", "--seed", 1, typed="\ufeffplace 1\r\n").err == ""
