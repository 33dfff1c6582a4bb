"""The number of the save format, and the way from each older one to the next."""

from collections.abc import Callable
from typing import Any

Document = dict[str, Any]

FORMAT = 1
MIGRATIONS: dict[int, Callable[[Document], Document]] = {}
"""Under each older number, what turns a save of that format into one of the next.

A new field with a default needs none. A field that is renamed, removed or given another default does.
"""


def brought_up_to_date(save: Document) -> Document:
    for number in range(save["format"], FORMAT):
        save = MIGRATIONS[number](save)
    return save
