"""Play every mission many times, and print the tables of docs/balance.md. From the root:

python -m tests.benchmarks.missions --first-seed 1000 --seeds 200 --charging 60 --modules 20
"""

import argparse
import multiprocessing
import sys
import time
import traceback
from collections import defaultdict
from itertools import combinations
from statistics import fmean, median
from typing import NamedTuple

from derelict import Game, load_content
from derelict.bots.comparison import share_interval
from derelict.bots.simulator import bot_orders

MODULES = ("command_units", "mixed_brood", "action_cards")
MIXES = [mix for size in range(len(MODULES) + 1) for mix in combinations(MODULES, size)]
BAND = 0.25, 0.70
TACTICIANS_SHARE = 5
"""Of the games under each mix of modules, the tactician plays one in so many."""


class Case(NamedTuple):
    run: str
    mission: str
    bot: str
    seed: int
    options: tuple = ()
    no_options: tuple = ()


class Result(NamedTuple):
    case: Case
    outcome: str
    rounds: int = 0
    losses: int = 0
    seconds: float = 0
    report: str = ""

    @property
    def won(self):
        return self.outcome == "victory"

    @property
    def failed(self):
        return self.outcome in ("error", "unfinished")


def play(case):
    began = time.process_time()
    try:
        game = Game.new(
            players=1 + case.seed % 4,
            scenario=case.mission,
            options=case.options,
            no_options=case.no_options,
            seed=case.seed,
        )
        for _ in bot_orders(game, case.bot):
            pass
    except Exception:
        return Result(case, "error", report=traceback.format_exc(limit=-4))
    losses = sum(model.is_marine for model in game.view().fallen)
    return Result(case, game.outcome or "unfinished", game.round, losses, time.process_time() - began)


def cases_for(mission, first_seed, seeds, charging, modules):
    for seed in range(first_seed, first_seed + seeds):
        yield from (Case(bot, mission, bot, seed) for bot in ("tactician", "random"))
    for seed in range(first_seed, first_seed + min(charging, seeds)):
        yield Case("charging", mission, "tactician", seed, ("charging_brood",))
    for mix in MIXES:
        others = tuple(module for module in MODULES if module not in mix)
        for number in range(modules):
            bot = "random" if number % TACTICIANS_SHARE else "tactician"
            yield Case("modules", mission, bot, first_seed + number, mix, others)


def share(results):
    return f"{fmean(one.won for one in results):.1%}" if results else "-"


def print_missions(runs, missions):
    print("| Mission | Tactician wins | Random wins | Median rounds | Marines lost | CPU s a game |")
    for mission in missions:
        games = runs["tactician", mission]
        rounds, lost = median(one.rounds for one in games), fmean(one.losses for one in games)
        wins = f"{share(games)} | {share(runs['random', mission])}"
        print(f"| {mission} | {wins} | {rounds:g} | {lost:.1f} | {fmean(one.seconds for one in games):.2f} |")


def print_broods(runs, missions):
    pairs = {one: list(zip(runs["tactician", one], runs["charging", one], strict=False)) for one in missions}
    pairs["all"] = [pair for found in pairs.values() for pair in found]
    print("\n| Mission | Wins against the brood | Against the charging brood |")
    for mission, found in pairs.items():
        print(
            f"| {mission} | {share([real for real, _ in found])} | {share([other for _, other in found])} |"
        )
    differences = [charging.won - real.won for real, charging in pairs["all"]]
    low, high = share_interval(differences)
    print(f"{len(differences)} pairs differ by {fmean(differences):+.1%}, 95% from {low:+.1%} to {high:+.1%}")


def print_modules(runs, missions):
    print("\n| Modules | Games | Errors or unfinished | Tactician wins |")
    for mix in MIXES:
        games = [one for mission in missions for one in runs["modules", mission] if one.case.options == mix]
        wins = share([one for one in games if one.case.bot == "tactician"])
        print(f"| {', '.join(mix) or 'none'} | {len(games)} | {sum(one.failed for one in games)} | {wins} |")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("missions", nargs="*", help="otherwise all")
    parser.add_argument("--first-seed", type=int, default=1000)
    parser.add_argument("--seeds", type=int, default=200, help="games of each mission by each bot")
    parser.add_argument("--charging", type=int, default=60, help="of those seeds, against the charging brood")
    parser.add_argument("--modules", type=int, default=20, help="games under each mix of the modules")
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    known = load_content().definitions.tactical.missions
    missions = given.missions or [name for name, one in known.items() if not one.tutorial]
    sizes = given.first_seed, given.seeds, given.charging, given.modules
    cases = [case for mission in missions for case in cases_for(mission, *sizes)]
    runs, failures = defaultdict(list), 0
    with multiprocessing.Pool(given.jobs) as pool:
        for number, result in enumerate(pool.imap(play, cases, chunksize=4), 1):
            runs[result.case.run, result.case.mission].append(result)
            failures += result.failed
            if result.failed:
                print(result.outcome, result.case, result.report, flush=True)
            if number % 100 == 0:
                so_far = share(runs["tactician", result.case.mission])
                print(
                    f"{number} of {len(cases)}: {result.case.mission} {so_far}", file=sys.stderr, flush=True
                )
    print_missions(runs, missions)
    if given.charging:
        print_broods(runs, missions)
    if given.modules:
        print_modules(runs, missions)
    rates = {mission: fmean(one.won for one in runs["tactician", mission]) for mission in missions}
    outside = [mission for mission, rate in rates.items() if not BAND[0] <= rate <= BAND[1]]
    seconds = sum(one.seconds for found in runs.values() for one in found)
    print(f"\n{len(cases)} games in {seconds:.0f} CPU s, {failures} failed. Out of band: {outside}")
    raise SystemExit(bool(failures or outside))


if __name__ == "__main__":
    main()
