"""What a move would pass through and set off, and what a model would see from its end."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from derelict.core import Question, QuestionKind, range_between, walk_distances
from derelict.core.orders import Leave
from derelict.core.sight import is_clear
from derelict.crawl import reach
from derelict.crawl.combat.overwatch import weapons_for_overwatch
from derelict.crawl.command import commanded_move
from derelict.crawl.previews.rules_in_play import warnings_on
from derelict.crawl.table import Model, Token, View
from derelict.crawl.table.orders import Move
from derelict.crawl.table.space import is_lit, sight_blockers
from derelict.crawl.table.values import move_of, sight_range
from derelict.crawl.words.hulk import Ambush
from derelict.script import BaseRule
from derelict.script.knowledge import is_hidden


class Walk(NamedTuple):
    """A preview of a player's move: its path, and what it would set off."""

    path: list[int]
    hazards: list[str]
    """The names of the known dangers on the way."""
    flips: list[Token]
    """The tokens of the first section on the way that has any left to flip."""
    ambush: Fraction
    covering: list[Model]
    """Who is on overwatch, with a line to one of those tokens."""
    warnings: list[str]
    """What is coming to the square that it ends on."""


def walk(view: View, order: Move | Leave, steps: int | None = None) -> Walk:
    model, floor = view.models[order.model], view.hulk.floor
    path = reach.route(view, order, move_of(view, model) if steps is None else steps)
    entries = [square for before, square in pairwise([model.at, *path]) if floor[square] != floor[before]]
    hazards = hazards_on(view, model, path, {floor[square] for square in entries})
    warnings = warnings_on(view, path[-1]) if path and isinstance(order, Move) else []
    for entry in entries:
        if flips := unflipped(view, floor[entry]):
            covering = _covering(view, model, entry, flips)
            return Walk(path, hazards, flips, ambush_chance(view, flips), covering, warnings)
    return Walk(path, hazards, [], Fraction(0), [], warnings)


def unflipped(view: View, section: int) -> list[Token]:
    """The tokens that a model would flip by entering a section."""
    unknown = (token for token in view.tokens.values() if token.encounter is None or token.waiting)
    return [token for token in unknown if view.section_of(token.at) == section]


def hazards_on(view: View, model: Model, path: list[int], entered: set[int]) -> list[str]:
    floor = view.hulk.floor
    names = ["Fire"] if any(number in view.fires for number in (*entered, floor[model.at])) else []
    for at, token, encounter in view.face_up():
        is_live = token.switched_on and encounter.body is not None and encounter.body.avoided
        if (is_live and at in path) or (floor[at] in entered and _strikes_on_entry(view, token)):
            names.append(encounter.name)
    for other in view.models.values():
        guards = other.side < 0 and _strikes_on_entry(view, other)
        if guards and floor[other.at] in entered:
            names.append(other.name)
    return list(dict.fromkeys(names))


def _known_rules(view: View, encounter: str | None, when: str) -> list[BaseRule]:
    rules = view.rulebook.content.encounters[encounter].triggered.get(when, ()) if encounter else ()
    return [rule for name, rule in rules if not is_hidden(view, f"encounters.{encounter}.rules.{name}")]


def _strikes_on_entry(view: View, piece: Token | Model) -> bool:
    return bool(_known_rules(view, piece.encounter, "model_enters"))


def _is_ambush(view: View, encounter: str | None) -> bool:
    rules = _known_rules(view, encounter, "flipped")
    return any(isinstance(effect, Ambush) for rule in rules for effect in rule.do)


def ambush_chance(view: View, tokens: list[Token]) -> Fraction:
    """The chance that any of these tokens is an ambush, from the encounters that nobody has seen."""
    if any(token.waiting and _is_ambush(view, token.encounter) for token in tokens):
        return Fraction(1)
    encounters, replace = view.rulebook.content.encounters, view.rulebook.scenario.setup.deck.replace
    unseen: Counter[str] = Counter()
    for key, encounter in encounters.items():
        unseen[replace.get(key, key)] += encounter.count * view.rulebook.plan.decks
    pieces: list[Token | Model] = [*view.tokens.values(), *view.models.values()]
    unseen -= Counter([*view.stock.discards, *(piece.encounter for piece in pieces if piece.encounter)])
    total = unseen.total()
    ambushes = sum(count for key, count in unseen.items() if _is_ambush(view, key))
    none = Fraction(1)
    for drawn in range(min(len(tokens), total)):
        none *= Fraction(max(0, total - ambushes - drawn), total - drawn)
    return 1 - none


def _covering(view: View, walker: Model, entry: int, tokens: list[Token]) -> list[Model]:
    floor, blockers = view.hulk.floor, sight_blockers(view) - {walker.at} | {entry}
    squad = [walker._replace(at=entry) if one.id == walker.id else one for one in view.commanded()]
    return [
        model
        for model in squad
        if model.overwatch
        and weapons_for_overwatch(view, model)
        and any(token.at is not None and is_clear(model.at, token.at, floor, blockers) for token in tokens)
    ]


def sight_from(view: View, model: Model, square: int) -> list[int]:
    """The squares that a model would see if it stood on this one."""
    floor, blockers, light = view.hulk.floor, sight_blockers(view) - {model.at}, sight_range(view)
    if square not in floor:
        return []
    return [
        other
        for other in view.hulk.in_view(square)
        if is_clear(square, other, floor, blockers)
        and (range_between(square, other) <= light or is_lit(view, other))
    ]


def watched(view: View) -> dict[int, int]:
    """Each square that overwatch covers, and a seat that covers it."""
    watchers = [model for model in view.commanded() if model.overwatch]
    return {square: model.side for model in watchers for square in sight_from(view, model, model.at)}


def unlit(view: View) -> set[int]:
    return {square for square in view.hulk.floor if not is_lit(view, square)} if sight_range(view) else set()


def steps_allowed(view: View, question: Question, model: Model) -> int:
    """How far a move that answers this question may go."""
    if question.kind == QuestionKind.TURN:
        return move_of(view, model)
    if question.kind == QuestionKind.COMMAND:
        return commanded_move(view, model.id)
    distances = walk_distances(
        view.hulk.neighbours, [model.at], reach.barred(view, model), move_of(view, model)
    )
    return max(
        (distances.get(order.to, 0) for order in question.orders if isinstance(order, Move)), default=1
    )


def far_ends(view: View, model: Model, squares: set[int]) -> list[int]:
    """Of the squares that a model can move to, the last in each direction, nearest a way on first."""
    neighbours = view.hulk.neighbours
    if model.at not in neighbours:
        return []
    steps = walk_distances(neighbours, [model.at], reach.barred(view, model))
    onward = walk_distances(neighbours, [end.square for end in (*view.connections, *view.exits)])
    ends = [
        at for at in squares if all(steps[near] < steps[at] for near in neighbours[at] if near in squares)
    ]
    return sorted(ends, key=lambda at: (onward.get(at, len(neighbours)), -steps[at], at))
