import pytest

from derelict import load_content
from tests.benchmarks.sweep import MIXES, play

SCENARIOS = list(load_content().definitions.scenarios)


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["random", "tactician"])
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_a_slice_of_the_sweep_plays_to_its_end(scenario, bot):
    turn = SCENARIOS.index(scenario)
    _, outcome, report = play((bot, turn, scenario, turn % 4 + 1, MIXES[turn % len(MIXES)]))
    assert outcome in ("victory", "withdrawal", "defeat"), report
