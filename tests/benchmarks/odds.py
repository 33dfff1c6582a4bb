"""Time the exact odds of the largest rolls, with nothing cached: python -m tests.benchmarks.odds"""

import time
from itertools import product

from derelict.core import MOST_DICE
from derelict.crawl.combat import odds as crawl
from derelict.tactical.combat.fighters import Fighter
from derelict.tactical.previews import odds as tactical

MOST_SECONDS = 0.1


def seconds(module, work, *arguments):
    """The median of five, in processor time."""
    times = []
    for _ in range(5):
        for cached in (one for one in vars(module).values() if hasattr(one, "cache_clear")):
            cached.cache_clear()
        began = time.process_time()
        work(*arguments)
        times.append(time.process_time() - began)
    return sorted(times)[2]


def main():
    contest = max(
        seconds(crawl, crawl.odds, MOST_DICE, defense, *flags)
        for defense in (MOST_DICE - 1, MOST_DICE)
        for flags in product((False, True), repeat=3)
    )
    fighter = Fighter(MOST_DICE, mighty=True, parry="sword")
    assault = seconds(tactical, tactical.duel, fighter, fighter._replace(guard=True))
    print(
        f"The slowest contest takes {contest * 1000:.0f} ms, and the slowest assault {assault * 1000:.0f} ms."
    )
    raise SystemExit(max(contest, assault) > MOST_SECONDS)


if __name__ == "__main__":
    main()
