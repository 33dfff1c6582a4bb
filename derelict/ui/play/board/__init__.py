"""The hulk and all that stands on it. Its unit is the square, and y goes down."""

from .board import Board

__all__ = ["Board"]
