"""Derelict's Python API. These names are public; all else in the package is private and may change."""

from derelict.catalog import ContentError
from derelict.core.play import IllegalOrder
from derelict.session.content import load_content
from derelict.session.game import Game
from derelict.session.saves import BadSave

__all__ = ["BadSave", "ContentError", "Game", "IllegalOrder", "load_content"]
