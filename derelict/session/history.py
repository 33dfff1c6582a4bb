"""How a game got to where it is: the state that it began from, and the orders since."""

from dataclasses import dataclass
from typing import NamedTuple

from derelict.core import BaseState, Order

History = list[tuple[str, int]]
"""Each order in its text form, with the mark that followed it."""


@dataclass(frozen=True, eq=False)
class Origin:
    """The state that a game began from, which its replay starts at."""

    state: BaseState
    is_staged: bool
    """The state came from a situation or from reloaded content, not from a set-up."""


class Checkpoint(NamedTuple):
    """A state at rest, from which the orders that followed it can be given again."""

    state: BaseState
    orders: int
    """How many orders came before it."""


class HistoryStep(NamedTuple):
    """One order that was given. Steps are chained, so that copies of a game share their past."""

    earlier: "HistoryStep | None"
    order: Order | str
    mark: int
    number: int
    """The order's place in the game, counted from 1."""


def history_to(step: HistoryStep | None) -> History:
    history = []
    while step:
        history.append((str(step.order), step.mark))
        step = step.earlier
    return history[::-1]
