"""Kill a process at every kind of step of an expedition, and check what it leaves. From the project's root:

python -m tests.benchmarks.kill_expeditions --kills 200

What is left must stand exactly as an undisturbed expedition does, at the last step that the process had
reported as safe or a later one. A finished one must be in the service record once, with the same score.
"""

import argparse
import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from functools import cache

from derelict.session import expedition_saves, folders, service
from derelict.session.expedition_autosaver import ExpeditionAutosaver
from derelict.session.saves.files import DRAFTS
from tests.expedition.playing import next_order, quick, standing

# A server that has done the imports starts each victim far sooner.
PROCESSES = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
PROCESSES.set_forkserver_preload(["tests.expedition.playing", "derelict.session.expedition_autosaver"])
LONGEST_WAIT = 0.05


def step_of(expedition):
    state, game = expedition.state, expedition.game
    if game and game.over:
        return "boarding over"
    return "ending" if state.ending and not expedition.over else state.phase


@cache
def undisturbed(seed):
    """How the expedition stands at each step, with the kind of that step and the order that follows."""
    expedition, steps = quick(seed), []
    while True:
        order = None if expedition.over else str(next_order(expedition))
        steps.append((standing(expedition), step_of(expedition), order))
        if order is None:
            return steps
        expedition.apply(order)


def play_on(home, seed, orders, parent):
    """Goes on from what the last victim left. It sends a line before each save, and one after it."""
    os.environ["DERELICT_HOME"] = home
    files = folders.newest_first(folders.expeditions())
    expedition = expedition_saves.read(files[0]) if files else quick(seed)
    autosaver = ExpeditionAutosaver(expedition, sys.exit)
    for order in (None, *orders):
        if order:
            expedition.apply(order)
        parent.send(step_of(expedition))
        autosaver.keep_now()
        parent.send("safe")
    parent.recv()


def kill_at(messages, seed, orders, delay):
    """Kills after so many messages, or with no delay at the next write. Tells how many steps were safe."""
    ours, theirs = PROCESSES.Pipe()
    victim = PROCESSES.Process(target=play_on, args=(str(folders.home()), seed, orders, theirs))
    victim.start()
    theirs.close()
    lines = [ours.recv() for _ in range(messages)]
    until = time.monotonic() + (delay or 5 * LONGEST_WAIT)
    while time.monotonic() < until and (delay or not any(folders.expeditions().glob(DRAFTS))):
        pass
    victim.kill()
    victim.join()
    with ours, suppress(EOFError, OSError):
        while True:
            lines.append(ours.recv())
    return lines.count("safe")


def place_reached(seed, least):
    """The step at which the files stand, which is one past the last if all is done. A fault raises."""
    steps, files = undisturbed(seed), expedition_saves.in_progress()
    lines = service.service_file().read_text().splitlines() if service.service_file().exists() else []
    record = service.read()
    own = [one.score for one in record.expeditions if one.seed == seed]
    assert record.problems == [] and len(lines) == len(record.expeditions) == seed + len(own)
    assert own in ([], [steps[-1][0][0].score]) and len(files) <= 1
    if not files:
        assert own or least < 0
        return len(steps) if own else -1
    found = standing(expedition_saves.read(files[0].path))
    assert found[0].ending or not own
    return [one for one, *_ in steps].index(found, max(0, least))


def next_target(steps, last, luck):
    """One of the steps after the last, but never past one of another kind."""
    other = next((n for n in range(last + 1, len(steps)) if steps[n][1] != steps[last][1]), len(steps))
    return luck.choice((other, luck.randint(min(last + 1, other), other)))


def kill_expeditions(kills):
    luck, tally, seed, place, target = random.Random(0), Counter(), 0, -1, -1
    for _ in range(kills):
        steps, start = undisturbed(seed), max(0, place)
        target = next_target(steps, max(target, place), luck)
        step = steps[target][1] if target < len(steps) else "the end"
        messages = min(2 * (target - start) + 1, 2 * (len(steps) - start))
        orders = [order for *_, order in steps[start:-1]]
        safe = kill_at(messages, seed, orders, luck.choice((0, luck.uniform(0, LONGEST_WAIT))))
        tally.update(["kills", f"at {step}"])
        for draft in list(folders.expeditions().glob(DRAFTS)):
            tally["in mid-write"] += 1
            draft.unlink()
        try:
            place = place_reached(seed, start + safe - 1 if safe else place)
        except (AssertionError, ValueError) as error:
            print(f"Seed {seed}, after a kill at '{step}': {error!r}")
            return tally + Counter(bad=1)
        if place == len(steps):
            seed, place, target = seed + 1, -1, -1
            tally["finished"] += 1
            print(dict(tally), flush=True)
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    arguments = parser.parse_args()
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DERELICT_HOME"] = folder
        tally = kill_expeditions(arguments.kills)
    print(f"{dict(sorted(tally.items()))} in {time.monotonic() - began:.0f} s")
    raise SystemExit(bool(tally["bad"]))


if __name__ == "__main__":
    main()
