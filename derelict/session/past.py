"""How a game got to where it is: the state that it began from, and the orders since."""

from dataclasses import dataclass
from typing import NamedTuple

from derelict.core.play import Order
from derelict.crawl.table.state import State

History = list[tuple[str, int]]
"""Each order in its text form, with the mark that followed it."""


@dataclass(frozen=True, eq=False)
class Origin:
    state: State
    is_staged: bool
    """It came from a situation or from reloaded content, not from a set-up."""


class Step(NamedTuple):
    """One order that was given. Steps are chained, so that copies of a game share their past."""

    earlier: "Step | None"
    order: Order | str
    mark: int
    number: int
    """Counted from 1."""


def mark(state: State) -> int:
    """A short digest, cheap enough to take after every order."""
    total = state.streams["dice"] + state.reveals * 131 + state.serial * 8191 + len(state.hulk.floor)
    total += state.turn * 524287 + len(state.tokens) * 127 + len(state.barriers) * 61
    for model in state.models.values():
        total = total * 31 + model.at * 211 + model.hits * 29 + model.actions * 5 + model.overwatch
    for squad in state.squads:
        total = total * 31 + squad.command * 17 + len(squad.honor)
    return total % 0xFFFFFB


def history_to(step: Step | None) -> History:
    history = []
    while step:
        history.append((str(step.order), step.mark))
        step = step.earlier
    return history[::-1]
