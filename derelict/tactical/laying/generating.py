"""Generates a hulk from the tile deck, by the seed."""

from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from math import sqrt

from derelict.core import Stream, walk_distances
from derelict.core.grid import AROUND, DIRECTIONS, EAST, Table, position, square_at, turned
from derelict.core.shapes import End, Shape, by_centrality, is_in_room, kind_of, orientations, shape_of
from derelict.script import Tile
from derelict.tactical.definitions import plans
from derelict.tactical.definitions.missions import GENERATED_PLACE, Generated
from derelict.tactical.laying.drawn import FloorPlan
from derelict.tactical.laying.sections import Squares, by_shape

PLAIN_CORRIDOR = shape_of("+..+")
"""This tile makes up for a deck whose tiles lead nowhere, or do not fit."""
LONGEST_LINK, SPUR = 7, 2
LEAST_SAVING = 8
"""A link is added only if it saves this many steps."""
NEAREST_ENTRY, CLEAR_OF_THE_EXIT = 12, 7
"""An entry is this many steps from the first marine and from the exit, where the hulk allows it."""
TILES_TO_A_LOOP, STEPS_TO_A_TILE = 5, 1.3
MOST_TRIES = 6


def generate(
    plan: Generated, tiles: Mapping[str, Tile], marines: int, rng: Stream
) -> tuple[FloorPlan, Squares]:
    """Returns the floor plan, and the squares on which the marines start, from the front."""
    deck = [(key, one.outline) for key, one in tiles.items() for _ in range(one.count)]
    deck = [(key, outline) for key, outline in deck if len(outline.ends) > 1]
    builders: list[_HulkBuilder] = []
    while len(builders) < MOST_TRIES and all(builder.shortfall() for builder in builders):
        builders.append(_HulkBuilder(plan, marines, rng))
        builders[-1].build(deck)
    best = min(builders, key=_HulkBuilder.shortfall)
    return best.floor_plan(), best.file[1:]


class _HulkBuilder:
    """One attempt at a random hulk: it lays tiles, closes loops, and adds the exit and the entries."""

    def __init__(self, plan: Generated, marines: int, rng: Stream) -> None:
        self.plan, self.rng = plan, rng
        size = sqrt(max(plan.tiles, 9))
        self.bounds = Table(marines + 1, SPUR, marines + round(5.2 * size), SPUR + round(3.4 * size))
        middle = (self.bounds.top + self.bounds.bottom) // 2
        self.file = tuple(square_at(column, middle) for column in range(marines, -1, -1))
        self.sections: list[tuple[str, Squares]] = [("", squares) for squares in by_shape(set(self.file))]
        self.floor = set(self.file)
        self._beside = _Neighbours(self.floor)
        self.ends = [End(self.file[0], EAST)]
        self.marks: dict[int, str] = {}
        self.outsides: set[int] = set()
        """Where pieces wait beyond an entry, or leave by the exit."""
        self.links: list[Squares] = []
        self.length = 0

    def build(self, deck: list[tuple[str, Shape]]) -> None:
        self._lay_tiles(deck)
        self._close_loops()
        self._add_exit_and_entries()
        self._trim()

    def shortfall(self) -> float:
        """Scores the hulk's faults: 0 if it is long enough and has its loops, entries and rooms."""
        plan, entries = self.plan, list(self.marks.values()).count(plans.ENTRY)
        return (
            max(0, STEPS_TO_A_TILE * min(plan.tiles, 24) - self.length)
            + 3 * max(0, plan.tiles // TILES_TO_A_LOOP - 1 - len(self.links))
            + 10 * (plan.entries - entries)
            + 3 * max(0, plan.tiles // 8 - len(self._rooms()))
        )

    def floor_plan(self) -> FloorPlan:
        steps = self._steps_from(self.file[0])
        plain = sorted(self.floor.difference(self.marks, self.file[1:]))
        place = max([by_centrality(room)[0] for room in self._rooms()] or plain, key=steps.__getitem__)
        marks = dict.fromkeys(sorted(self.floor), plans.FLOOR)
        for square in plain:
            beside = self._beside[square]
            is_doorway = self._is_passage(square) and any(is_in_room(one, self.floor) for one in beside)
            is_crowded = any(marks[one] == plans.DOOR for one in beside)
            if is_doorway and not is_crowded and self.rng.below(3):
                marks[square] = plans.DOOR
        # A link only ever closes a loop, so these cannot cut the hulk in two.
        for link, mark in zip(self.links, (plans.BULKHEAD, plans.HOLE), strict=False):
            if self._is_passage(middle := link[len(link) // 2]):
                marks[middle] = mark
        duct = next((run for run, saving in self._runs() if len(run) > 2 and saving > LEAST_SAVING / 2), ())
        marks |= self.marks | dict.fromkeys(duct, plans.DUCT) | {place: GENERATED_PLACE}
        return FloorPlan(marks, self.sections)

    def _lay_tiles(self, deck: list[tuple[str, Shape]]) -> None:
        wanted = self.plan.tiles
        drawn = islice(cycle(self.rng.shuffled(deck)), 3 * wanted)
        for key, outline in (*drawn, *[("", PLAIN_CORRIDOR)] * wanted):
            if not wanted:
                break
            if self._lay(key, outline):
                wanted -= 1
            elif spurs := [spur for spur in self._spurs() if self.bounds.holds(spur[-1])]:
                spur = self.rng.choice(spurs)
                self._add("", spur[:1])
                self.ends.append(End(spur[0], spur[1] - spur[0]))

    def _lay(self, key: str, outline: Shape) -> bool:
        """Ends to the east are likelier, so that the hulk has some length."""
        for end in sorted(self.ends, key=lambda one: -position(one.square)[0] - self.rng.below(22)):
            for laid in self.rng.shuffled(orientations(outline, -end.direction)):
                shape = laid.shifted(end.outside)
                if all(self._is_clear(square, end.square) for square in shape.squares):
                    self._add(key, shape.squares)
                    self.ends.remove(end)
                    self.ends += [one for one in shape.ends if one != end.facing]
                    return True
        return False

    def _close_loops(self) -> None:
        for run, saving in self._runs():
            if len(self.links) <= self.plan.tiles // TILES_TO_A_LOOP and saving >= LEAST_SAVING:
                self._add("", run)
                self.links.append(run)

    def _runs(self) -> Iterator[tuple[Squares, int]]:
        """Yields each straight way through the walls from floor to floor, with the steps that it saves."""
        for origin in self.rng.shuffled(sorted(self.floor.difference(self.file, self.marks))):
            for way in DIRECTIONS[1:3]:
                run = self._tunnel(origin, way, LONGEST_LINK)
                beyond = origin + way * (len(run) + 1)
                if run and beyond in self.floor and beyond not in self.file and beyond not in self.marks:
                    yield run, self._steps_from(origin, until=beyond)[beyond] - len(run) - 1

    def _add_exit_and_entries(self) -> None:
        """Puts the exit as far off as can be, and each entry as far as can be from those before."""
        start = self._steps_from(self.file[0])
        spurs = self._spurs()
        way_out = max(spurs, key=lambda spur: start[_root(spur)])
        self.length = start[_root(way_out)] + SPUR
        to_exit = self._steps_from(_root(way_out))
        self._open(way_out, plans.EXIT)
        apart = {square: min(steps, to_exit[square]) for square, steps in start.items()}

        def merit(spur: Squares) -> tuple[int, int, int]:
            root = _root(spur)
            return min(start[root] + SPUR, NEAREST_ENTRY), min(to_exit[root], CLEAR_OF_THE_EXIT), apart[root]

        for _ in range(self.plan.entries):
            spurs = [spur for spur in spurs if self._spur(_root(spur), spur[1] - spur[0])]
            if not spurs:
                return
            self._open(entry := max(spurs, key=merit), plans.ENTRY)
            steps = self._steps_from(_root(entry))
            apart = {square: min(far, steps[square]) for square, far in apart.items()}

    def _open(self, spur: Squares, mark: str) -> None:
        self._add("", spur)
        self.marks[spur[-1]] = mark
        self.outsides.add(2 * spur[-1] - spur[-2])

    def _trim(self) -> None:
        """Removes every corridor that leads nowhere."""
        kept = {*self.file, *self.marks}
        while stubs := [one for one in self.floor if one not in kept and len(self._beside[one]) < 2]:
            self.floor.difference_update(stubs)
        left = [(key, tuple(one for one in part if one in self.floor)) for key, part in self.sections]
        self.sections = [(key, squares) for key, squares in left if squares]

    def _spurs(self) -> list[Squares]:
        roots = sorted(self.floor.difference(self.file[1:]))
        return [spur for root in roots for way in DIRECTIONS if (spur := self._spur(root, way))]

    def _spur(self, root: int, way: int) -> Squares:
        """Returns a short new corridor with room beyond it, if one fits. It may stick out of the bounds."""
        run = self._tunnel(root, way, SPUR + 2) if root + way not in self.floor else ()
        return run[:SPUR] if len(run) == SPUR + 2 and (root != self.file[0] or way == EAST) else ()

    def _tunnel(self, origin: int, way: int, longest: int) -> Squares:
        """The squares straight on that are in no floor's way, and have wall on both sides."""
        floor, outsides, side = self.floor, self.outsides, turned(way)
        run: list[int] = []
        for square in range(origin + way, origin + way * (longest + 1), way):
            across = (square, square - side, square + side)
            if not floor.isdisjoint(across) or not outsides.isdisjoint(across):
                break
            run.append(square)
        return tuple(run)

    def _add(self, key: str, squares: Squares) -> None:
        self.sections.append((key, squares))
        self.floor.update(squares)

    def _is_clear(self, square: int, joint: int) -> bool:
        return (
            self.bounds.holds(square)
            and square not in self.floor
            and all(square + way not in self.floor or square + way == joint for way in AROUND)
        )

    def _is_passage(self, square: int) -> bool:
        beside = self._beside[square]
        return len(beside) == 2 and sum(beside) == 2 * square

    def _rooms(self) -> list[Squares]:
        return [squares for _, squares in self.sections if kind_of(squares) == "room"]

    def _steps_from(self, origin: int, until: int | None = None) -> dict[int, int]:
        return walk_distances(self._beside, [origin], until=until)


class _Neighbours(dict[int, list[int]]):
    """Maps a square to its neighbours, which are worked out only when a search comes to it."""

    def __init__(self, floor: set[int]) -> None:
        self.floor = floor

    def __missing__(self, square: int) -> list[int]:
        return [square + way for way in DIRECTIONS if square + way in self.floor]


def _root(spur: Squares) -> int:
    return 2 * spur[0] - spur[1]
