"""What an autosave costs, over a whole game for four. From the project's root:

python -m tests.benchmarks.saving
"""

import os
import sys
import tempfile
import time
from statistics import median

from derelict import Game
from derelict.bots.simulator import bot_orders
from derelict.session import folders
from derelict.session.autosaver import Autosaver


def main():
    game, costs = Game.new(players=4, seed=3), {"the frame": [], "the writer": [], "loading": []}
    autosaver, turn, largest = Autosaver(game, sys.exit), game.view().turn, 0
    for _ in bot_orders(game, "tactician"):
        if game.over or game.view().turn == turn:
            continue
        turn, began, in_all = game.view().turn, time.thread_time(), time.process_time()
        autosaver.keep_up(wait=True)
        costs["the frame"].append(own := time.thread_time() - began)
        costs["the writer"].append(time.process_time() - in_all - own)
        began = time.process_time()
        Game.load(autosaver.latest)
        costs["loading"].append(time.process_time() - began)
        largest = max(largest, autosaver.latest.stat().st_size)
    for name, seconds in costs.items():
        print(f"{name}: median {median(seconds) * 1000:.2f} ms of CPU, most {max(seconds) * 1000:.2f} ms")
    kept = len(folders.newest_first(folders.autosaves()))
    print(f"{len(costs['loading'])} autosaves, {kept} kept, the largest {largest // 1000} kB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["DERELICT_HOME"] = home
        main()
