"""Words for what the screen shows."""

from fractions import Fraction


def percent(chance: Fraction) -> str:
    """Only what is certain shows as 0 or 100."""
    rounded = round(chance * 100)
    return f"{min(99, max(1, rounded)) if 0 < chance < 1 else rounded}%"


def player_name(seat: int) -> str:
    return f"Player {seat + 1}"
