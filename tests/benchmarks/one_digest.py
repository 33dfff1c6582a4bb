"""Check that `simulate` gives one digest for every hash seed, number of jobs and Python. From the root:

python -m tests.benchmarks.one_digest PYTHON...

Each PYTHON is an interpreter that has the project's dependencies. With none, it is the one that runs this.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
SIMULATIONS = (
    "--bot tactician --players 2 --scenario rescue",
    "--bot tactician --scenario escape --enemies cult --option wall_breach",
    "--bot random --players 4 --scenario survival --enemies swarm --option darkness --option passing_play",
)
WAYS = (("0", 1), ("1", 2), ("4242", 3))
"""Hash seeds, each with a number of jobs."""


def digest(python, simulation, hash_seed, jobs):
    command = [python, "-m", "derelict", "simulate", "--json", "--jobs", str(jobs), *simulation.split()]
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    return json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))["digest"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="*", default=[sys.executable])
    parser.add_argument("--games", type=int, default=10)
    arguments = parser.parse_args()
    rows = set()
    for python in arguments.pythons:
        version = subprocess.check_output([python, "--version"], text=True).strip()
        for hash_seed, jobs in WAYS:
            row = [digest(python, f"{one} --games {arguments.games}", hash_seed, jobs) for one in SIMULATIONS]
            print(f"{version:14} hash seed {hash_seed:4}  jobs {jobs}:", *row, flush=True)
            rows.add(tuple(row))
    print("All agree." if len(rows) == 1 else "They differ.")
    raise SystemExit(len(rows) != 1)


if __name__ == "__main__":
    main()
