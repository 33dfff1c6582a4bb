"""Decides when a marine speaks, and what he says."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from derelict.core import AnyModel
from derelict.script.speech import Cue, Speech

GAP = 25
"""The least seconds between two lines, which also never come in the same round."""
ON_SHOW = 4.5
CHANCES: dict[Cue, float] = {
    "boarding": 1, "quiet": 0.3, "noise": 0.4, "contact": 0.3, "ambush": 0.6, "kill": 0.15, "wound": 0.4,
    "jam": 0.5, "loss": 0.6, "alone": 1, "rescue": 1,
}  # fmt: skip
URGENT = ("loss", "alone", "rescue")
"""These wait only for the last line to leave the screen."""


class SpokenLine(NamedTuple):
    speaker: str
    """The id of the marine."""
    text: str


class Chatter:
    """Has marines speak rarely, and never the same marine or line twice running. It has dice of its own."""

    def __init__(self, speech: Iterable[Speech], seed: int) -> None:
        self._lines: dict[Cue, list[str]] = {}
        for one in speech:
            self._lines.setdefault(one.when, []).extend(one.lines)
        self._random = Random(seed)
        self._times_said: Counter[str] = Counter()
        self._last = SpokenLine("", "")
        self._round = 0
        self._since: float = GAP
        self.line: SpokenLine | None = None
        """The line on show."""

    def update(self, seconds: float) -> None:
        self._since += seconds
        self.line = self.line if self._since < ON_SHOW else None

    def cue(self, cue: Cue, speakers: Sequence[AnyModel], round_number: int, name: str = "") -> None:
        """Give the first of `speakers` who did not speak last a chance to. The last man may speak again."""
        is_due = self._since >= GAP and round_number != self._round
        if not (is_due or (cue in URGENT and not self.line)) or self._random.random() >= CHANCES[cue]:
            return
        others = [one for one in speakers if one.id != self._last.speaker or cue == "alone"]
        lines = [line for line in self._lines.get(cue, ()) if line != self._last.text]
        if others and lines:
            text = min(lines, key=lambda line: (self._times_said[line], self._random.random()))
            self._times_said[text] += 1
            self._last, self._round, self._since = SpokenLine(others[0].id, text), round_number, 0
            self.line = self._last._replace(text=text.replace("{name}", name))
