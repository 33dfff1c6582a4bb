"""Bringing a model aboard by a rule."""

from derelict.core import ENEMIES, Play
from derelict.crawl import models, moving
from derelict.crawl.enemy import blips
from derelict.crawl.exploring import service_way
from derelict.crawl.table import State
from derelict.crawl.table.space import first_free


def spawn(state: State, unit: str, near: int, side: int) -> Play[None]:
    """Put a new model on the free square nearest a square, if there is one."""
    for free in first_free(state, near, side):
        name = state.new_id("e" if side == ENEMIES else "m")
        models.bring_aboard(state, models.new_model(state.rulebook.content, name, unit, side, free))
        if side >= 0:
            yield from moving.arrive(state, name, near)
            yield from service_way.follow_marine(state, name)
        elif side == ENEMIES:
            yield from blips.meet_overwatch(state, [name])
