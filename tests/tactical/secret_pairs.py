"""Pairs of games with a person as the brood, which differ only in one side's secrets."""

import random

from derelict import Game
from derelict.session.rule_sets import rule_set_of
from derelict.tactical import secrets
from derelict.tactical.table import events as on
from tests.invariants import restless

MODULES = ("command_units", "mixed_brood", "action_cards")
SHOWING = (on.BlipFlipped, on.BlipDestroyed, on.BlipInspected)


def other_cards(state, hand, side, luck):
    deck = [key for key, card in state.rulebook.content.cards.items() if card.deck == side]
    return tuple(luck.choice(deck) for _ in hand)


def change_marines_secrets(state, luck):
    state.command = luck.choice([points for points in (0, 0, 1, 5) if points != state.command])
    state.hand = other_cards(state, state.hand, "marines", luck)
    state.replace_psi(lambda model: luck.choice([0, 1, 10]))


def change_broods_secrets(state, luck):
    state.values = {name: value % 3 + 1 for name, value in state.values.items()}
    state.stack = tuple(value % 3 + 1 for value in state.stack)
    state.brood_hand = other_cards(state, state.brood_hand, "brood", luck)
    leader = state.rulebook.scenario.leader
    state.reserves = {
        unit: left if unit == leader else 1 - min(1, left) for unit, left in state.reserves.items()
    }


CHANGES = {"marines": change_marines_secrets, "brood": change_broods_secrets}


def pair(game, side, seed):
    """Two games that go on from a rest. In the second, a side has other secrets."""
    rest = game.moment.rest
    changed = rest.copy()
    CHANGES[side](changed, random.Random(seed))
    return Game(rest.copy()), Game(changed)


def public(game):
    view = secrets.public_view(game.marines_view())
    return view, secrets.public_question(view, game.question)


def side_asked(game):
    return "brood" if game.question.player == len(game.setup.seats) else "marines"


def narration(game, order):
    """Gives an order. Returns the log's lines, and whether the rules showed a blip's value."""
    view, lines = game.marines_view(), []
    events = game.apply(order)
    for event in events:
        lines.append(rule_set_of(view.rulebook).narrate(event, view))
        event.apply(view)
    return list(filter(None, lines)), any(isinstance(event, SHOWING) for event in events)


def in_step(one, other, side, seed):
    """Gives both games the same orders until a secret is rightly shown, and yields before each."""
    choose = restless(seed)
    while not (one.over or other.over):
        yield
        # To do what the other game could not would be to show the secret.
        common = [order for order in one.legal() if order in other.legal() and order.verb != "auto"]
        if not common:
            return
        order = choose(one.question._replace(orders=common), None)
        (lines, has_shown), (others, _) = narration(one, order), narration(other, order)
        if has_shown and side == "brood":
            return
        assert lines == others, f"the log tells a secret after '{order}'"
        assert one.can_undo == other.can_undo
