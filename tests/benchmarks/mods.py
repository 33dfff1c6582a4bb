"""Play random mods that pass `check`, to find any that crashes or hangs a game. From the project's root:

python -m tests.benchmarks.mods --mods 5000
"""

import argparse
import random
import tempfile
import time
import traceback
from collections import Counter
from functools import cache
from pathlib import Path

from derelict import Game, load_content
from derelict.bots import BOTS
from derelict.core import ENEMIES, MOST_DICE
from derelict.core.events import RuleFired
from derelict.crawl.definitions.rules import Rule
from derelict.crawl.previews import attacks, danger, intents, walks
from derelict.crawl.previews import status as crawl_status
from derelict.crawl.table.orders import Move
from derelict.script.knowledge import known_content
from derelict.tactical.previews import lanes, plans
from derelict.tactical.previews import status as tactical_status
from tests import invariants
from tests.script.random_mods import ModWriter, changed
from tests.tactical import invariants as tactical_invariants
from tests.yaml_models import from_yaml

SETUPS = 78
"""Each set-up's patches take time to apply, so mods share them."""
ORDERS, ORDERS_A_TURN = 30, 6
TACTICIAN_EVERY, SAVE_EVERY = 23, 101


@cache
def set_up(number, is_tactical):
    content = load_content()
    setup = (tactical_invariants if is_tactical else invariants).random_setup(content, number)
    if not is_tactical and number % 4 == 0:
        setup = setup._replace(scenario="unconscious")
    setup = setup._replace(options=content.options_for(setup.scenario, setup.options, ()))
    rules, rulebook = content.rule_set_for(setup.scenario), content.rulebook(setup)
    return rules, rulebook, content.in_force(rules, rulebook.setup).value


def crowded(definitions, setup, luck):
    """Items, tokens and an enemy from the start, which a short game would seldom meet otherwise."""
    encounters, near = definitions.encounters, {"random": "marines"}
    items = [key for key, one in encounters.items() if one.item]
    enemies = [key for key, one in definitions.units.items() if one.kind == "enemy"]
    do = [{"give": {"item": luck.choice(items), "to": near}} for _ in range(2)]
    do += [
        {"place": {"encounter": luck.choice(list(encounters)), "face": face, "at": near}}
        for face in ("up", "up", "down")
    ]
    # At first there is no room for enemies beside the squad.
    later = [{"spawn": {"unit": luck.choice(enemies), "near": near}} for _ in range(2)]
    later += [
        {"give_status": {"status": luck.choice(list(definitions.statuses)), "target": {"random": kind}}}
        for kind in ("marines", "enemies")
    ]
    rules = {
        "crowd": from_yaml(Rule, {"when": "game_starts", "do": do}),
        "more": from_yaml(Rule, {"when": "turn_ends", "do": later, "once": True}),
    }
    level = definitions.difficulties[setup.difficulty]
    level = changed(level, rules=level.rules | rules)
    return changed(definitions, difficulties=definitions.difficulties | {setup.difficulty: level})


def word_cards(rules, definitions, written):
    for kind, table in written.items():
        for key in list(table)[:3]:
            rules.card_text(definitions, getattr(definitions, kind)[key])


def preview_crawl(view, orders, luck):
    crawl_status.shown_counters(view), crawl_status.carried_items(view)
    danger.threatened(view), danger.uncounted(view), danger.landings(view), danger.break_chance(view)
    walks.watched(view), walks.unlit(view)
    for piece in (*view.models.values(), *view.tokens.values()):
        crawl_status.facts(view, piece)
    for enemy in (model for model in view.models.values() if model.side == ENEMIES):
        intents.intent_of(view, enemy)
    model = getattr(luck.choice(orders), "model", None)
    own = [order for order in orders if getattr(order, "model", None) == model]
    for square in attacks.targets(view, own)[:1]:
        attacks.attacks_on(view, own, square)
    for move in [order for order in own if isinstance(order, Move)][-1:]:
        walks.walk(view, move)


def preview_tactical(view, orders, luck):
    tactical_status.places(view), tactical_status.shown_counters(view), tactical_status.blips_due(view)
    lanes.lanes(view), lanes.danger(view)
    for piece in (*view.models.values(), *view.objects.values()):
        tactical_status.facts(view, piece)
    for order in orders:
        if order.verb in ("shoot", "assault"):
            plans.strike(view, order)


def play_mod(seed):
    """Play the start of a game under one mod. Returns how many times its rules ran."""
    luck, is_tactical = random.Random(seed), seed % 3 == 0
    rules, plain, root = set_up(luck.randrange(SETUPS), is_tactical)
    writer = ModWriter(seed, root, rules)
    definitions = writer.mod()
    word_cards(rules, definitions, writer.written)
    if not is_tactical:
        definitions = crowded(definitions, plain.setup, luck)
    game = Game(rules.set_up(rules.rulebook(definitions, plain.setup, plain.tiles), seed))
    choose = BOTS["tactician"](seed).choose if seed % TACTICIAN_EVERY == 0 else invariants.restless(seed)
    (view, events), fired, previewed = game.opening, 0, luck.randrange(ORDERS // 2)
    view = view.view()
    for number in range(ORDERS + 1):
        for event in events:
            event.apply(view)
            rules.narrate(event, view), rules.text_report.card_shown(event, view)
            fired += isinstance(event, RuleFired) and "random_" in str(event)
            assert all(len(getattr(event, key, ())) <= MOST_DICE for key in ("dice", "attack", "defense"))
        assert view == game.view(), "the old view plus the events is not the new view"
        if game.over or number == ORDERS:
            break
        question = game.question
        assert question.orders, "a question has no answer"
        if question.kind == "turn" and number >= previewed:
            previewed = ORDERS
            (preview_tactical if is_tactical else preview_crawl)(view, question.orders, luck)
            rules.progress(view), rules.text_report.status(view), rules.text_report.marks_of(view)
        is_late = question.kind == "turn" and luck.random() < 1 / ORDERS_A_TURN
        events = game.apply("end" if is_late else choose(question, view))
    word_cards(rules, known_content(view), writer.written)
    if seed % SAVE_EVERY == 0 or (view.delays and seed % 5 == 0):
        with tempfile.TemporaryDirectory() as folder:
            game.save(path := Path(folder) / "game.json")
            assert Game.load(path).digest() == game.digest()
    return fired


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mods", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    failures, fired, slowest = Counter(), 0, (0, 0)
    for seed in range(arguments.seed, arguments.seed + arguments.mods):
        began = time.process_time()
        try:
            fired += play_mod(seed)
        except Exception as error:
            where = str(traceback.extract_tb(error.__traceback__)[-1])
            if not failures[where]:
                print(f"seed {seed}: {traceback.format_exc(limit=-6)}", flush=True)
            failures[where] += 1
        slowest = max(slowest, (time.process_time() - began, seed))
    print(f"{failures.total()} of {arguments.mods} mods failed, and their rules ran {fired} times.")
    print(f"It took {time.process_time():.0f} s. The slowest, seed {slowest[1]}, took {slowest[0]:.1f} s.")
    raise SystemExit(bool(failures))


if __name__ == "__main__":
    main()
