"""How loading grows with a mod's size, and what it costs to refuse a file or to report its mistakes:

python -m tests.benchmarks.loading
"""

import gc
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import yaml

from derelict import load_content
from derelict.catalog import ContentError, load
from derelict.session.content import BUILT_IN
from derelict.session.rule_sets import Root

MISTAKES, MISTAKES_SECONDS = 2000, 5
COPIES, MOST_TIMES = 10, 12
MOST_SECONDS, MOST_MEGABYTES = 1, 200

_LAUGHS = "".join(f"{n + 1}: &n{n + 1} [{', '.join([f'*n{n}'] * 9)}]\n" for n in range(12))
TOO_MUCH = {
    "a file of 50 MB": "# padding\n" * 5_000_000,
    "brackets a million deep": "encounters: " + "[" * 1_000_000,
    "blocks 1,000 deep": "".join(" " * depth + "a:\n" for depth in range(1000)),
    "aliases that multiply": "0: &n0 [a]\n" + _LAUGHS,
    "a million values": "encounters: [" + "1," * 1_000_000 + "]",
    "a million lines": "a:\n" * 690_000,
    "a billion dice": "encounters: {ambush: {rules: {r: {when: flipped, do: {roll: {dice: 1000000000}}}}}}",
    "a billion tokens": "encounters: {ambush: {count: 1000000000}}",
    "a table a million wide": "tables: {solo: {size: 1000000}}",
    "a tile 1,000 wide": "tiles:\n  vast:\n    shape: |\n" + f"      +{'.' * 1000}\n" * 1000,
}
SHAPES = {
    "errors": (
        ("encounters", "icon: no_such_icon_{}"),
        ("encounters", "extends: no_such_{}"),
        ("encounters", "rules: {{r: {{when: flipped, do: no_such_{}}}}}"),
        ("encounters", "cont_{}: 1"),
    ),
    "warnings": (
        ("encounters", "rules: {{r: {{when: game_starts, do: discard}}}}"),
        ("encounters", "rules: {{r: {{when: flipped, do: {{heal: this}}}}}}"),
        ("encounters", "rules: {{r: {{when: flipped, do: {{add_threat: {{counter: fuse}}}}}}}}"),
        ("encounters", "item: {{}}"),
        ("statuses", "rounds: 1"),
    ),
}
# In a process of its own, so that the peak is this file's.
_REFUSE = """
import sys, time
from derelict import load_content
from derelict.catalog import ContentError
began = time.process_time()
try:
    load_content(sys.argv[1])
except ContentError as error:
    spent = time.process_time() - began
    try:
        status = open("/proc/self/status").read()
        peak = int(status.partition("VmHWM:")[2].split()[0]) / 1024
    except OSError:
        peak = "nan"
    print(spent, peak, error.problems[0].message)
"""


def renamed(text, number):
    kinds = yaml.load(text, yaml.CSafeLoader)
    for indent, tables in (("    ", kinds.pop("tactical", {})), ("  ", kinds)):
        for key in (key for table in tables.values() for key in table):
            text = re.sub(rf"(?m)^{indent}{key}:", f"{indent}{key}_{number}:", text)
    return text


def write_copies(folder):
    """Our content again and again, file for file. Each copy has its own ids, and patches the first's."""
    for number in range(COPIES):
        for path in (path for source in BUILT_IN for path in source.rglob("*.yaml")):
            text = path.read_text(encoding="utf-8")
            copy = folder / str(number) / path.relative_to(BUILT_IN[0].parent)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(renamed(text, number), encoding="utf-8")


def clean_start():
    """Gives the time, after freeing what the case before left, which takes seconds."""
    gc.collect()
    return time.process_time()


def seconds_to_load(*mods):
    began = clean_start()
    catalog = load(Root, [*BUILT_IN, *mods], builtin=len(BUILT_IN))
    return time.process_time() - began, len(catalog.value.encounters)


def growth_is_linear(folder):
    write_copies(folder)
    rounds = [(seconds_to_load(), seconds_to_load(folder)) for _ in range(5)]
    (ours, few), (both, many) = map(min, zip(*rounds, strict=True))
    print(f"Our content, {few} encounters: {ours:.3f} s")
    print(f"With a mod {COPIES} times its size, {many} encounters: {both:.3f} s, {both / ours:.1f} times")
    return both <= ours * MOST_TIMES


def is_refused_cheaply(name, text, path):
    path.write_text(text, encoding="utf-8")
    answer = subprocess.check_output([sys.executable, "-c", _REFUSE, path], text=True)
    if not answer:
        print(f"{name:26} is not refused")
        return False
    seconds, megabytes, message = answer.strip().split(" ", 2)
    print(f"{name:26}{float(seconds):5.2f} s {float(megabytes):4.0f} MB  {message}")
    return float(seconds) <= MOST_SECONDS and not float(megabytes) > MOST_MEGABYTES


def is_reported_quickly(what, shapes, path):
    tables = {}
    for number in range(MISTAKES):
        kind, text = shapes[number % len(shapes)]
        tables.setdefault(kind, []).append(f"  own_{number}: {{name: Own, {text.format(number)}}}\n")
    path.write_text("".join(f"{kind}:\n{''.join(lines)}" for kind, lines in tables.items()), encoding="utf-8")
    began = clean_start()
    try:
        problems = load_content(path).warnings
    except ContentError as error:
        problems = error.problems
    seconds = time.process_time() - began
    print(f"{len(problems)} {what} are reported in {seconds:.2f} s")
    return len(problems) == MISTAKES and seconds <= MISTAKES_SECONDS


def main():
    with tempfile.TemporaryDirectory() as scratch:
        met = [growth_is_linear(Path(scratch, "copies"))]
        met += [is_refused_cheaply(*case, Path(scratch, "mod.yaml")) for case in TOO_MUCH.items()]
        met += [is_reported_quickly(*case, Path(scratch, "mistakes.yaml")) for case in SHAPES.items()]
    raise SystemExit(not all(met))


if __name__ == "__main__":
    main()
