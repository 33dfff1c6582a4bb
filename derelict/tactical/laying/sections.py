"""Cutting a drawn map into sections."""

from collections.abc import Collection, Iterable, Mapping
from math import ceil

from derelict.core import DIRECTIONS, is_in_room, walk_distances

LONGEST_CORRIDOR = 5
Squares = tuple[int, ...]


def parts_of(squares: Collection[int]) -> list[Squares]:
    """Splits squares into joined groups. A passage's squares are in the order of walking."""
    beside = {one: [one + way for way in DIRECTIONS if one + way in squares] for one in squares}
    parts: list[Squares] = []
    left = set(squares)
    for square in sorted(squares, key=lambda one: (len(beside[one]) > 1, one)):
        if square in left:
            parts.append(tuple(walk_distances(beside, [square])))
            left.difference_update(parts[-1])
    return parts


def by_letters(letters: Mapping[int, str]) -> list[Squares]:
    sections: dict[str, list[int]] = {}
    for square, letter in letters.items():
        sections.setdefault(letter, []).append(square)
    return [tuple(squares) for squares in sections.values()]


def by_shape(floor: Collection[int]) -> list[Squares]:
    """Cuts a floor into rooms with their doorways, junctions with their arms, and even corridors."""
    rooms = parts_of({square for square in floor if is_in_room(square, floor)})
    left = set(floor).difference(*rooms)

    def with_arms(heart: Iterable[int]) -> Squares:
        arms = [square + way for square in heart for way in DIRECTIONS if square + way in left]
        left.difference_update(arms)
        return tuple(dict.fromkeys([*heart, *arms]))

    sections = [with_arms(room) for room in rooms]
    hearts = [square for square in sorted(left) if sum(square + way in floor for way in DIRECTIONS) > 2]
    left.difference_update(hearts)
    sections += [with_arms([heart]) for heart in hearts]
    for passage in parts_of(left):
        count = ceil(len(passage) / LONGEST_CORRIDOR)
        cuts = [len(passage) * number // count for number in range(count + 1)]
        sections += [passage[cuts[number] : cuts[number + 1]] for number in range(count)]
    return sections
