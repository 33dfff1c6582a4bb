import re
import subprocess
import sys

import pytest

from derelict import load_content
from derelict.core.setup import Setup
from derelict.session.try_encounter import try_encounter
from tests.session.test_try_encounter import the_step

BELL = """\
encounters:
  bell:
    name: Bell
    rules:
      found:
        when: flipped
        do:
          - say: Ding
"""


@pytest.fixture
def mod(tmp_path, monkeypatch):
    monkeypatch.setenv("DERELICT_HOME", str(tmp_path / "home"))
    (tmp_path / "bell.yaml").write_text(BELL)
    return tmp_path / "bell.yaml"


@pytest.fixture
def step(mod):
    return the_step(try_encounter(load_content(mod), "bell", Setup(seed=1)))


def trial(mod, *more):
    return "play", "--text", "--seed", "1", "--mod", str(mod), "--try", "bell", *more


@pytest.mark.slow
def test_a_trial_names_each_rule_with_its_file_and_line_and_can_start_again(derelict, mod, step):
    status, out, err = derelict(*trial(mod), typed=f"{step}\nagain\n{step}\n")
    assert (status, err) == (0, "")
    assert len(re.findall(f"Rule 'found' of Bell, at {re.escape(str(mod))}:5\nDing", out)) == 2


@pytest.mark.slow
def test_rules_can_be_left_out_of_a_trial_and_shown_in_any_game(derelict, mod, step):
    out = derelict(*trial(mod, "--no-show-rules"), typed=f"{step}\n").out
    assert "Ding" in out and "Rule 'found'" not in out
    out = derelict("play", "--text", "--scenario", "tutorial", "--show-rules").out
    assert re.search(r"Rule '\w+' of .*tutorial\.yaml:\d+", out)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--try", "ambsh"), "Did you mean 'ambush'"),
        (("--try", ""), "There is no encounter"),
        (("--try", "ambush", "--load", "game.json"), "only one of"),
        (("--watch", "--screenshot", "shot.png"), "takes no --watch"),
    ],
)
def test_bad_usage_is_explained(derelict, mod, arguments, message):
    status, _, err = derelict("play", "--text", *arguments)
    assert status == 2 and message in err


@pytest.mark.slow
def test_a_watched_game_tells_of_a_mistake_and_takes_up_the_mended_file(mod, step):
    command = [sys.executable, "-u", "-m", "derelict", *trial(mod, "--watch")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, **pipes) as game:

        def wait_for(words):
            assert any(words in line for line in game.stdout)

        wait_for("Command points")
        mod.write_text(BELL.replace("say", "sya"))
        wait_for(f"{mod}:8:13: there is no effect 'sya'")
        wait_for("keeps the last good content")
        mod.write_text(BELL.replace("Ding", "Dong"))
        wait_for("Reloaded")
        assert "Dong" in game.communicate(f"{step}\nquit\n")[0]
    assert game.returncode == 0
