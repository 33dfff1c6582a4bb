"""The lines that marines speak. They are no part of a game's rules, so a save does not hold them."""

from collections.abc import Iterator
from typing import Any, Literal

from derelict.catalog import KeyPath, Many, Schema

LONGEST_LINE = 60
Cue = Literal[
    "boarding", "quiet", "noise", "contact", "ambush", "kill", "wound", "jam", "loss", "alone", "rescue"
]


class Speech(Schema):
    """Lines for one kind of moment, under either rule set. All that have the same `when` are pooled."""

    when: Cue
    """The moment at which a marine may speak."""
    lines: Many[str]
    """Each has at most 60 characters. For `loss` and `alone`, `{name}` is the marine who fell."""

    def faults(self, root: Any) -> Iterator[tuple[KeyPath, str]]:
        for number, line in enumerate(self.lines):
            rest = line.replace("{name}", "") if self.when in ("loss", "alone") else line
            if not line.strip() or len(line) > LONGEST_LINE:
                yield ("lines", number), f"a line has 1 to {LONGEST_LINE} characters"
            elif "{" in rest:
                yield ("lines", number), "the only placeholder is `{name}`, for `loss` and `alone`"
