"""Missions that start from a small map."""

from tests.tactical.drawn import game_of


def staged(drawing, pieces=None, **situation):
    """Unless `pieces` says more, A to C are marines facing east, and s and t stalkers facing west."""
    usual = {mark: {"unit": "marine"} for mark in drawing if mark in "ABC"}
    usual |= {mark: {"unit": "stalker", "facing": "west"} for mark in drawing if mark in "st"}
    for mark, piece in (pieces or {}).items():
        usual[mark] = usual.get(mark, {}) | piece
    return game_of(drawing, usual, **situation)
