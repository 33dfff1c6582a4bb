"""Carries a game over to content that has changed."""

from dataclasses import replace

from derelict.crawl.definitions.content import Definitions
from derelict.crawl.models import new_model
from derelict.crawl.table import Model, Rulebook, State, Token


def ids_in_play(state: State) -> dict[str, tuple[str, ...]]:
    waiting = [piece for delay in state.delays for piece in delay.pieces]
    models = (
        *state.models.values(),
        *state.fallen,
        *state.departed,
        *(one for one in waiting if isinstance(one, Model)),
    )
    faces = [model.encounter for model in models] + [token.encounter for token in state.tokens.values()]
    faces += [one.encounter for one in waiting if isinstance(one, Token)]
    stacked = (*state.faces.values(), *state.token_deck, *state.stock.discards, *state.out_of_game)
    return {
        "encounters": (*filter(None, faces), *stacked),
        "units": (*(model.unit for model in models), *state.reserves),
        "weapons": tuple(arm.weapon for model in models for arm in model.arms),
        "statuses": tuple(one.status for held in state.statuses.values() for one in held),
        "tiles": (*state.tile_deck, *(section.tile for section in state.hulk.sections)),
    }


def refit(before: State, rulebook: Rulebook) -> State:
    state = replace(before.copy(), rulebook=rulebook, _fixtures=None, _roster=None)
    for model in before.models.values():
        state.models[model.id] = _refitted(model, before.rulebook.content, rulebook.content)
    for token in before.tokens.values():
        state.put_fixture(_rebuilt(token, before.rulebook.content, rulebook.content))
    return state


def _refitted(model: Model, old: Definitions, new: Definitions) -> Model:
    """The model takes the numbers and weapons that have changed, and keeps its wounds."""
    was, now = (new_model(content, model.id, model.unit, model.side, model.at) for content in (old, new))
    if now.profile != was.profile:
        hits = max(1, model.hits + now.profile.hits - was.profile.hits)
        model = model._replace(profile=now.profile, hits=hits)
    return model._replace(arms=now.arms) if now.arms != was.arms else model


def _rebuilt(token: Token, old: Definitions, new: Definitions) -> Token:
    if token.encounter is None:
        return token
    body = new.encounters[token.encounter].body
    if body == old.encounters[token.encounter].body:
        return token
    return token._replace(hits=body.hits if body else 0)
