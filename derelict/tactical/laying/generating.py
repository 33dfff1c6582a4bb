"""A hulk laid from the tile deck, by the seed."""

from collections.abc import Mapping
from itertools import combinations

from derelict.core.dice import Stream
from derelict.core.grid import AROUND, DIRECTIONS, EAST, Table, square_at, steps_between
from derelict.core.paths import spread, tunnel
from derelict.core.shapes import End, Shape, by_centrality, kind_of, orientations
from derelict.script.tiles import Tile
from derelict.tactical.definitions import plans
from derelict.tactical.definitions.missions import GENERATED_PLACE, Generated
from derelict.tactical.laying.drawn import Chart
from derelict.tactical.laying.sections import Squares, by_shape

ROOM_TO_GROW = Table(0, 0, 44, 26)
LONGEST_LINK = 7
SHORTEST_LOOP = 12
NEAREST_ENTRY = 10
"""Steps from the first marine, where the hulk allows it."""


def generate(plan: Generated, tiles: Mapping[str, Tile], marines: int, luck: Stream) -> tuple[Chart, Squares]:
    """The chart, and the squares of the marines' file from its front."""
    file = tuple(square_at(column, ROOM_TO_GROW.bottom // 2) for column in range(marines + 1, 0, -1))
    yard = _Yard(file, luck)
    deck = [key for key, tile in tiles.items() if len(tile.outline.ends) > 1 for _ in range(tile.count)]
    laid = 0
    for key in luck.shuffled(deck):
        laid += laid < plan.tiles and yard.lay(key, tiles[key].outline)
    yard.close_loops(spare=plan.entries + 1)
    return yard.chart(plan.entries), file[1:]


class _Yard:
    def __init__(self, file: Squares, luck: Stream) -> None:
        self.file, self.luck = file, luck
        self.sections: list[tuple[str, Squares]] = [("", squares) for squares in by_shape(set(file))]
        self.floor = set(file)
        self.ends = [End(file[0], EAST)]
        self.doors: list[int] = []

    def lay(self, key: str, outline: Shape) -> bool:
        for end in self.luck.shuffled(self.ends):
            for turned in self.luck.shuffled(orientations(outline, -end.direction)):
                shape = turned.shifted(end.outside)
                onward = [one for one in shape.ends if one != end.facing]
                if self._fits(shape, end, onward):
                    self._add(key, shape.squares, [end])
                    self.ends += onward
                    self.doors += [end.outside] * (kind_of(shape.squares) == "room")
                    return True
        return False

    def close_loops(self, spare: int) -> None:
        """Join ends that lie near each other, so that there is more than one way to come."""
        for one, other in combinations(list(self.ends), 2):
            is_open = one in self.ends and other in self.ends and len(self.ends) - 2 >= spare
            if is_open and steps_between(one.outside, other.outside) < LONGEST_LINK:
                run = self._link(one, other)
                if run and self._distances(one.square)[other.square] >= SHORTEST_LOOP:
                    self._add("", tuple(run), [one, other])

    def chart(self, entries: int) -> Chart:
        distances = self._distances(self.file[0])
        *ends, way_out = sorted(self.ends, key=lambda end: (distances[end.square], end))
        far = [end.square for end in ends if distances[end.square] >= NEAREST_ENTRY]
        far = far or [end.square for end in ends] or [self.file[-1]]
        chosen = {far[len(far) * number // entries] for number in range(entries)}
        rooms = [squares for _, squares in self.sections if kind_of(squares) == "room"]
        centres = [by_centrality(squares)[0] for squares in rooms] or [way_out.square - way_out.direction]
        marks = dict.fromkeys(sorted(self.floor), plans.FLOOR) | dict.fromkeys(self.doors, plans.DOOR)
        marks[max(centres, key=distances.__getitem__)] = GENERATED_PLACE
        marks |= dict.fromkeys(chosen, plans.ENTRY) | {way_out.square: plans.EXIT}
        return Chart(marks, self.sections)

    def _add(self, key: str, squares: Squares, joined: list[End]) -> None:
        self.sections.append((key, squares))
        self.floor.update(squares)
        self.ends = [end for end in self.ends if end not in joined]

    def _is_clear(self, square: int, joined: list[End]) -> bool:
        """It touches no floor but at the joints, and leaves the other ends their way out."""
        joints = [end.square for end in joined]
        touched = [square + way for way in (0, *AROUND) if square + way in self.floor]
        return (
            ROOM_TO_GROW.holds(square)
            and square not in self.floor
            and all(near in joints for near in touched)
            and all(end in joined or steps_between(square, end.outside) > 1 for end in self.ends)
        )

    def _fits(self, shape: Shape, end: End, onward: list[End]) -> bool:
        return all(self._is_clear(one, [end]) for one in (*shape.squares, *(end.outside for end in onward)))

    def _link(self, one: End, other: End) -> list[int]:
        return tunnel(
            [one.outside],
            lambda square: self._is_clear(square, [one, other]),
            other.outside.__eq__,
            LONGEST_LINK,
        )

    def _distances(self, origin: int) -> dict[int, int]:
        beside = {one: [one + way for way in DIRECTIONS if one + way in self.floor] for one in self.floor}
        return spread(beside, [origin])
