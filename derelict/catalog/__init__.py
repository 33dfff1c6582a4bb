"""Reads and layers YAML against a schema. It knows no word of the game."""

from derelict.catalog.names import Id, Ref, fold, nearest, suggest
from derelict.catalog.schema import AllOf, KeyPath, Many, Patch, Schema, Word, walk

__all__ = [
    "AllOf",
    "Id",
    "KeyPath",
    "Many",
    "Patch",
    "Ref",
    "Schema",
    "Word",
    "fold",
    "nearest",
    "suggest",
    "walk",
]
