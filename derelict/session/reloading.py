"""Carries a game on with content that has changed."""

from collections.abc import Iterable
from dataclasses import replace
from operator import attrgetter

from derelict.catalog import Catalog, ContentError, Problem
from derelict.catalog.new_ids import IdPath
from derelict.core import BaseState, IllegalOrder
from derelict.session.content import Content
from derelict.session.game import Game
from derelict.session.rule_sets import Root, rule_set_of


def carried_on(game: Game, old: Content, new: Content) -> Game:
    """Gives the same game under the new content. Raises `ContentError` if that lacks something in play.

    If an order under way is no longer possible, the game goes on from just before it.
    """
    (before, answers), clock = game.moment, game.clock
    rest = _refitted(before, old, new)
    game = Game(rest)
    try:
        for order in answers:
            game.apply(str(order))
    except IllegalOrder:
        game = Game(rest)
    game.opening, game.clock = (game.marines_view(), []), clock
    return game


def _refitted(before: BaseState, old: Content, new: Content) -> BaseState:
    rules, setup = rule_set_of(before.rulebook), before.setup
    chosen = [*rules.variant_paths(setup), *(("squads", seat.squad) for seat in setup.seats)]
    chosen += [("doctrines", seat.doctrine) for seat in setup.seats if seat.doctrine]
    _require(chosen, new.definitions, old.in_force(rules, setup))
    # Who went aboard is settled, whatever the squads now allow.
    unsettled = setup._replace(seats=tuple(seat._replace(models=()) for seat in setup.seats))
    rulebook = replace(new.rulebook(unsettled, rules), setup=setup)
    in_play = [
        (*rules.path, kind, key) for kind, keys in rules.ids_in_play(before).items() for key in keys if key
    ]
    _require(dict.fromkeys(in_play), new.in_force(rules, setup).value, old.in_force(rules, setup))
    return rules.refit(before, rulebook)


def _require(needed: Iterable[IdPath], defined: Root, old: Catalog[Root]) -> None:
    problems = [
        Problem(
            old.place_of((*kind, key))._replace(source=""),
            f"'{key}' is in this game, but is no longer under `{'.'.join(kind)}`. "
            "Put it back, or start again.",
        )
        for *kind, key in needed
        if key not in attrgetter(".".join(kind))(defined)
    ]
    if problems:
        raise ContentError(problems)
