"""Whatever is done to valid content, it is refused with places, or its game plays to the end.

DERELICT_MUTANTS=500 tries more, and DERELICT_MUTANTS=500:1000 tries others.
"""

import copy
import os
import random
import shutil
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
import yaml

from derelict import Game, load_content
from derelict.bots import BOTS
from derelict.bots.simulator import LAST_ROUND, MOST_ORDERS
from derelict.catalog import ContentError
from derelict.core.setup import Seat, Setup
from derelict.crawl.narration import narrate
from derelict.crawl.texts import rules_text
from derelict.session.content import BUILT_IN
from derelict.session.situations import run_situation
from derelict.tactical import texts
from tests.invariants import play_checked, restless
from tests.tactical.invariants import CHECKS

SEEDS = range(*map(int, os.environ.get("DERELICT_MUTANTS", "16").split(":")))
EXAMPLES = sorted(path for path in (Path(__file__).parent.parent / "examples").iterdir() if path.is_dir())
NUMBERS = (-1, 0, 0, 1, 1, 2, 6, 12, 20, 100, 1000, 10**12)
JUNK = (None, "", "nonsense", True, 2.5, [], {}, [[]], {"remove": True}, {"extends": "ambush"}, "é\x1b[2J{0}")


@cache
def sources():
    files = sorted(path for folder in (*BUILT_IN, *EXAMPLES) for path in folder.rglob("*.yaml"))
    return [yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in files]


def spots(value, name=""):
    """Each value in a tree: what holds it, its key there, and the nearest name above it."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        label = f"{name} item" if isinstance(value, list) else key
        yield value, key, label
        yield from spots(value[key], label)


@cache
def donors():
    """All that is written anywhere under each name. Swapped in, it is often valid and never tried before."""
    found = defaultdict(list)
    for source in sources():
        for holder, key, name in spots(source):
            found[name].append(holder[key])
    return found


def mutate(definition, luck):
    places = list(spots(definition))
    telling = [place for place in places if place[2] not in ("name", "text", "icon", "colour", "label")]
    if not telling:
        return
    holder, key, name = luck.choice(telling)
    value, donor = holder[key], copy.deepcopy(luck.choice(donors().get(name) or JUNK))
    way = luck.choices(["delete", "junk", "swap", "graft"], [2, 1, 5, 6])[0]
    if way == "delete":
        del holder[key]
    elif way == "junk":
        holder[key] = copy.deepcopy(luck.choice(JUNK))
    elif type(value) is int:
        holder[key] = luck.choice(NUMBERS)
    elif name in ("shape", "map") and isinstance(value, str):
        holder[key] = slip(value, ".#+D=^@~>A", luck)
    elif way == "graft" and isinstance(holder, list):
        holder.insert(key, donor)
    elif way == "graft" and type(value) is type(donor) and isinstance(value, dict | list):
        holder[key] = value | donor if isinstance(value, dict) else value + donor
    else:
        holder[key] = donor


def slip(text, letters, luck):
    at = luck.randrange(len(text) + 1)
    return text[:at] + luck.choice(["", *letters]) + text[at + luck.randrange(2) :]


def put_in_play(source, luck):
    """Changes the source so that its game is sure to meet it, and gives that game's set-up."""

    def one_of(kind):
        return luck.choice(list(source.get(kind) or getattr(load_content().definitions, kind)))

    for encounter in source.get("encounters", {}).values():
        encounter["count"] = 25
    squad, enemies = one_of("squads"), one_of("enemies")
    for key, unit in source.get("units", {}).items():
        if unit.get("kind") == "enemy":
            source.setdefault("enemies", {}).setdefault(enemies, {})["common"] = key
        elif unit.get("kind", "marine") == "marine" and "extends" not in unit:
            squad = "mutants"
            source["squads"] = {squad: {"name": "Mutants", "models": [key] * 4}}
    seats = (Seat(squad, doctrine=one_of("doctrines")),) * luck.choice([1, 1, 2, 3])
    options = tuple(source.get("options", ()))
    return Setup(seats, one_of("scenarios"), options, enemies, one_of("difficulties"), luck.randrange(10**6))


def put_in_mission(source, luck):
    """The same, for what a file holds under `tactical`."""
    known = load_content().definitions.tactical
    mission, enemies, difficulty = (
        luck.choice(list(source.get(kind) or getattr(known, kind)))
        for kind in ("missions", "enemies", "difficulties")
    )
    for card in source.get("cards", {}).values():
        card["count"] = 50
    for key, unit in source.get("units", {}).items():
        if unit.get("kind") == "enemy" and key != "tyrant":
            source.setdefault("enemies", {}).setdefault(enemies, {})["common"] = key
        elif unit.get("kind", "marine") == "marine" and key != "tyrant":
            swaps = [{"unit": "marine", "becomes": key}]
            source["options"] = {"mutants": {"name": "Mutants", "mechanics": {"swaps": swaps}}}
    options = ("action_cards", "mixed_brood", "charging_brood", *source.get("options", ()))
    return Setup(
        (Seat(),) * luck.choice([1, 2]), mission, options, enemies, difficulty, luck.randrange(10**6)
    )


def write_mutant(folder, luck, is_tactical=False):
    """Two mods: one removes what a file defines, and the other defines it again, mutated."""
    whole = copy.deepcopy(luck.choice([one for one in sources() if ("tactical" in one) == is_tactical]))
    source = whole["tactical"] if is_tactical else whole
    removals = {kind: {key: {"remove": True} for key in source[kind]} for kind in source}
    setup = (put_in_mission if is_tactical else put_in_play)(source, luck)
    definitions = [source[kind][key] for kind in removals for key in removals[kind]]
    for _ in range(luck.choice([1, 1, 2, 3])):
        mutate(luck.choice(definitions), luck)
    text = yaml.dump(whole, Dumper=yaml.CSafeDumper, sort_keys=False)
    if luck.random() < 0.1:
        text = slip(text, "\t\n :-#'\"[{&*", luck)
    for example in EXAMPLES:
        shutil.copytree(example, folder, ignore=shutil.ignore_patterns("*.yaml"), dirs_exist_ok=True)
    removing = {"tactical": removals} if is_tactical else removals
    (folder / "removals.yaml").write_text(yaml.safe_dump(removing), encoding="utf-8")
    (folder / "mutant.yaml").write_text(text, encoding="utf-8")
    return setup, removals.get("situations", ())


def play_out(game, choose):
    view = game.view()
    for _ in range(MOST_ORDERS):
        if game.over or game.round > LAST_ROUND:
            break
        for event in game.apply(choose(game.question, game.view())):
            narrate(event, view)
            event.apply(view)
    assert game.over, f"it has not ended by round {game.round}"


def loaded(tmp_path, situations, record_property):
    """The mutant's content, or None if it is refused as it should be."""
    try:
        content = load_content(*EXAMPLES, tmp_path / "removals.yaml", tmp_path / "mutant.yaml")
    except ContentError as error:
        record_property("fate", "refused")
        assert error.problems
        for problem in error.problems:
            lines = problem.place.path.read_text(encoding="utf-8").split("\n")
            assert lines[problem.place.line - 1] == problem.place.source
            assert 1 <= problem.place.column <= len(problem.place.source) + 1
        return None
    record_property("fate", "played")
    for name in content.situations.keys() & situations:
        failure = run_situation(content, name)
        assert failure is None or all(problem.place.source for problem in failure.problems)
    return content


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_a_mutant_is_refused_with_places_or_plays_to_its_end(seed, tmp_path, record_property):
    setup, situations = write_mutant(tmp_path, random.Random(seed))
    if (content := loaded(tmp_path, situations, record_property)) is None:
        return
    known = content.definitions
    assert all(rules_text(known, encounter) for encounter in known.encounters.values())
    game = Game.start(content, setup)
    play_out(game, BOTS["tactician"](seed).choose if seed % 5 == 0 else restless(seed))
    game.save(tmp_path / "game.json")
    assert Game.load(tmp_path / "game.json").digest() == game.digest()


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS[::2])
def test_a_tactical_mutant_is_refused_with_places_or_plays_to_its_end(seed, tmp_path, record_property):
    setup, situations = write_mutant(tmp_path, random.Random(seed), is_tactical=True)
    if (content := loaded(tmp_path, situations, record_property)) is None:
        return
    known = content.definitions.tactical
    assert all(texts.rules_text(known, one) for one in (*known.cards.values(), *known.units.values()))
    game = Game.start(content, setup)
    play_checked(
        game, BOTS["tactician"](seed).choose if seed % 8 == 0 else restless(seed), tmp_path, 0, CHECKS
    )
    assert game.outcome
