"""How long the brood's turn takes with 22 stalkers: python -m tests.benchmarks.brood

Each mission is played by the tactician. As each round's last order is given, stalkers are added out of
sight until there are 22, the nearer squares first, and the whole turn that follows is timed on that copy.
"""

import argparse
import gc
import time
from statistics import median, quantiles

from derelict import Game, load_content
from derelict.bots import BOTS
from derelict.core.dice import Stream
from derelict.core.grid import DIRECTIONS
from derelict.core.orders import END_TURN
from derelict.core.paths import walk_distances
from derelict.core.pieces import ENEMIES
from derelict.core.questions import PASS
from derelict.session.rule_driver import RuleDriver
from derelict.tactical.models import new_model
from derelict.tactical.table.sight import in_sight

STALKERS = 22
TARGET = 50


def crowded(rest, luck):
    state = rest.copy()
    taken = in_sight(state).union(state.standing, state.blips_aboard(), state.barriers, state.flames)
    near = walk_distances(state.terrain.around, [marine.at for marine in state.marines()])
    free = [square for square, steps in near.items() if steps > 1 and square not in taken]
    for square in luck.shuffled(free[: STALKERS * 3])[: max(0, STALKERS - len(state.enemies()))]:
        unit, facing = state.rulebook.enemies.common, luck.choice(DIRECTIONS)
        state.put_model(new_model(state, state.new_id("e"), unit, ENEMIES, square, facing))
    return state


def milliseconds(state):
    """With every question declined."""
    run = RuleDriver(state)
    # As the window does, so that a collection has only this turn's garbage to look through.
    gc.freeze()
    began = time.process_time()
    run.answer(END_TURN)
    run.go_on(stop_at=["opening"])
    while question := run.question:
        run.answer(PASS if PASS in question.orders else question.orders[0])
        run.go_on(stop_at=["opening"])
    return (time.process_time() - began) * 1000


def turns_of(mission, seed):
    game, bot, luck = Game.new(scenario=mission, seed=seed), BOTS["tactician"](seed), Stream(seed)
    while question := game.question:
        order = bot.choose(question, game.view())
        if order == END_TURN and len((state := crowded(game.moment.rest, luck)).enemies()) >= STALKERS:
            yield milliseconds(state)
        game.apply(order)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    seeds, missions = range(parser.parse_args().seeds), load_content().definitions.tactical.missions
    times = [spent for mission in missions for seed in seeds for spent in turns_of(mission, seed)]
    slow = quantiles(times, n=100, method="inclusive")[-1]
    print(f"{len(times)} turns, in CPU time: median {median(times):.1f} ms, 99th percentile {slow:.1f} ms,")
    print(f"longest {max(times):.1f} ms. The target is {TARGET} ms.")


if __name__ == "__main__":
    main()
