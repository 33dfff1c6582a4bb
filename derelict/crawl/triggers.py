"""Finding the rules that something sets off, and running them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from derelict.core import Dice, Play
from derelict.crawl import context as contexts
from derelict.crawl.definitions.rules import RuleHolder, Trigger
from derelict.crawl.table import Model, Piece, Square, State, Token, View, squad_id
from derelict.script import BaseRule, Owner, spaced

RuleOwner = Owner[RuleHolder, Model | Token | Square]
Skips = Callable[[Owner, BaseRule], bool]
OWN_TURN = ("turn_starts", "turn_ends")
"""A rule that belongs to a squad heeds these only in that squad's turn."""
OF_ENTERING = ("model_enters", "marine_enters")
OF_BLOWS = (*OF_ENTERING, "model_hurt", "model_knocked_back")


def seat_of(piece: Piece | None) -> int | None:
    return piece.side if isinstance(piece, Model) and piece.side >= 0 else None


def owners_of(view: View, piece: Model | Token | Square) -> list[RuleOwner]:
    """A piece's own definitions: a model's unit, encounter and statuses, a token's, or a square's tile."""
    content = view.rulebook.content
    if isinstance(piece, Model):
        holders: dict[str, RuleHolder] = {f"units.{piece.unit}": content.units[piece.unit]}
        if piece.encounter:
            holders[f"encounters.{piece.encounter}"] = content.encounters[piece.encounter]
        owners: list[RuleOwner] = [
            Owner(path, piece.name, one, piece, seat_of(piece)) for path, one in holders.items()
        ]
        return owners + [_status_owner(view, piece, held.status) for held in view.statuses.get(piece.id, ())]
    if isinstance(piece, Square):
        section = view.hulk.section_at(piece.at)
        if section.tile not in view.rulebook.tiles_with_rules:
            return []
        tile = content.tiles[section.tile]
        title = tile.name or spaced(section.tile).capitalize()
        return [Owner(f"tiles.{section.tile}", title, tile, Square(section.centre))]
    if not piece.encounter or piece.waiting:
        return []
    encounter, path = content.encounters[piece.encounter], f"encounters.{piece.encounter}"
    if piece.holder is None:
        return [Owner(path, encounter.name, encounter, piece)]
    if encounter.item:
        return [Owner(f"{path}.item", encounter.name, encounter.item, piece, view.seat_of(piece.holder))]
    return []


def _status_owner(view: View, model: Model, status: str) -> RuleOwner:
    definition = view.rulebook.content.statuses[status]
    return Owner(f"statuses.{status}", definition.name, definition, model, seat_of(model))


def weapon_owner(view: View, model: Model, key: str) -> RuleOwner:
    weapon = view.rulebook.content.weapons[key]
    return Owner(f"weapons.{key}", weapon.name, weapon, model, seat_of(model))


def owners_around(view: View, piece: Model | Token) -> list[RuleOwner]:
    """All that hears of an attack by or on a piece. For a model: itself, its items, its tile and the game."""
    owners = owners_of(view, piece)
    if isinstance(piece, Model):
        holders = (piece.id, squad_id(piece.side)) if piece.is_marine else (piece.id,)
        items = (token for token in view.tokens.values() if token.holder in holders)
        owners += [owner for item in items for owner in owners_of(view, item)]
        owners += owners_of(view, Square(piece.at)) if piece.at in view.hulk.floor else []
        owners += standing_owners(view, piece.side)
    return owners


def standing_owners(view: View, seat: int | None) -> list[RuleOwner]:
    """The scenario, options and the like, and the doctrine of one squad or of all."""
    owners: list[RuleOwner] = [
        Owner(path, rules.name, rules) for path, rules in view.rulebook.variants.items()
    ]
    for squad in view.squads:
        if squad.doctrine and seat in (None, squad.seat):
            doctrine = view.rulebook.content.doctrines[squad.doctrine]
            owners.append(Owner(f"doctrines.{squad.doctrine}", doctrine.name, doctrine, None, squad.seat))
    return owners


def has_listeners(view: View, when: Trigger) -> bool:
    """Whether any rule in play waits for a trigger. Asking first spares the busiest callers some work."""
    return when in view.fixtures().listening or when in view.rulebook.standing_triggers


def listeners(view: View, when: Trigger, at: int | None = None, seat: int | None = None) -> list[RuleOwner]:
    """The owners that have a rule for a trigger. Given a square, pieces count only in its section."""
    rulebook, listening = view.rulebook, view.fixtures().listening.get(when, ())
    if not listening and when not in rulebook.standing_triggers and when != "game_ends":
        return []
    pieces = [one for one in map(view.piece, listening) if isinstance(one, Model | Token | Square)]
    if when == "game_ends":
        pieces += view.departed
    if at is not None:
        floor = view.hulk.floor
        section = floor.get(at)
        pieces = [piece for piece in pieces if floor.get(_square_of(view, piece)) == section]
    owners = standing_owners(view, seat) if when in rulebook.standing_triggers else []
    owners += [owner for piece in pieces for owner in owners_of(view, piece)]
    if when in OWN_TURN:
        owners = [owner for owner in owners if owner.seat in (None, seat)]
    return [owner for owner in owners if when in owner.holder.triggered]


def _square_of(view: View, piece: Model | Token | Square) -> int:
    if isinstance(piece, Token) and piece.holder in view.models:
        return view.models[piece.holder].at
    return piece.at or 0


def trigger(
    state: State,
    when: Trigger,
    model: Model | None = None,
    *,
    at: int | None = None,
    seat: int | None = None,
    target: Piece | None = None,
    shot: Dice = (),
    verb: str = "",
    skips: Skips | None = None,
) -> Play[None]:
    """Set off every rule that waits for a trigger, but for those that `skips` picks out."""
    if seat is None and model and model.side >= 0:
        seat = model.side
    for owner in listeners(state, when, at, seat):
        this = owner.piece
        if this and when != "game_ends" and state.piece(this.id) is None:
            continue
        if when in OF_ENTERING and model and not _is_still_at(state, model):
            return
        context = contexts.Context(state, owner, model, seat).aimed_at(target)
        context.shot, context.verb = shot, verb
        yield from run_rules(context, when, skips)


def trigger_own(
    state: State,
    when: Trigger,
    piece: Model | Token | Square,
    model: Model | None = None,
    seat: int | None = None,
    verb: str = "",
) -> Play[None]:
    """Set off one piece's own rules."""
    for owner in owners_of(state, piece):
        if when in owner.holder.triggered:
            context = contexts.Context(state, owner, model, seat)
            context.verb = verb
            yield from run_rules(context, when)


def trigger_status(state: State, when: Trigger, model: Model, status: str) -> Play[None]:
    owner = _status_owner(state, model, status)
    if when in owner.holder.triggered:
        yield from run_rules(contexts.Context(state, owner, model), when)


def trigger_hurt(state: State, victim: Model, by: Model | None) -> Play[None]:
    for owner in owners_around(state, victim) if has_listeners(state, "is_hurt") else ():
        if "is_hurt" in owner.holder.triggered and victim.id in state.models:
            yield from run_rules(
                contexts.Context(state, owner, by, seat_of(victim)).aimed_at(victim), "is_hurt"
            )


def greet_newcomers(state: State) -> Play[None]:
    """Run the `appears` rules of the models that have come aboard, and of the tiles that have been laid."""
    while state.transient.newcomers:
        if isinstance(piece := state.piece(state.transient.newcomers.pop(0)), Model | Square):
            yield from trigger_own(state, "appears", piece)


def _is_still_at(state: State, model: Model) -> bool:
    return model.id in state.models and state.models[model.id].at == model.at


def run_rules(context: "contexts.Context", when: Trigger, skips: Skips | None = None) -> Play[None]:
    this = context.role("this")
    was_in_play = this is not None and context.in_play(this)
    for name, rule in context.owner.holder.triggered[when]:
        if this and was_in_play and not context.in_play(this):
            return
        if (skips and skips(context.owner, rule)) or (when in OF_BLOWS and _has_heard(context, when, name)):
            continue
        yield from context.run_rule(name)


@contextmanager
def one_blow(state: State, model: str, *, may_be_part: bool = False) -> Iterator[None]:
    """One attack sets a rule off once, though it may hurt a model, move him and knock him back."""
    outer = state.transient.blow
    if not (may_be_part and outer and outer[0] == model):
        state.transient.blow = model, set()
    try:
        yield
    finally:
        state.transient.blow = outer


def _has_heard(context: "contexts.Context", when: Trigger, name: str) -> bool:
    """Whether the blow that is under way has set a rule off already. Each section that it crosses counts."""
    victim, heard = context.state.transient.blow or ("", set())
    if victim != context.the_model:
        return False
    rule = context.owner.path, context.role("this"), name
    is_again = rule in heard and when not in OF_ENTERING
    heard.add(rule)
    return is_again
