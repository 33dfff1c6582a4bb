"""Play many games over all scenarios and options, checking every invariant. Run it from the project's root:

python -m tests.benchmarks.soak --games 20000 --jobs 2
python -m tests.benchmarks.soak --games 2000 --jobs 2 --rules tactical
python -m tests.benchmarks.soak --games 1000 --jobs 2 --rules brood
"""

import argparse
import multiprocessing
import tempfile
import time
import traceback
from collections import Counter
from functools import partial
from pathlib import Path

from derelict import Game, load_content
from derelict.bots import BOTS
from tests.invariants import play_checked, random_setup, restless
from tests.tactical import invariants as tactical

TACTICIAN_EVERY = 47
"""Random play seldom gets far, so some games are played well. A prime spreads them over the scenarios."""
THOROUGH = 0.002
RULES = {
    "derelict": (random_setup, None),
    "tactical": (tactical.random_setup, tactical.CHECKS),
    "brood": (tactical.random_setup_for_a_person, tactical.PERSON_CHECKS),
}


def soak_one(rules, seed):
    content, (set_up, checks) = load_content(), RULES[rules]
    choose = BOTS["tactician"](seed).choose if seed % TACTICIAN_EVERY == 0 else restless(seed)
    try:
        game = Game.start(content, set_up(content, seed))
        with tempfile.TemporaryDirectory() as folder:
            play_checked(game, choose, Path(folder), THOROUGH, checks)
    except Exception:
        return "failed", f"seed {seed}: {traceback.format_exc(limit=-4)}"
    return game.outcome, ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rules", choices=RULES, default="derelict")
    arguments = parser.parse_args()
    began, outcomes = time.monotonic(), Counter()
    with multiprocessing.Pool(arguments.jobs) as pool:
        seeds = range(arguments.seed, arguments.seed + arguments.games)
        for outcome, report in pool.imap_unordered(partial(soak_one, arguments.rules), seeds, chunksize=10):
            outcomes[outcome] += 1
            if report:
                print(report, flush=True)
    print(f"{dict(outcomes)} in {time.monotonic() - began:.0f} s")
    raise SystemExit(bool(outcomes["failed"]))


if __name__ == "__main__":
    main()
