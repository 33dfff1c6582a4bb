"""Time how long commands take to start, against importing the libraries that they need. From the root:

python -m tests.benchmarks.startup

Each is run from cached bytecode, as it is once installed. The figure is the least CPU time of several runs.
`check` is timed once more with nothing in the game's own cache, as on its first start.
"""

import os
import resource
import subprocess
import sys
import tempfile

FLOOR = ["-c", "import typer, rich.console, yaml; from pydantic import BaseModel"]
TARGETS = {"--version": 1.2, "--help": 1.2, "check examples/long_signal": 4}
RUNS = 10


def cpu_seconds(arguments, environment):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main():
    commands = [FLOOR, *(["-m", "derelict", *line.split()] for line in TARGETS)]
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}
        runs = []
        for run in range(RUNS):
            environment["XDG_CACHE_HOME"] = f"{folder}/cache {run}"
            runs.append([cpu_seconds(command, environment) for command in (commands[-1], *commands)])
    first_check, floor, *times = map(min, zip(*runs, strict=True))
    print(f"The floor: {floor:.2f} s")
    for (line, target), seconds in zip(TARGETS.items(), times, strict=True):
        print(f"derelict {line}: {seconds:.2f} s, {seconds / floor:.2f} x (target {target})")
    print(f"The first check: {first_check:.2f} s, {first_check / floor:.2f} x")


if __name__ == "__main__":
    main()
