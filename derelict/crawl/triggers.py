"""Finding the rules that something sets off, and running them."""

from collections.abc import Callable

from derelict.core import Dice, Play
from derelict.crawl import context as contexts
from derelict.crawl.definitions.rules import RuleHolder, Trigger
from derelict.crawl.table import Model, Piece, State, Token, View
from derelict.script import BaseRule, Owner

RuleOwner = Owner[RuleHolder, Model | Token]
Skips = Callable[[Owner, BaseRule], bool]
OWN_TURN = ("turn_starts", "turn_ends")
"""A rule that belongs to a squad heeds these only in that squad's turn."""


def owners_of(view: View, piece: Model | Token) -> list[RuleOwner]:
    content = view.rulebook.content
    if isinstance(piece, Model):
        seat = piece.side if piece.side >= 0 else None
        holders: dict[str, RuleHolder] = {f"units.{piece.unit}": content.units[piece.unit]}
        if piece.encounter:
            holders[f"encounters.{piece.encounter}"] = content.encounters[piece.encounter]
        return [Owner(path, piece.name, holder, piece, seat) for path, holder in holders.items()]
    if not piece.encounter or piece.waiting:
        return []
    encounter, path = content.encounters[piece.encounter], f"encounters.{piece.encounter}"
    if piece.holder is None:
        return [Owner(path, encounter.name, encounter, piece)]
    if encounter.item:
        return [Owner(f"{path}.item", encounter.name, encounter.item, piece, view.seat_of(piece.holder))]
    return []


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
    pieces = [view.tokens.get(piece) or view.models[piece] for piece in listening]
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


def _square_of(view: View, piece: Model | Token) -> int:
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
        if this and when != "game_ends" and this.id not in state.tokens and this.id not in state.models:
            continue
        if when in ("model_enters", "marine_enters") and model and not _is_still_at(state, model):
            return
        context = contexts.Context(state, owner, model, seat).aimed_at(target)
        context.shot, context.verb = shot, verb
        yield from _run(context, when, skips)


def trigger_own(
    state: State, when: Trigger, piece: Model | Token, model: Model | None = None, seat: int | None = None
) -> Play[None]:
    """Set off one piece's own rules."""
    for owner in owners_of(state, piece):
        if when in owner.holder.triggered:
            yield from _run(contexts.Context(state, owner, model, seat), when)


def _is_still_at(state: State, model: Model) -> bool:
    return model.id in state.models and state.models[model.id].at == model.at


def _run(context: "contexts.Context", when: Trigger, skips: Skips | None = None) -> Play[None]:
    this = context.role("this")
    was_in_play = this is not None and context.in_play(this)
    for name, rule in context.owner.holder.triggered[when]:
        if this and was_in_play and not context.in_play(this):
            return
        if not (skips and skips(context.owner, rule)):
            yield from context.run_rule(name)
