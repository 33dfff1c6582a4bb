"""What is wrong with content, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

LONGEST_QUOTE = 60


class Place(NamedTuple):
    """A spot in a file. Lines and columns count from 1; `source` is the text of the line."""

    path: Path
    line: int = 1
    column: int = 1
    source: str = ""

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"


@dataclass(frozen=True, order=True)
class Problem:
    """One mistake, in words for someone who has never programmed."""

    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}"


class ContentError(Exception):
    """Content cannot be used. `problems` holds every reason, in the order of the files."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


@dataclass
class Report:
    """The problems found so far."""

    problems: list[Problem] = field(default_factory=list)
    # Names in text that could not be understood. To call them missing would repeat that mistake.
    lost: set[str] = field(default_factory=set)

    def add(self, place: Place, message: str) -> None:
        self.problems.append(Problem(place, message))

    def include(self, other: "Report") -> None:
        self.problems += other.problems
        self.lost |= other.lost


def quote(value: object) -> str:
    """Returns someone's text, made fit for a message of one line."""
    text = str(value)
    if len(text) > LONGEST_QUOTE:
        text = text[:LONGEST_QUOTE] + "..."
    return "'" + "".join(char if char.isprintable() else " " for char in text).strip() + "'"
