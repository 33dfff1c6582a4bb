"""How often each player wins, as the tables of docs/balance.md. From the root:

python -m tests.benchmarks.balance scenarios --seeds 200 --first 10000 --log games.jsonl
python -m tests.benchmarks.balance scenarios --only recon,escape --players 1,4 --seeds 100
"""

import argparse
import gc
import json
import multiprocessing
import time
from collections import defaultdict
from contextlib import nullcontext
from pathlib import Path
from statistics import mean, median
from typing import NamedTuple

from derelict import Game, load_content
from derelict.bots import BOTS
from derelict.bots.simulator import LAST_ROUND, Summary, play_many
from derelict.core.setup import Seat, Setup
from derelict.crawl.ending import goal_met
from tests.benchmarks.tricks import TRICKS

PLAYERS = {**BOTS, **TRICKS}
EARLY = 3
TABLES = ("scenarios", "random", "tricks", "choices", "recon")


class Cell(NamedTuple):
    scenario: str = "recon"
    players: int = 1
    bot: str = "tactician"
    difficulty: str = "normal"
    squad: str = "line"
    doctrine: str | None = None
    enemies: str = "brood"
    hulk: str = "classic"
    preset: str | None = None
    """Its options are switched on."""


class Record(NamedTuple):
    outcome: str
    rounds: int
    early_losses: int
    """Marines dead by the end of round 3."""
    ran_out: bool
    service_way: bool
    cpu_seconds: float


def play(cell, seed, content=None):
    content = content or load_content()
    began = time.process_time()
    seats = (Seat(cell.squad, doctrine=cell.doctrine),) * cell.players
    chosen = content.definitions.presets[cell.preset].options if cell.preset else ()
    setup = Setup(seats, cell.scenario, content.options_for(cell.scenario, chosen, ()), seed=seed)
    game = Game.start(
        content, setup._replace(difficulty=cell.difficulty, enemies=cell.enemies, hulk=cell.hulk)
    )
    bot, early, is_won = PLAYERS[cell.bot](seed), None, False
    while game.question and game.round <= LAST_ROUND:
        view = game.view()
        if early is None and view.round > EARLY:
            early = view
        # Nothing can take this victory away, and the other squads may have a long walk out.
        if is_won := bool(cell.players > 1 and early and view.departed and goal_met(view)):
            break
        game.apply(bot.choose(game.question, view))
    view = game.view()
    return Record(
        "victory" if is_won else game.outcome or "unfinished",
        view.round,
        sum(model.is_marine for model in (early or view).fallen),
        not view.stock.tiles,
        any(section.kind == "service_way" for section in view.hulk.sections),
        round(time.process_time() - began, 3),
    )


def _play(case):
    return case, play(*case)


def read_log(log):
    known = {}
    for line in log.read_text(encoding="utf-8").splitlines() if log and log.exists() else ():
        cell, seed, record = json.loads(line)
        known[Cell(*cell), seed] = Record(*record)
    return known


def logged(cells, seeds, log):
    """The records that the log holds of each cell, however few."""
    known = read_log(log)
    found = {cell: [known[cell, seed] for seed in seeds if (cell, seed) in known] for cell in cells}
    return {cell: records for cell, records in found.items() if records}


def measure(cells, seeds, jobs=1, log=None):
    """The records of each cell. A game that the log already holds is not played again."""
    known = read_log(log)
    cases = [(cell, seed) for seed in seeds for cell in cells if (cell, seed) not in known]
    with (
        multiprocessing.Pool(jobs) if jobs > 1 else nullcontext() as pool,
        log.open("a", encoding="utf-8", buffering=1) if log else nullcontext() as file,
    ):
        for case, record in pool.imap_unordered(_play, cases, 4) if pool else (_play(one) for one in cases):
            known[case] = record
            if file:
                file.write(json.dumps([*case, record]) + "\n")
    return {cell: [known[cell, seed] for seed in seeds] for cell in cells}


def wins(records):
    return mean(record.outcome == "victory" for record in records)


def percent(share):
    return f"{100 * share:.3g}%"


def wins_of(records):
    return f"{wins(records):.0%} of {len(records)}" if records else ""


def table(heads, rows):
    return "\n".join("| " + " | ".join(row) + " |" for row in [heads, ["---"] * len(heads), *rows])


def by_scenario(results, columns, head, figure):
    """A row for each scenario, and a column for each value of one field of the cells."""
    rows = defaultdict(lambda: defaultdict(list))
    for cell, records in results.items():
        rows[cell.scenario][getattr(cell, columns)] += records
    heads = list(next(iter(rows.values())))
    lines = [[f"`{name}`", *(figure(row[one]) for one in heads)] for name, row in rows.items()]
    return table([head, *map(str, heads)], lines)


def course_of_play(results):
    rows = []
    for scenario in dict.fromkeys(cell.scenario for cell in results):
        own = {cell.players: records for cell, records in results.items() if cell.scenario == scenario}
        figures = (
            [f"{median(one.rounds for one in records):g}" for records in own.values()],
            [f"{mean(one.early_losses for one in own[players]) / players:.1f}" for players in own],
            [f"{100 * mean(one.ran_out for one in records):.0f}" for records in own.values()],
            [f"{100 * mean(one.service_way for one in records):.0f}" for records in own.values()],
        )
        rows.append([f"`{scenario}`", *map(" / ".join, figures)])
    heads = ["Median rounds", "Marines a squad loses by round 3", "Tile deck runs out, %", "Service way, %"]
    return table(["Scenario", *heads], rows)


def solo_recon(seeds):
    games = list(play_many((), Setup(seed=seeds.start), "tactician", len(seeds)))
    summary = Summary.of(games).as_json()
    figures = {"rounds": summary["rounds"]["median"], **summary["medians"]}
    rows = [[f"Median {name}", str(value)] for name, value in figures.items()]
    rows.append(
        [f"An enemy by round {EARLY}", percent(mean(one.first_enemy_round <= EARLY for one in games))]
    )
    return table(["Figure", "Found"], [*rows, ["Wins", wins_of(games)]])


def choices():
    known = load_content().definitions
    usual = known.squads[Cell().squad].doctrine
    standard = Cell(enemies=known.presets["standard"].enemies, preset="standard")
    return {
        **{("Enemies", name): Cell(enemies=name) for name in known.enemies},
        **{("Hulk", name): Cell(hulk=name) for name in known.hulks},
        ("Preset", "standard"): standard,
        **{(f"Preset, {count} players", "standard"): standard._replace(players=count) for count in (2, 3, 4)},
        **{("Difficulty", name): Cell(difficulty=name) for name in known.difficulties},
        **{("Squad", name): Cell(squad=name) for name in known.squads},
        **{("Doctrine", name): Cell(doctrine=None if name == usual else name) for name in known.doctrines},
    }


def cells_of(kind, scenarios, counts):
    if kind == "choices":
        return list(dict.fromkeys(choices().values()))
    bots = {"scenarios": ["tactician"], "random": ["random"], "tricks": ["tactician", *TRICKS]}[kind]
    return [Cell(scenario, players, bot) for scenario in scenarios for players in counts for bot in bots]


def report(kind, results):
    if kind == "choices":
        rows = [[what, f"`{name}`", wins_of(results.get(cell))] for (what, name), cell in choices().items()]
        return table(["Choice", "Id", "Wins"], rows)
    columns = "bot" if kind == "tricks" else "players"
    won = by_scenario(results, columns, "Scenario", wins_of)
    return f"{won}\n\n{course_of_play(results)}" if kind == "scenarios" else won


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("--only", help="scenarios, with commas between them")
    parser.add_argument("--players", default="1,2,3,4")
    parser.add_argument("--seeds", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--log", type=Path, help="keeps each game: start a new one when the game changes")
    parser.add_argument("--logged", action="store_true", help="play nothing, and report what the log holds")
    asked = parser.parse_args()
    seeds = range(asked.first, asked.first + asked.seeds)
    if asked.table == "recon":
        print(solo_recon(seeds))
        return
    missions = [name for name, one in load_content().definitions.scenarios.items() if not one.tutorial]
    gc.freeze()  # The content lives for good, so the collector need not walk it again and again.
    counts = [int(count) for count in asked.players.split(",")]
    cells = cells_of(asked.table, asked.only.split(",") if asked.only else missions, counts)
    results = (
        logged(cells, seeds, asked.log) if asked.logged else measure(cells, seeds, asked.jobs, asked.log)
    )
    print(report(asked.table, results))
    records = [record for records in results.values() for record in records]
    unfinished = sum(record.outcome == "unfinished" for record in records)
    minutes = sum(record.cpu_seconds for record in records) / 60
    print(f"\n{len(records):,} games, {unfinished} unfinished, in {minutes:.1f} CPU-minutes")


if __name__ == "__main__":
    main()
