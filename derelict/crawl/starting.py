"""Setting up a game."""

from collections.abc import Callable, Iterable
from itertools import pairwise, zip_longest
from math import ceil

from derelict.core import End, Shape, Stream, by_centrality
from derelict.core.grid import DIRECTIONS, EAST, NORTH, SOUTH, WEST, Table, range_between, square_at
from derelict.crawl import decks, models, starting_pieces
from derelict.crawl.exploring import laying
from derelict.crawl.table import Marker, Model, Rulebook, Squad, State, squad_id
from derelict.crawl.table.values import value_for_squad
from derelict.script import change_from, standing_changes, starting_counters

STREAMS = ("dice", "layout", "tiles", "tokens", "blips", "enemies")
SEAT_LETTERS = "ABCD"
ENTRY_LENGTH = 5
ENTRIES_APART = 10
NEIGHBOURS_APART = 5
MARKERS_APART = 5
CLEARANCE = 3
CORE_ARM = 3
TRIES = 200
Group = list[Model]
"""Marines who come aboard by one entry."""


def empty_table(rulebook: Rulebook, table: Table, seed: int = 0) -> State:
    """A game with its squads, modifiers, counters and decks, and nothing laid."""
    setup = rulebook.setup
    state = State(rulebook, table, seed=seed, streams={one: Stream.named(seed, one).state for one in STREAMS})
    state.squads = tuple(Squad(seat, choices.doctrine) for seat, choices in enumerate(setup.seats))
    changes = list(standing_changes(rulebook.variants.values()))
    for squad in state.squads:
        modifiers = rulebook.content.doctrines[squad.doctrine].modifiers if squad.doctrine else {}
        changes += [change_from(name, squad_id(squad.seat), one) for name, one in modifiers.items()]
    state.changes = tuple(changes)
    state.counters = starting_counters(rulebook.counters)
    for seat in range(rulebook.players):
        counters = rulebook.squad_counters(seat).items()
        state.counters |= {f"{squad_id(seat)}.{name}": one.start for name, one in counters if one.start}
    state.objectives = rulebook.scenario.setup.objectives.count.at(rulebook.players)
    decks.shuffle(state)
    return state


def set_up(rulebook: Rulebook, seed: int) -> State:
    state = empty_table(rulebook, Table(0, 0, rulebook.plan.size - 1, rulebook.plan.size - 1), seed)
    _Layout(state).lay_out()
    state.squads = tuple(squad._replace(began=len(state.marines(squad.seat))) for squad in state.squads)
    state.turn_order = _turn_order(state)
    state.player = state.turn_order[0]
    state.come_to_rest()
    return state


def _turn_order(state: State) -> tuple[int, ...]:
    """The order of the seats. The highest roll starts, and teams alternate."""
    seats = tied = list(range(state.rulebook.players))
    while len(tied) > 1:
        rolls = {seat: sum(state.roll(2)) for seat in tied}
        tied = [seat for seat in tied if rolls[seat] == max(rolls.values())]
    teams: dict[object, list[int]] = {}
    for seat in seats[tied[0] :] + seats[: tied[0]]:
        team = state.rulebook.setup.seats[seat].team
        teams.setdefault(("alone", seat) if team is None else team, []).append(seat)
    return tuple(seat for rank in zip_longest(*teams.values()) for seat in rank if seat is not None)


def marine_id(seat: int, place: int) -> str:
    return f"{SEAT_LETTERS[seat]}{place + 1}"


def _squad_models(state: State, seat: int) -> list[Model]:
    """A squad's marines in marching order, not yet on any square."""
    content, choices = state.rulebook.content, state.rulebook.setup.seats[seat]
    squad = content.squads[choices.squad]
    earlier = sum(len(other.models) for other in state.rulebook.setup.seats[:seat])
    marines = []
    for place, unit in enumerate(choices.models):
        model = models.new_model(content, marine_id(seat, place), unit, seat, 0)
        stock_name = squad.names[(earlier + place) % len(squad.names)] if squad.names else model.name
        given_name = choices.names[place] if place < len(choices.names) else ""
        marines.append(model._replace(name=given_name or stock_name))
    # A smaller squad keeps its leaders, and then those nearest the front.
    size = max(1, value_for_squad(state, seat, "squad_size", len(marines)))
    kept = sorted(marines, key=lambda model: -model.profile.command)[:size]
    return [model for model in marines if model in kept]


class _Layout:
    """Lays out the entries, marines and markers of a new game."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.plan = state.rulebook.scenario.setup
        self.size = state.rulebook.plan.size
        self.stream = state.chance("layout")
        self.edge = self.stream.choice(DIRECTIONS)
        """The way in from the one edge, where a scenario has all entries on one."""

    def lay_out(self) -> None:
        state, plan = self.state, self.plan
        squads = [_squad_models(state, seat) for seat in range(state.rulebook.players)]
        exits = self._scatter(plan.exits, self._near_edge, ENTRIES_APART)
        if plan.start == "core":
            self._fill_core([model for rank in zip_longest(*squads) for model in rank if model])
        elif plan.start == "asleep":
            self._lay_entries([[[]] for _ in squads], exits)
        else:
            self._lay_entries(self._parties([self._groups(squad) for squad in squads]), exits)
        spots = {"middle": self._in_middle, "across": self._across, "edge": self._near_edge}
        spot = spots.get(plan.objectives.where)
        objectives = self._scatter(state.objectives, spot, plan.objectives.apart, exits) if spot else []
        state.markers = (
            *(Marker("objective", at) for at in objectives),
            *(Marker("exit", at) for at in exits),
        )
        if plan.start == "asleep":
            sleepers = [model._replace(asleep=True) for squad in squads for model in squad]
            self._stand(sleepers, self._scatter(len(sleepers), self._away_from_edges, MARKERS_APART))

    def _groups(self, squad: list[Model]) -> list[Group]:
        count = max(1, min(len(squad), value_for_squad(self.state, squad[0].side, "squad_groups", 1)))
        size = ceil(len(squad) / count)
        return [squad[start : start + size] for start in range(0, len(squad), size)]

    def _parties(self, squads: list[list[Group]]) -> list[list[Group]]:
        """The groups that come aboard side by side: each alone, or else one from every squad."""
        if self.state.rulebook.start_together:
            return [[group for group in rank if group] for rank in zip_longest(*squads)]
        return [[group] for groups in squads for group in groups]

    def _lay_entries(self, parties: list[list[Group]], exits: list[int]) -> None:
        gaps = max(1, sum(map(len, parties)) - 1)
        near = max(2, min(NEIGHBOURS_APART, (self.size - 2 * CLEARANCE - 3) // gaps))
        offsets = [range(0, near * len(party), near) for party in parties]
        is_one_edge = self.plan.start == "one_edge"
        places = self._ends_on_one_edge(offsets) if is_one_edge else self._entry_ends(offsets, exits)
        for party, entries in zip(parties, places, strict=True):
            for group, entry in zip(party, entries, strict=True):
                self._lay_entry(group, entry)
            for entry, neighbour in pairwise(entries):
                self._lay_passage(entry, neighbour, near)

    def _lay_entry(self, group: Group, end: End) -> None:
        entry, inward = end
        room = starting_pieces.room_needed(self.state, group[0].side) if group else 0
        squares = tuple(entry + inward * step for step in range(ENTRY_LENGTH + room))
        laying.add_section(self.state, "", "entry", Shape(squares, (End(squares[-1], inward),)), entry)
        self._stand(group, squares[::-1])
        if self.plan.entries_are_exits:
            self.state.exits += (End(entry, -inward),)

    def _lay_passage(self, entry: End, neighbour: End, apart: int) -> None:
        """Join two entries one square short of their open ends, which leaves room for the first tiles."""
        start = entry.square + entry.direction * (ENTRY_LENGTH - 2)
        way = (neighbour.square - entry.square) // apart
        squares = tuple(start + way * step for step in range(1, apart))
        laying.add_section(
            self.state, "", "link", Shape(squares, (End(squares[0], -way), End(squares[-1], way)))
        )

    def _side_by_side(self, inward: int, along: int, offsets: range) -> list[End]:
        return [End(self._from_edge(inward, along + offset, 0), inward) for offset in offsets]

    def _ends_on_one_edge(self, parties: list[range]) -> list[list[End]]:
        room = self.size - 2 * CLEARANCE - sum(offsets[-1] for offsets in parties)
        gap = min(ENTRIES_APART, room // max(1, len(parties) - 1))
        along = CLEARANCE + self.stream.below(room - gap * (len(parties) - 1) or 1)
        places = []
        for offsets in parties:
            places.append(self._side_by_side(self.edge, along, offsets))
            along += offsets[-1] + gap
        return places

    def _entry_ends(self, parties: list[range], exits: list[int]) -> list[list[End]]:
        """Parties keep their distance from each other and the exits, as far as the table allows."""
        depths = (0, ENTRY_LENGTH - 1, ENTRY_LENGTH + starting_pieces.room_needed(self.state, 0) - 1)
        for attempt in range(TRIES * ENTRIES_APART):
            apart = max(2, ENTRIES_APART - attempt // TRIES)
            places: list[list[End]] = []
            busy = list(exits)
            for _ in range(len(parties) * 10):
                inward, offsets = self.stream.choice(DIRECTIONS), parties[len(places)]
                along = self._between(CLEARANCE + 1, self.size - CLEARANCE - 2 - offsets[-1])
                entries = self._side_by_side(inward, along, offsets)
                ends = [entry.square + inward * depth for entry in entries for depth in depths]
                if all(range_between(one, other) >= apart for one in ends for other in busy):
                    places.append(entries)
                    busy += ends
                if len(places) == len(parties):
                    return places
        raise ValueError("the table is too small for so many entries")

    def _fill_core(self, marines: list[Model]) -> None:
        """All start in a room in the middle, and in short corridors off it if they are too many."""
        state, middle = self.state, square_at(self.size // 2, self.size // 2)
        tile = state.rulebook.content.tiles[self.plan.core_tile or ""]
        shape = tile.outline
        shape = shape.shifted(middle - by_centrality(shape.squares)[0])
        laying.add_section(state, self.plan.core_tile or "", tile.kind, shape)
        room = sum(starting_pieces.room_needed(state, squad.seat) for squad in state.squads)
        while len(state.hulk.floor) - len(state.connections) < len(marines) + room:
            for end in state.connections:
                squares = tuple(end.square + end.direction * step for step in range(1, CORE_ARM + 1))
                laying.add_section(
                    state, "", "entry", Shape(squares, (end.facing, End(squares[-1], end.direction)))
                )
        for end in state.connections:
            laying.add_door(state, end)
        self._stand(
            marines, [one for one in by_centrality(tuple(state.hulk.floor)) if one not in state.barriers]
        )

    def _stand(self, marines: list[Model], squares: Iterable[int]) -> None:
        for model, square in zip(marines, squares, strict=False):
            self.state.put_model(model._replace(at=square, home=square))

    def _scatter(
        self, count: int, spot: Callable[[], int], apart: int, others: Iterable[int] = ()
    ) -> list[int]:
        """Squares that keep apart and clear of the floor, or as nearly as the table allows."""
        found: list[int] = []
        attempt = 0
        while len(found) < count:
            square, slack = spot(), attempt // TRIES
            attempt += 1
            is_apart = all(
                range_between(square, other) >= max(1, apart - slack) for other in (*found, *others)
            )
            if is_apart and all(
                range_between(square, one) >= CLEARANCE - slack // apart for one in self.state.hulk.floor
            ):
                found.append(square)
                attempt = 0
        return found

    def _between(self, low: int, high: int) -> int:
        return low + self.stream.below(high - low + 1)

    def _from_edge(self, inward: int, along: int, depth: int) -> int:
        far = self.size - 1 - depth
        return square_at(
            *{SOUTH: (along, depth), NORTH: (along, far), EAST: (depth, along), WEST: (far, along)}[inward]
        )

    def _along(self) -> int:
        return self._between(CLEARANCE, self.size - 1 - CLEARANCE)

    def _near_edge(self) -> int:
        return self._from_edge(self.stream.choice(DIRECTIONS), self._along(), self._between(1, CLEARANCE))

    def _across(self) -> int:
        return self._from_edge(self.edge, self._along(), min(self.plan.objectives.distance, self.size - 2))

    def _away_from_edges(self) -> int:
        return square_at(self._along(), self._along())

    def _in_middle(self) -> int:
        low = ceil(self.size / 4)
        return square_at(self._between(low, self.size - 1 - low), self._between(low, self.size - 1 - low))
