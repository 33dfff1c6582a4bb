"""The brood's player. It is given a `BroodView`, so it can know only what a person in its seat would."""

from derelict.tactical.brood.answers import answer
from derelict.tactical.brood.turn import card_to_play, next_plan

__all__ = ["answer", "card_to_play", "next_plan"]
