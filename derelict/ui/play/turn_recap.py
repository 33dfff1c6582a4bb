"""The few lines that sum up an enemy turn."""

from collections import Counter
from typing import NamedTuple

from derelict.core import ENEMIES, AnyModel, Event, events
from derelict.script import counted
from derelict.script.prose import all_of
from derelict.ui.art import palette

from .looks import ENEMY_TEXT

MOST_LINES = 5


class RecapLine(NamedTuple):
    icon: str
    colour: str
    text: str


class TurnRecap:
    """Gathers what happens in one enemy turn."""

    def __init__(self) -> None:
        self.news: list[RecapLine] = []
        """What only one rule set has, such as the verdict of the threat roll."""
        self._losses: dict[str, str] = {}
        self._wounds: Counter[str] = Counter()
        self._jammed: list[str] = []
        self._kills = self._held = self._seen = self._blips = 0

    def add_death(self, model: AnyModel, cause: str) -> None:
        if model.side >= 0:
            self._losses[model.name] = cause.partition(":")[0]
            del self._wounds[model.name]
        self._kills += model.side == ENEMIES

    def add(self, event: Event, defender_side: int) -> None:
        match event:
            case events.Hurt(model=model) if model.side >= 0:
                self._wounds[model.name] += event.hits
            case events.Jammed(model=model) if model.side >= 0 and model.name not in self._jammed:
                self._jammed.append(model.name)
            case events.Contested(hits=0) if defender_side >= 0:
                self._held += 1
            case events.ModelPlaced(model=model) if model.side == ENEMIES:
                self._seen += 1
            case events.BlipPlaced() if not isinstance(event, events.BlipStepped):
                self._blips += 1

    def lines(self) -> list[RecapLine]:
        """List what happened, the worst first."""
        losses = [f"{name} fell. {cause}" for name, cause in self._losses.items()]
        wounds = [f"{name} took {counted(hits, 'hit')}" for name, hits in self._wounds.items()]
        jams = [f"{name} jammed" for name in self._jammed if name not in self._losses]
        fights = [f"{counted(self._kills, 'enemy', 'enemies')} killed"] * bool(self._kills)
        fights += [f"{counted(self._held, 'attack')} beaten off"] * bool(self._held)
        arrivals = [f"{counted(self._seen, 'enemy', 'enemies')} appeared"] * bool(self._seen)
        arrivals += [f"{counted(self._blips, 'blip')} arrived"] * bool(self._blips)
        lines = [
            RecapLine("skull", palette.WARNING, losses[0] if len(losses) == 1 else _fell(list(self._losses))),
            RecapLine("heart_broken", palette.DANGER, ", ".join(wounds + jams)),
            RecapLine("sword_cross", palette.BOON, ", ".join(fights)),
            *self.news,
            RecapLine("radar", ENEMY_TEXT, ", ".join(arrivals)),
        ]
        return [line for line in lines if line.text][:MOST_LINES]


def _fell(names: list[str]) -> str:
    return f"{all_of(names)} fell" if names else ""
