"""Kill a process again and again while it saves, and open every save that it leaves. From the project's root:

python -m tests.benchmarks.kill_while_saving --kills 200
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from derelict import BadSave, Game
from derelict.bots.simulator import bot_orders
from derelict.session.autosaver import Autosaver
from derelict.session.saves.files import DRAFTS

ROOT = Path(__file__).parents[2]
LONGEST_WAIT = 0.05


def save_for_ever(path):
    """Goes on from the save that the last victim left. It both replaces that file and autosaves."""
    autosaver = Autosaver(Game.load(path), sys.exit)
    orders = bot_orders(autosaver.game, "random")
    while True:
        autosaver.keep_now()
        print(flush=True)
        autosaver.game.save(path)
        if next(orders, None) and autosaver.game.over:
            autosaver.follow(Game.new(players=4, seed=autosaver.game.setup.seed + 1))
            orders = bot_orders(autosaver.game, "random")


def kill_while_saving(folder, kills):
    """Every other kill waits until a file is being written. The rest come at random."""
    luck, tally, path = random.Random(0), Counter(), folder / "game.json"
    Game.new(players=4, seed=0).save(path)
    command = [sys.executable, "-m", "tests.benchmarks.kill_while_saving", "--victim", str(path)]
    environment = os.environ | {"DERELICT_HOME": str(folder)}
    for number in range(kills):
        with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as victim:
            victim.stdout.readline()
            time.sleep(luck.uniform(0, LONGEST_WAIT))
            while number % 2 and victim.poll() is None and not any(folder.rglob(DRAFTS)):
                pass
            assert victim.poll() is None, "the process ended by itself"
            victim.kill()
        tally["kills"] += 1
        for draft in list(folder.rglob(DRAFTS)):
            tally["in mid-write"] += 1
            draft.unlink()
        autosaves = list(folder.glob("autosaves/*.json"))
        tally["bad"] += not autosaves
        for save in (path, *autosaves):
            try:
                Game.load(save)
                tally["opened"] += 1
            except BadSave as error:
                print(error)
                tally["bad"] += 1
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.victim:
        save_for_ever(arguments.victim)
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        tally = kill_while_saving(Path(folder), arguments.kills)
    print(f"{dict(tally)} in {time.monotonic() - began:.0f} s")
    raise SystemExit(bool(tally["bad"]))


if __name__ == "__main__":
    main()
