"""What differs from one system to the next: encodings, paths and the start of a process."""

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


@pytest.mark.parametrize(("encoding", "shown"), [("cp1252", "Zoë’s ?"), ("ascii", "Zo??s ?")])
def test_text_that_the_terminal_cannot_hold_is_printed_and_typed_without_harm(mod, encoding, shown):
    command = [sys.executable, "-m", "derelict", "play", "--text", "--mod", mod, "--scenario", "fire"]
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    done = subprocess.run(command, input=b"\x81\r\nquit\r\n", capture_output=True, env=environment)
    assert done.returncode == 0
    assert shown in done.stdout.decode(encoding) and b"is not possible now" in done.stderr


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
