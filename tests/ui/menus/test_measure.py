import multiprocessing
from pathlib import Path

import pytest

from derelict import load_content
from derelict.bots.simulator import play_many
from derelict.ui.menus.mods import chart, measure
from derelict.ui.menus.mods.screen import ModsScreen
from tests.ui.menus.test_mods import open_mods, wait_until
from tests.ui.pads import SimulatedPad

pytestmark = pytest.mark.slow

EXAMPLES = Path(__file__).parents[3] / "examples"


@pytest.fixture
def measuring(app, user, monkeypatch):
    monkeypatch.setattr(measure, "SEEDS_A_RUN", 2)
    monkeypatch.setattr(chart, "FEWEST_GAMES", 2)
    open_mods(user)
    user.click_on("New")
    user.click_on("Measure")
    return app.top


def test_a_measurement_that_is_stopped_and_goes_on_gives_the_figures_of_compare(app, user, measuring):
    run, pad = measuring.measurement, SimulatedPad(app)
    pad.press("A")
    assert not run.is_running and "Stopped: 0 of 2" in user.read()
    user.key("ENTER")
    wait_until(user, lambda: not run.is_running)
    pair = run.pair
    games = [list(play_many(*one, "tactician", 2)) for one in (((), pair.plain), (pair.mods, pair.modded))]
    assert run.report["changes"] == pair.report(*games)["changes"]
    assert run.report["with"]["digest"] == pair.report(*games)["with"]["digest"]
    assert all(part in user.read() for part in ("Done: 2 of 2", "Probably", "Old locker turned up"))
    written = measuring.ui.written
    assert not [(one, two) for one in written for two in written if one != two and one.box.overlaps(two.box)]
    user.click_on("run")
    assert "Playing: 2 of 4" in user.read()


@pytest.mark.parametrize("leave", ["back", "quit", "kill", "edit"])
def test_no_worker_is_left_however_the_measuring_ends(app, user, home, measuring, leave):
    measuring.measurement.play_up_to(500)
    workers = multiprocessing.active_children()
    assert workers
    if leave == "back":
        user.key("ESCAPE")
        assert isinstance(app.top, ModsScreen)
    elif leave == "quit":
        app.modding.stop()
    elif leave == "kill":
        for worker in workers:
            worker.kill()
    else:
        (home / "mods" / "my_mod" / "mod.yaml").write_text("encounters: [")
    wait_until(user, lambda: not (measuring.measurement.is_running or multiprocessing.active_children()))
    if leave in ("kill", "edit"):
        assert "Measure again" in user.read()
        user.click_on("run")
        assert ("Playing" if leave == "kill" else "mod.yaml") in user.read()


@pytest.mark.parametrize(
    ("mod", "scenario", "enemies"),
    [
        ("curios", "recon", "brood"),
        ("long_signal", "long_signal", "brood"),
        ("dead_letter", "dead_letter", "brood"),
        ("night_shift", "recon", "night_shift"),
    ],
)
def test_the_first_game_on_offer_is_one_in_which_the_mod_has_a_part(mod, scenario, enemies):
    first = next(iter(measure.games_for(EXAMPLES / mod, load_content(EXAMPLES / mod))))
    assert (first.scenario, first.enemies) == (scenario, enemies)
