"""What reading the enemy is worth in solo `recon`, against each list. From the root:

python -m tests.benchmarks.reading --seeds 200 --first 10000 --jobs 2
"""

import argparse
import gc
import multiprocessing
from statistics import mean

from derelict import Game, load_content
from derelict.bots.crawl import CrawlBot
from derelict.bots.crawl.reading import Reading
from derelict.bots.simulator import LAST_ROUND
from derelict.core.setup import Seat, Setup
from tests.benchmarks.balance import percent, table


class NoReading(Reading):
    """Every enemy is taken for a plain one, no warning is seen, and no status is good or bad."""

    def __init__(self, view):
        super().__init__(view)
        self.traits, self.warnings = {}, []

    def burden(self, status):
        return 0


class Unreading(CrawlBot):
    reader = NoReading


def is_won(enemies, player, seed):
    content = load_content()
    options = content.options_for("recon", (), ())
    game = Game.start(content, Setup((Seat("line"),), "recon", options, enemies=enemies, seed=seed))
    bot = player(seed)
    while game.question and game.round <= LAST_ROUND:
        game.apply(bot.choose(game.question, game.view()))
    return game.outcome == "victory"


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--first", type=int, default=10000)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--only", help="enemy lists, with commas between")
    args = parser.parse_args()
    seeds, rows = range(args.first, args.first + args.seeds), []
    lists = load_content().definitions.enemies
    gc.freeze()  # The content lives for good, so the collector need not walk it again and again.
    with multiprocessing.Pool(args.jobs) as pool:
        for enemies in args.only.split(",") if args.only else lists:
            on, off = (
                mean(pool.starmap(is_won, [(enemies, player, seed) for seed in seeds]))
                for player in (CrawlBot, Unreading)
            )
            rows.append([f"`{enemies}`", percent(on), percent(off), f"{100 * (on - off):+.1f}"])
    print(table(["Enemies", "Reading", "Not reading", "Points"], rows))


if __name__ == "__main__":
    main()
