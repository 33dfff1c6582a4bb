import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from derelict.core.dice import Stream
from derelict.core.grid import EAST, NORTH, SOUTH, WEST, heading, position, square_at, turned
from derelict.core.hulk import Hulk, Section
from derelict.core.paths import shortest_run
from derelict.core.shapes import orientations, read_drawing, shape_of
from derelict.core.sight import crossed, is_clear

squares = st.builds(square_at, st.integers(0, 7), st.integers(0, 7))


def sees(drawing):
    floor = read_drawing(drawing)
    one, other = (square for square, mark in floor.items() if mark.isalpha())
    return is_clear(one, other, floor)


def test_a_line_through_a_corner_is_blocked_only_by_both_sides():
    assert sees("A.\n#B")
    assert not sees("A#\n#B")


def test_a_line_crosses_the_squares_between_its_ends():
    assert [position(square) for square in crossed(square_at(0, 0), square_at(2, 1))] == [(1, 0), (1, 1)]


@pytest.mark.slow
@settings(derandomize=True, max_examples=200, deadline=None)
@given(squares, squares, st.sets(squares, max_size=12))
def test_sight_is_symmetric(one, other, walls):
    floor = {square_at(column, row) for column in range(8) for row in range(8)} - walls
    assert is_clear(one, other, floor) == is_clear(other, one, floor)


def test_a_quarter_turn_is_clockwise():
    assert [turned(way) for way in (NORTH, EAST, SOUTH, WEST)] == [EAST, SOUTH, WEST, NORTH]


def test_the_way_straight_away_is_the_nearest_of_eight():
    assert heading(square_at(0, 0), square_at(5, 1)) == EAST
    assert heading(square_at(0, 0), square_at(3, 2)) == EAST + SOUTH


@pytest.mark.parametrize(
    ("drawing", "ways"),
    [("+.+", 1), ("+.\n#+", 2), ("+.+\n#+#", 3), ("#+#\n+.+\n#+#", 1), ("#+##\n+..+\n##+#", 2)],
)
def test_a_tile_is_turned_but_never_mirrored(drawing, ways):
    assert len(orientations(shape_of(drawing), WEST)) == ways


@pytest.mark.parametrize(
    ("drawing", "fault"),
    [("...", "no end"), ("+.#.+", "several pieces"), ("+", "one way"), ("+x+", "not 'x'")],
)
def test_a_bad_drawing_says_what_is_wrong(drawing, fault):
    with pytest.raises(ValueError, match=fault):
        shape_of(drawing)


def test_a_hulk_that_grows_knows_what_one_built_at_once_knows():
    first = Section(0, "", "corridor", (square_at(0, 0), square_at(1, 0)))
    second = Section(1, "", "corridor", (square_at(1, 1), square_at(1, 2)))
    assert Hulk().with_section(first).with_section(second).neighbours == Hulk((first, second)).neighbours


def test_a_tunnel_is_no_longer_than_allowed():
    start, goal = square_at(0, 0), square_at(3, 0)
    assert len(shortest_run([start], bool, goal.__eq__, 4)) == 4
    assert shortest_run([start], bool, goal.__eq__, 3) == []


def test_a_stream_is_splitmix64():
    stream = Stream(1234567)
    assert [stream.next(), stream.next()] == [6457827717110365317, 3203168211198807973]
