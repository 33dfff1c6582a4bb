"""Derelict's Python API. These names are public; all else in the package is private and may change."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from derelict.catalog import ContentError
    from derelict.core import IllegalOrder
    from derelict.session.content import load_content
    from derelict.session.game import Game
    from derelict.session.saves import BadSave

__all__ = ["BadSave", "ContentError", "Game", "IllegalOrder", "load_content"]

# Each is imported when it is first used, so that the command starts at once and can catch an early Ctrl-C.
_HOMES = {
    "BadSave": "session.saves",
    "ContentError": "catalog",
    "Game": "session.game",
    "IllegalOrder": "core.questions",
    "load_content": "session.content",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'derelict' has no attribute '{name}'")
    return getattr(import_module(f"derelict.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
