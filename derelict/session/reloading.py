"""Carrying a game on with content that has changed."""

from dataclasses import replace
from operator import attrgetter

from derelict.catalog import ContentError, Problem
from derelict.core.questions import IllegalOrder
from derelict.core.setup import Setup
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.models import new_model
from derelict.crawl.table.pieces import Model, Token
from derelict.crawl.table.rulebook import variant_paths
from derelict.crawl.table.state import State
from derelict.session.content import Content
from derelict.session.game import Game
from derelict.tactical.models import new_model as new_fighter
from derelict.tactical.table.rulebook import variant_paths as mission_paths
from derelict.tactical.table.state import State as MissionState


def carried_on(game: Game, old: Content, new: Content) -> Game:
    """The same game under the new content. Raises `ContentError` if that lacks something in play.

    If an order under way is no longer possible, the game goes on from just before it.
    """
    (before, answers), clock = game.moment, game.clock
    assert isinstance(before, State | MissionState)
    rest = _mission(before, old, new) if isinstance(before, MissionState) else _crawl(before, old, new)
    game = Game(rest)
    try:
        for order in answers:
            game.apply(str(order))
    except IllegalOrder:
        game = Game(rest)
    game.opening, game.clock = (game.view(), []), clock
    return game


def _crawl(before: State, old: Content, new: Content) -> State:
    setup = before.rulebook.setup
    chosen = [*variant_paths(setup), *(("squads", seat.squad) for seat in setup.seats)]
    chosen += [("doctrines", seat.doctrine) for seat in setup.seats if seat.doctrine]
    _insist_on(chosen, new.definitions, old, setup)
    # Who went aboard is settled, whatever the squads now allow.
    rulebook = replace(
        new.crawl_rulebook(setup._replace(seats=tuple(seat._replace(models=()) for seat in setup.seats))),
        setup=setup,
    )
    _insist_on(_in_play(before), rulebook.content, old, setup)

    rest = replace(before.copy(), rulebook=rulebook, _fixtures=None, _roster=None)
    for model in before.models.values():
        rest.models[model.id] = _refitted(model, before.rulebook.content, rulebook.content)
    for token in before.tokens.values():
        rest.put_fixture(_rebuilt(token, before.rulebook.content, rulebook.content))
    return rest


def _mission(before: MissionState, old: Content, new: Content) -> MissionState:
    """The map stays as it was laid. A model takes its new weapons, if they have changed."""
    setup = before.rulebook.setup
    _insist_on(
        [(f"{key}.{kind}", name) for key, kind, name in mission_paths(setup)], new.definitions, old, setup
    )
    rulebook = new.mission_rulebook(setup)
    everyone = (*before.models.values(), *before.fallen, *before.departed)
    piles = (before.hand, before.brood_hand, *before.decks.values(), *before.discards.values())
    lingering = (*before.flames.values(), *(cloud.weapon for cloud in before.clouds))
    names = {
        "units": (*(model.unit for model in everyone), *before.reserves),
        "weapons": (*(arm.weapon for model in everyone for arm in model.arms), *lingering),
        "objects": tuple(thing.kind for thing in before.objects.values()),
        "cards": tuple(card for pile in piles for card in pile),
    }
    needed = [(f"tactical.{kind}", key) for kind, keys in names.items() for key in dict.fromkeys(keys)]
    _insist_on(needed, new.in_force(setup).value, old, setup)
    rest = replace(before.copy(), rulebook=rulebook)
    for model in before.models.values():
        was, now = (
            new_fighter(view, model.id, model.unit, model.side, model.at, model.facing)
            for view in (before, rest)
        )
        hits = max(1, model.hits + now.hits - was.hits)
        rest.models[model.id] = model._replace(
            hits=hits, arms=now.arms if now.arms != was.arms else model.arms
        )
    return rest


def _in_play(state: State) -> list[tuple[str, str]]:
    models = (*state.models.values(), *state.fallen, *state.departed)
    faces = [model.encounter for model in models] + [token.encounter for token in state.tokens.values()]
    stacked = (*state.faces.values(), *state.token_deck, *state.stock.discards, *state.out_of_game)
    names = {
        "encounters": (*faces, *stacked),
        "units": (*(model.unit for model in models), *state.reserves),
        "weapons": tuple(arm.weapon for model in models for arm in model.arms),
        "tiles": (*state.tile_deck, *(section.tile for section in state.hulk.sections)),
    }
    return [(kind, key) for kind, keys in names.items() for key in dict.fromkeys(keys) if key]


def _insist_on(needed: list[tuple[str, str]], defined: Definitions, old: Content, setup: Setup) -> None:
    problems = [
        Problem(
            old.in_force(setup).place_of((*kind.split("."), key))._replace(source=""),
            f"'{key}' is in this game, but is no longer under `{kind}`. Put it back, or start again.",
        )
        for kind, key in needed
        if key not in attrgetter(kind)(defined)
    ]
    if problems:
        raise ContentError(problems)


def _refitted(model: Model, old: Definitions, new: Definitions) -> Model:
    """It takes the numbers and weapons that have changed, and keeps its wounds."""
    was, now = (new_model(content, model.id, model.unit, model.side, model.at) for content in (old, new))
    if now.profile != was.profile:
        hits = max(1, model.hits + now.profile.hits - was.profile.hits)
        model = model._replace(profile=now.profile, hits=hits)
    return model._replace(arms=now.arms) if now.arms != was.arms else model


def _rebuilt(token: Token, old: Definitions, new: Definitions) -> Token:
    if token.encounter is None:
        return token
    body = new.encounters[token.encounter].body
    return (
        token
        if body == old.encounters[token.encounter].body
        else token._replace(hits=body.hits if body else 0)
    )
