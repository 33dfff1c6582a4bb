"""The number of the save format, and the way from each older one to the next."""

from collections.abc import Callable
from typing import Any

Document = dict[str, Any]

FORMAT = 1
MIGRATIONS: dict[int, Callable[[Document], Document]] = {}
"""Under each older number, what turns a save of that format into one of the next.

A new field with a default needs none. A field that is renamed, removed or given another default does.
"""


EXPEDITION_FORMAT = 1
EXPEDITION_MIGRATIONS: dict[int, Callable[[Document], Document]] = {}
"""The same for an expedition's save. The boarding inside it is a game's save, with a number of its own."""


def newest(save: Document) -> int:
    return EXPEDITION_FORMAT if is_expedition(save) else FORMAT


def is_expedition(save: Document) -> bool:
    return "expedition" in save


def brought_up_to_date(save: Document) -> Document:
    migrations = EXPEDITION_MIGRATIONS if is_expedition(save) else MIGRATIONS
    for number in range(save["format"], newest(save)):
        save = migrations[number](save)
    return save
