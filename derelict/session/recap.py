"""What happened in a loaded game before it was saved, worked out by giving its orders again."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from derelict.core import BaseView, Event
from derelict.session.game import Game
from derelict.session.history import Checkpoint, History, history_to
from derelict.session.rule_sets import rule_set_of
from derelict.session.saves import Snapshot

GAP = "The rules have changed since this game began, so a part of its log is missing here."


class Recalled(NamedTuple):
    """The events of a game's opening or of one order, with the view before them."""

    number: int
    view: BaseView
    events: list[Event]
    follows_gap: bool = False
    """Orders before this one no longer go as they went, so their events cannot be had."""

    def each_event(self) -> Iterator[tuple[Event, BaseView]]:
        """Yields each event with the view that does not have it yet."""
        view = self.view.view()
        for event in self.events:
            yield event, view
            event.apply(view)


def recap(game: Game) -> list[Recalled]:
    """Returns what led up to the save that a game was loaded from, or nothing if it was not loaded."""
    return recap_to(game, game.as_loaded) if game.as_loaded else []


def recap_to(game: Game, saved: Snapshot) -> list[Recalled]:
    """Returns what led up to a snapshot of a game.

    If today's rules cannot get that far, the game gets a checkpoint, from which later recaps go on.
    """
    history = history_to(saved.last)
    latest = Checkpoint(saved.moment.rest, len(history) - len(saved.moment.answers))
    recalled: list[Recalled] = []
    for start in filter(None, (Checkpoint(saved.origin.state, 0), saved.checkpoint, latest)):
        reached = recalled[-1].number if recalled else -1
        if reached == len(history):
            break
        if later := [one for one in _played_again(start, history) if one.number > reached]:
            recalled += [later[0]._replace(follows_gap=later[0].number > reached + 1), *later[1:]]
        if start is latest:
            game.checkpoint = latest
    return recalled


def log_of(game: Game) -> list[str]:
    """Returns the narration of a loaded game, up to its save."""
    lines = []
    for recalled in recap(game):
        narrate = rule_set_of(recalled.view.rulebook).narrate
        lines += [GAP] * recalled.follows_gap
        lines += [line for event, view in recalled.each_event() if (line := narrate(event, view))]
    return lines


def _played_again(start: Checkpoint, history: History) -> Iterator[Recalled]:
    # An old order may now be illegal, or even make the rules fail. Neither may keep the save from opening.
    with suppress(Exception):
        game = Game(start.state)
        yield Recalled(start.orders, *game.opening)
        for number, (text, mark) in enumerate(history[start.orders :], start.orders + 1):
            recalled = Recalled(number, game.marines_view(), game.apply(text))
            if game.last_step is None or game.last_step.mark != mark:
                return
            yield recalled
