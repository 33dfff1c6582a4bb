"""What a story is made of. All of it is immutable, so a picture of it can be cached."""

from collections import Counter
from typing import NamedTuple, get_args

from derelict.core import Section
from derelict.script import counted
from derelict.script.story import PointKind

TURNING_POINTS = 6


class MarinePath(NamedTuple):
    """The squares on which one marine stood, in order. A ladder or a push may leave a gap."""

    seat: int
    squares: tuple[int, ...]


class Death(NamedTuple):
    """Where one marine fell, and to what."""

    name: str
    seat: int
    at: int
    round: int
    """This is 0 if the game can no longer be played again that far."""
    cause: str
    """Such as "a stalker" or "while poisoned", or nothing if it is not known."""

    @property
    def how(self) -> str:
        """The words that follow "he fell"."""
        return self.cause if not self.cause or self.cause.startswith("while ") else f"to {self.cause}"


class Rescue(NamedTuple):
    """One marine's kill or heal that spared another."""

    round: int
    seat: int
    saved_seat: int
    text: str


class Threat(NamedTuple):
    """The enemy's strength at its height in one round."""

    aboard: int
    """Enemies and blips."""
    gathering: int
    """Blips that were yet to come aboard."""


class TurningPoint(NamedTuple):
    """Something that changed the game's course."""

    round: int
    kind: PointKind
    text: str
    at: int | None = None

    @property
    def line(self) -> str:
        return f"Round {self.round}: {self.text}" if self.round else self.text


class Story(NamedTuple):
    """How a game went."""

    sections: tuple[Section, ...]
    routes: tuple[MarinePath, ...]
    deaths: tuple[Death, ...]
    ways_out: tuple[int, ...]
    """The squares from which marines left the hulk."""
    rescues: tuple[Rescue, ...]
    threat: tuple[Threat, ...]
    """One for each round."""
    happenings: tuple[TurningPoint, ...]
    """All that could be a turning point, in order."""

    def turning_points(self, most: int = TURNING_POINTS) -> list[TurningPoint]:
        """Picks the deaths and the most telling of the rest, in order. It prefers one of each kind."""
        seen, ranks = Counter[PointKind](), {}
        for place, point in enumerate(self.happenings):
            if point.kind != "death":
                ranks[place] = (
                    seen[point.kind] * (point.kind != "goal"),
                    -get_args(PointKind).index(point.kind),
                )
                seen[point.kind] += 1
        left_out = set(sorted(ranks, key=ranks.__getitem__)[most:])
        return [point for place, point in enumerate(self.happenings) if place not in left_out]

    def who_saved_whom(self) -> list[str]:
        """Sums up the rescues of one player's marines by another's, each with the latest of them."""
        pairs: dict[tuple[int, int], list[Rescue]] = {}
        for rescue in self.rescues:
            if rescue.seat != rescue.saved_seat:
                pairs.setdefault((rescue.seat, rescue.saved_seat), []).append(rescue)
        return [
            f"Player {seat + 1} saved player {saved + 1} "
            f"{'once' if len(some) == 1 else counted(len(some), 'time')}. "
            f"Round {some[-1].round}: {some[-1].text}"
            for (seat, saved), some in sorted(pairs.items())
        ]

    def lines(self) -> list[str]:
        """Tells the story in plain text."""
        points = [point.line for point in self.turning_points()]
        threat = " ".join(str(sum(one)) for one in self.threat)
        return [*points, *self.who_saved_whom(), f"Threat by round: {threat}"]
