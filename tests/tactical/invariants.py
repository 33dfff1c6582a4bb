"""What must hold of every tactical game, for `tests.invariants.play_checked`."""

import random
from collections import Counter

from derelict.core.setup import Seat, Setup
from derelict.session.replays import Replay
from derelict.tactical import options
from derelict.tactical.blips import MOST_WAITING
from derelict.tactical.cards import SIDES, hand_of
from derelict.tactical.table import BroodView, sight
from derelict.tactical.table import events as on
from derelict.tactical.table.orders import Action
from derelict.tactical.table.view import View
from tests.invariants import Checks

REVEALING = (on.Rolled, on.Struck, on.Rerolled, on.BlipFlipped, on.BlipInspected, on.BlipPlaced, on.CardDrawn)


def random_setup(content, seed):
    rng, known = random.Random(seed), content.definitions.tactical
    asks = rng.choices(["attacked", "sighted", "never"], [4, 1, 1], k=rng.choice([1, 1, 2, 3, 4]))
    return Setup(
        tuple(Seat(ask=ask) for ask in asks),
        list(known.missions)[seed % len(known.missions)],
        tuple(option for option in known.options if rng.random() < 0.5),
        rng.choice(list(known.enemies)),
        rng.choice(list(known.difficulties)),
        seed,
    )


def random_setup_for_a_person(content, seed):
    return random_setup(content, seed)._replace(brood="person")


def check_the_view(game, rng):
    view, legal = game.view(), game.legal()
    is_brood = game.question.player == view.rulebook.brood_seat
    assert type(view) is (BroodView if is_brood else View)
    assert len(set(map(str, legal))) == len(legal), "two orders have one text"
    for part in (game.question.parts or [game.question]) if game.question.kind == "turn" else ():
        own = view.for_seat(part.player)
        pieces = own.brood() if is_brood else own.marines(part.player)
        listed = [one for piece in pieces for one in options.affordable(own, piece)]
        assert listed == [one for one in part.orders if isinstance(one, Action)], "an order rests on a secret"
    if rng.random() < 0.2:
        Replay.of(game).verify()


def check_the_table(game):
    state = game._run.state
    aboard = [model for model in state.models.values() if state.is_aboard(model)]
    blips = [blip for blip in state.blips.values() if blip.outside is None]
    squares = [piece.at for piece in (*aboard, *blips)]
    assert len(set(squares)) == len(squares), "two pieces share a square"
    assert {model.at: model.id for model in aboard}.items() <= state.standing.items()
    assert state.closed_doors().union(state.wards).isdisjoint(squares), "a piece is in a door or a barrier"
    assert all(model.at in state.terrain.floor for model in state.crew()), "a marine is off the floor"
    for model in state.models.values():
        numbers = [model.actions, model.psi, model.hits - 1, *(arm.shots or 0 for arm in model.arms)]
        assert min(numbers) >= 0, f"{model} has less than nothing"
        assert not (model.overwatch and model.guard), f"{model.id} is on overwatch and on guard"
    assert min([state.command, *(blip.actions for blip in state.blips.values())]) >= 0
    enemies = state.rulebook.enemies
    assert sum(model.unit == enemies.common for model in state.models.values()) <= enemies.most
    assert min(state.reserves.values(), default=0) >= 0
    waiting = Counter(blip.outside for blip in state.blips.values() if blip.outside)
    assert max(waiting.values(), default=0) <= MOST_WAITING
    holders = {None, *state.models, *(model.id for model in state.departed)}
    for thing in state.objects.values():
        assert (thing.at is None) != (thing.holder is None) and thing.holder in holders, f"{thing} is lost"
    assert state.values.keys() == state.blips.keys() and state.enemy_cards == len(state.brood_hand)
    if not game.over:
        assert not state.pending, "a card was left unsettled"
        assert sight.in_sight(state).isdisjoint(blip.at for blip in blips), "a blip is in sight"


def stock(game):
    state = game._run.state
    piles = [pile.get(side, ()) for pile in (state.decks, state.discards) for side in SIDES]
    return {
        "blips": Counter([*state.stack, *state.used_blips, *state.values.values()]),
        "cards": Counter(
            card for pile in (*piles, *(hand_of(state, side) for side in SIDES)) for card in pile
        ),
        "marines": sum(one.is_marine for one in (*state.models.values(), *state.fallen, *state.departed)),
    }


CHECKS = Checks(REVEALING, check_the_view, check_the_table, stock)
PERSON_CHECKS = CHECKS._replace(revealing=tuple(kind for kind in REVEALING if kind is not on.BlipPlaced))
"""A person draws a blip before being asked for its entry, so the placing alone can be undone."""
