"""Missions that start from a small map."""

from dataclasses import replace

from derelict import Game
from tests.tactical import drawn


def staged(drawing, pieces=None, **situation):
    return Game(_state(drawing, pieces, **situation))


def duel(drawing, pieces=None, start=None, **situation):
    """A person has the brood's seat, and unless `start` says otherwise, the turn."""
    state = _state(drawing, pieces, start={"turn": "brood"} | (start or {}), **situation)
    state.rulebook = replace(state.rulebook, setup=state.rulebook.setup._replace(brood="person"))
    return Game(state)


def _state(drawing, pieces, **situation):
    """Unless `pieces` says more, A to C are marines facing east, and s and t stalkers facing west."""
    usual = {mark: {"unit": "marine"} for mark in drawing if mark in "ABC"}
    usual |= {mark: {"unit": "stalker", "facing": "west"} for mark in drawing if mark in "st"}
    for mark, piece in (pieces or {}).items():
        usual[mark] = usual.get(mark, {}) | piece
    return drawn.staged(drawing, usual, **situation)[0]
