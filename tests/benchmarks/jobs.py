"""`derelict simulate` with two jobs: its gain over one, and its memory. Run it from the project's root:

python -m tests.benchmarks.jobs [gain] [memory]

`gain` compares wall-clock times, start-up included, so it needs two idle cores.
`memory` reads the peak from `os.wait4`, which Windows lacks.
"""

import json
import os
import subprocess
import sys
import time

MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)
"""In the units of `ru_maxrss`."""


def command(bot, games, jobs):
    choices = ["--bot", bot, "--games", str(games), "--jobs", str(jobs)]
    return [sys.executable, "-m", "derelict", "simulate", "--json", *choices]


def wall_clock(games, jobs):
    began = time.perf_counter()
    report = subprocess.run(command("tactician", games, jobs), check=True, stdout=subprocess.PIPE).stdout
    return time.perf_counter() - began, json.loads(report)["digest"]


def gain(games=200):
    (one, digest), (two, other_digest) = wall_clock(games, 1), wall_clock(games, 2)
    assert digest == other_digest, "two jobs played other games than one"
    print(f"{games} tactician games: {one:.1f} s with one job, {two:.1f} s with two")
    print(f"Gain: {one / two:.2f} × (target 1.8 or more)")


def peak(games):
    """The most megabytes that any one of the command's processes held."""
    with subprocess.Popen(command("random", games, 2), stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, "the simulator failed"
    return usage.ru_maxrss / MEGABYTE


def memory(few=1000, many=10_000):
    early, late = peak(few), peak(many)
    print(f"Peak memory: {early:.1f} MB over {few:,} random games, {late:.1f} MB over {many:,}")
    print(f"Growth: {late / early:.2f} × (target: flat)")


PARTS = {"gain": gain, "memory": memory}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
