"""How the tactician fares on whole expeditions, and whether its choices matter.

python -m tests.benchmarks.expeditions [CELL ...] [--runs N] [--seed N]
"""

import argparse
import time
from collections import Counter
from statistics import mean
from typing import NamedTuple

from derelict import load_content
from derelict.bots.crawl import CrawlBot
from derelict.bots.crawl.reading import Reading
from derelict.bots.expedition import Quartermaster
from derelict.core import Seat
from derelict.core.events import RuleFired
from derelict.core.orders import Shoot
from derelict.expedition import outfitting
from derelict.session.expedition import Expedition


class Cell(NamedTuple):
    plan: str
    players: int
    runs: int
    aim: str
    depth: int = 0
    spends: bool = True
    withdraws: bool = True


CELLS = {
    "solo": Cell("full", 1, 100, "30 to 55%"),
    "pair": Cell("short", 2, 40, "25 to 60%"),
    "four": Cell("short", 4, 40, "25 to 60%"),
    "short": Cell("short", 1, 40, "none"),
    "deepest": Cell("full", 1, 40, "under 15%", depth=5),
    "miser": Cell("full", 1, 100, "at most half of solo", spends=False),
    "stubborn": Cell("full", 1, 100, "less than solo", withdraws=False),
}


class NoWayBack(Reading):
    way_back = frozenset()


class Stubborn(CrawlBot):
    """The tactician, but it never withdraws."""

    reader = NoWayBack


def play(content, cell, seed, seen):
    """Plays one expedition to its end, and counts in `seen` the kit that takes effect."""
    expedition = Expedition.start(content, cell.plan, [Seat()] * cell.players, seed, cell.depth)
    ashore = Quartermaster(seed, spends=cell.spends)
    while question := expedition.question:
        if expedition.game and expedition.game.question:
            board(expedition, (CrawlBot if cell.withdraws else Stubborn)(seed), seen)
        else:
            expedition.apply(ashore.choose(expedition, question.player))
    return expedition.state


def board(expedition, bot, seen):
    game, content = expedition.game, expedition.content.definitions
    going = [marine for player in expedition.state.players for marine in player.going]
    kit = {("perks", key) for marine in going for key in marine.perks}
    kit |= {("gear", key) for marine in going for key in marine.gear}
    kit |= {("relics", key) for key in expedition.state.relics}
    # A modifier or an aura sets off no rule: it is in force for the whole boarding.
    for kind, key in kit:
        one = getattr(content, kind)[key]
        seen[kind, key] += bool(one.modifiers or getattr(one, "auras", None))
    count_rules(game.opening[1], seen)
    while question := game.question:
        order = bot.choose(question, view := game.view())
        if isinstance(order, Shoot):
            count_shot(content, view, order, seen)
        count_rules(game.apply(order), seen)


def count_rules(events, seen):
    for event in events:
        if type(event) is RuleFired:
            seen[tuple(outfitting.source_path(event.path).split(".")[:2])] += 1


def count_shot(content, view, order, seen):
    for token in view.tokens.values():
        if token.holder == order.model and (key := outfitting.own_id("gear", token.encounter)):
            seen["gear", key] += content.gear[key].weapon == order.weapon


def share(flags):
    flags = list(flags)
    return f"{sum(flags)} of {len(flags)} ({mean(flags):.0%})" if flags else "none"


def report(name, cell, states, legs):
    won = [one for one in states if one.ending == "won"]
    lost = [one for one in states if one.ending != "won"]
    print(f"{name}: won {share(one.ending == 'won' for one in states)}; the aim is {cell.aim}")
    print(f"  endings: {dict(Counter(one.ending for one in states))}")
    print(f"  losses in the last two legs: {share(len(one.route) >= legs - 1 for one in lost)}")
    print(f"  wins with a marine of the first boarding: {share(map(has_founder, won))}")
    for leg in range(legs):
        if debriefs := [one.debriefs[leg] for one in states if len(one.debriefs) > leg]:
            fates = [[line.fate for line in one.marines] for one in debriefs]
            print(
                f"  leg {leg + 1}: won {share(one.outcome == 'victory' for one in debriefs)},"
                f" withdrew from {sum('withdrew' in one for one in fates)},"
                f" {mean(one.count('dead') for one in fates) / cell.players:.1f} dead a squad,"
                f" {mean(one.rounds for one in debriefs):.0f} rounds"
            )


def has_founder(state):
    return any(marine.joined == 0 for player in state.players for marine in player.marines)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cells", nargs="*", default=list(CELLS))
    parser.add_argument("--runs", type=int)
    parser.add_argument("--seed", type=int, default=20_000)
    asked, content, seen = parser.parse_args(), load_content(), Counter()
    for name in asked.cells:
        cell, began = CELLS[name], time.process_time()
        states = [play(content, cell, asked.seed + run, seen) for run in range(asked.runs or cell.runs)]
        report(name, cell, states, len(content.definitions.expeditions[cell.plan].legs))
        print(f"  {(time.process_time() - began) / len(states):.1f} s a run", flush=True)
    kit = [(kind, key) for kind in ("perks", "gear", "relics") for key in getattr(content.definitions, kind)]
    print(f"seen to take effect: {share(seen[one] > 0 for one in kit)}")
    print("never seen:", ", ".join(key for kind, key in kit if not seen[kind, key]) or "none")


if __name__ == "__main__":
    main()
