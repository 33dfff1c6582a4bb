import sys

import pytest

from tests.benchmarks.one_digest import digest


@pytest.mark.slow
def test_the_digest_of_a_simulation_depends_on_neither_the_hash_seed_nor_the_jobs():
    simulation = "--bot random --players 2 --games 4"
    assert digest(sys.executable, simulation, "1", 1) == digest(sys.executable, simulation, "2", 2)
