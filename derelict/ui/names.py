"""The players' names. Only the window knows them, so they are in no save, replay or transcript."""

import re
from collections.abc import Callable

from derelict.core import ENEMIES

BY_NUMBER = re.compile(r"\b[Pp]layer ([1-5])\b")

_name_of: list[Callable[[int], str]] = []
"""A process has one window, which puts its way to look a seat up here."""


def use(name_of: Callable[[int], str] | None) -> None:
    """Take the names from a function of the seat, which gives "" for a player who has none."""
    _name_of[:] = [name_of] if name_of else []


def own_name(seat: int) -> str:
    return _name_of[0](seat) if _name_of else ""


def player_name(seat: int, *, begins: bool = True) -> str:
    """Give a player's name, or else his number. `begins` says that it begins a sentence."""
    if seat == ENEMIES:
        return "The brood" if begins else "the brood"
    return own_name(seat) or f"{'Player' if begins else 'player'} {seat + 1}"


def named(text: str) -> str:
    """Put the names into a sentence of the rules, which know the players only by number."""
    return BY_NUMBER.sub(lambda found: own_name(int(found[1]) - 1) or found[0], text)
