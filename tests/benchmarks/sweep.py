"""Play every scenario at 1 to 4 players, with no option, each optional rule and all four. From the root:

python -m tests.benchmarks.sweep --bot tactician --seeds 10 --jobs 2
"""

import argparse
import multiprocessing
import time
import traceback
from collections import Counter, defaultdict
from itertools import product

from derelict import Game, load_content
from derelict.bots.simulator import bot_orders

OPTIONS = ("wall_breach", "darkness", "separated", "jamming_signal")
MIXES = [(), *((option,) for option in OPTIONS), OPTIONS]


def play(case):
    bot, seed, scenario, players, options = case
    try:
        others = [option for option in OPTIONS if option not in options]
        game = Game.new(players=players, scenario=scenario, options=options, no_options=others, seed=seed)
        for _ in bot_orders(game, bot):
            pass
    except Exception:
        return case, "error", traceback.format_exc(limit=-4)
    return case, game.outcome or "unfinished", ""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bot", default="tactician")
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    scenarios = load_content().definitions.scenarios
    cases = list(product([arguments.bot], range(arguments.seeds), scenarios, range(1, 5), MIXES))
    began, tally = time.monotonic(), defaultdict(Counter)
    with multiprocessing.Pool(arguments.jobs) as pool:
        for case, outcome, report in pool.imap(play, cases, chunksize=4):
            tally[case[2]][outcome] += 1
            if outcome in ("error", "unfinished"):
                print(outcome, case, report, flush=True)
    for scenario, outcomes in tally.items():
        print(f"{scenario:22} won {outcomes['victory'] / outcomes.total():4.0%}  {dict(outcomes)}")
    print(f"{len(cases)} games in {time.monotonic() - began:.0f} s")
    raise SystemExit(any(outcomes["error"] or outcomes["unfinished"] for outcomes in tally.values()))


if __name__ == "__main__":
    main()
