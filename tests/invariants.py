"""What must hold after every order of every game. The property tests and the soak both play through this."""

import random
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from derelict import Game, IllegalOrder
from derelict.core.setup import Seat, Setup
from derelict.core.sight import is_clear
from derelict.crawl import turns
from derelict.crawl.table import events as on
from derelict.crawl.table.orders import Move
from derelict.crawl.table.space import sight_blockers, watchers
from derelict.crawl.table.state import LEADER
from derelict.crawl.table.view import View

REVEALING = (on.Rolled, on.Contested, on.TileDrawn, on.TokenFlipped, on.BlipFlipped)
LAST_ROUND = 200


class Checks(NamedTuple):
    """What is particular to one rule set."""

    revealing: tuple[type, ...]
    view: Callable
    table: Callable
    stock: Callable


def random_setup(content, seed):
    luck, known = random.Random(seed), content.definitions
    seats = [
        Seat(luck.choice(list(known.squads)), doctrine=luck.choice(list(known.doctrines)), ask=ask)
        for ask in luck.choices(
            ["attacked", "sighted", "never"], [4, 1, 1], k=luck.choice([1, 1, 2, 2, 3, 4])
        )
    ]
    return Setup(
        tuple(seats),
        list(known.scenarios)[seed % len(known.scenarios)],
        tuple(option for option in known.options if luck.random() < 0.3),
        luck.choice(list(known.enemies)),
        luck.choice(list(known.difficulties)),
        seed,
        luck.choice(list(known.hulks)),
    )


def restless(seed):
    """Picks a verb first, so that rare orders are given as often as moves, and prefers long moves."""
    luck, weights = random.Random(seed), {"move": 5, "step": 5, "use": 4, "end": 0.5, "auto": 0.1}

    def choose(question, view):
        verbs = list(dict.fromkeys(order.verb for order in question.orders))
        verb = luck.choices(verbs, [weights.get(verb, 1) for verb in verbs])[0]
        orders = [order for order in question.orders if order.verb == verb]
        return orders[max(luck.randrange(len(orders)) for _ in range(1 + (verb == "move")))]

    return choose


def _undoes_past_luck(game, asked):
    """A blow at a door is told after psi is spent on its die, so undo may go back as far as that question."""
    if asked.kind == "psi" and game.can_undo:
        game = game.copy()
        assert game.undo() and game.question.orders == asked.orders
    return game.can_undo


def play_checked(game, choose, folder, thorough, checks=None):
    """Play to the end. The dear checks are made at a share of the questions: `thorough`, from 0 to 1."""
    checks = checks or Checks(REVEALING, _check_the_view, _check_the_table, _stock)
    luck, stock, view = random.Random(game.setup.seed), None, game.marines_view()
    while not game.over:
        assert game.round <= LAST_ROUND, "the game never ends"
        assert game.legal(), "a question has no answer"
        order = choose(game.question, game.view() if view.rulebook.keeps_secrets else view)
        is_thorough = luck.random() < thorough
        if is_thorough:
            _check_the_door(game, luck)
            _check_saving(game, order, folder / f"{game.setup.seed}.json")
            checks.view(game, luck)
        before = game.copy() if is_thorough else None
        asked, events = game.question, game.apply(order)
        for event in events:
            event.apply(view)
        assert view == game.marines_view(), "the old view plus the events is not the new view"
        if any(isinstance(event, checks.revealing) for event in events):
            assert not _undoes_past_luck(game, asked), "undo would cross a roll, a draw or a flip"
        elif before and game.can_undo:
            undone = game.copy()
            assert undone.undo() and undone.digest() == before.digest() and undone.legal() == before.legal()
        if game.over or game.question.kind == "turn":
            checks.table(game)
            found = checks.stock(game)
            stock = stock or found
            assert found == stock, f"{found} is not conserved: it began as {stock}"


def _check_the_door(game, luck):
    digest = game.digest()
    for order in luck.sample(game.legal(), min(3, len(game.legal()))):
        by_order, by_text = game.copy(), game.copy()
        assert by_order.apply(order) == by_text.apply(str(order)), f"'{order}' does not mean itself"
    for illegal in (Move("nobody", 0), "move nobody 0,0", "dance", ""):
        try:
            game.apply(illegal)
        except IllegalOrder:
            continue
        raise AssertionError(f"'{illegal}' was taken")
    assert game.digest() == digest, "a copy or an illegal order changed the game"


def _check_the_view(game, luck):
    view = game.view()
    _check_sight(view, luck)
    assert type(view) is View
    if game.question.kind == "turn":
        assert turns.question(view) == game.question, "the question depends on something hidden"
    assert not any(view.tokens[token].encounter or view.tokens[token].hits for token in _state(game).faces)


def _check_saving(game, order, path):
    game.save(path)
    loaded, twin = Game.load(path), game.copy()
    path.unlink()
    assert (loaded.digest(), loaded.question, loaded.history()) == (
        game.digest(),
        game.question,
        game.history(),
    )
    assert loaded.apply(order) == twin.apply(order) and loaded.digest() == twin.digest()


def _check_sight(view, luck):
    floor, blockers = view.hulk.floor, sight_blockers(view)
    one = luck.choice(list(floor))
    assert view.hulk.in_view(one) == tuple(
        at for at in sorted(floor) if at != one and is_clear(one, at, floor)
    )
    for other in floor:
        assert is_clear(one, other, floor, blockers) == is_clear(other, one, floor, blockers), (
            "sight is one-way"
        )


def _check_the_table(game):
    state = _state(game)
    assert {model.at: model.id for model in state.models.values()} == state.standing, (
        "two models share a square"
    )
    assert len(state.standing) == len(state.models), "two models share a square"
    for model in state.models.values():
        assert model.asleep or model.at in state.hulk.floor, f"{model.id} is off the floor"
        assert model.at not in state.closed_doors(), f"{model.id} is in a closed door"
    assert sum(len(section.squares) for section in state.hulk.sections) == len(state.hulk.floor), (
        "sections overlap"
    )
    if game.over:
        return
    for blip in state.blips.values():
        assert blip.outside is not None or not watchers(state, blip.at), f"{blip.id} is face down in sight"
    parts = state.hulk.parts
    manned = {parts[model.at] for model in state.commanded() if model.is_marine}
    ways_on = [end.square for end in state.connections]
    ways_on += [wall.at - wall.direction for wall in state.barriers.values() if wall.kind == "weak_wall"]
    if manned and not any(parts[square] in manned for square in ways_on):
        for goal in state.rulebook.scenario.goal:
            assert all(parts.get(square) in manned for square in goal.needs(state)), "the goal is cut off"
        if state.exits or any(marker.kind == "exit" for marker in state.markers):
            assert manned <= {parts[end.square] for end in state.exits}, "marines are sealed in"


def _stock(game):
    """How many of each thing exist, wherever they are."""
    state = _state(game)
    plan = state.rulebook.plan
    tiles = Counter(state.tile_deck) + Counter(section.tile for section in state.hulk.sections)
    tiles[plan.crossing] += sum(squad.has_crossing for squad in state.squads)
    tiles[plan.buffer] += state.stock.buffers
    del tiles[""], tiles[plan.dead_end]
    tokens = [token.encounter or state.faces[token.id] for token in state.tokens.values() if not token.made]
    tokens += [
        model.encounter
        for model in (*state.models.values(), *state.departed)
        if model.encounter and not model.made
    ]
    tokens += [*state.token_deck, *state.stock.discards, *state.out_of_game]
    encounters = state.rulebook.content.encounters
    blips = (*state.supply, *state.pool, *state.used_blips, *state.values.values())
    drawn = state.rulebook.breachable and state.rulebook.breachable.becomes
    return {
        # A breach swaps a corridor for a junction, so only the junctions are sure to be conserved.
        "tiles": tiles[drawn] if drawn else tiles,
        "tokens": Counter(token for token in tokens if encounters[token].count),
        "blips": Counter(value for value in blips if value != LEADER),
    }


def _state(game):
    return game._run.state
