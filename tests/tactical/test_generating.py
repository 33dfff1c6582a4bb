import pytest

from derelict import load_content
from derelict.core.dice import Stream
from derelict.core.grid import DIRECTIONS, position
from derelict.core.paths import walk_distances
from derelict.core.shapes import is_in_room, outward
from derelict.script.tiles import Tile
from derelict.tactical.definitions.missions import Generated
from derelict.tactical.laying.generating import generate

TILES = load_content().definitions.tiles
POOR_DECKS = {
    "empty": {},
    "dead ends": {"one": Tile(shape="+.", count=9)},
    "corners": {"one": Tile(shape="+.\n#+", count=2)},
    "one room": {"one": Tile(shape="#...#\n+...+\n#...#")},
    "too large": {
        "one": Tile(shape="\n".join(["#" + "." * 13] * 7 + ["+" + "." * 13 + "+"] + ["#" + "." * 13] * 7))
    },
}


def laid(deck, seed, marines=6, **plan):
    floor_plan, file = generate(Generated(**plan), deck, marines, Stream.named(seed, "hulk"))
    floor = {square: mark for square, mark in floor_plan.marks.items() if mark != "~"}
    return (
        floor_plan,
        file,
        floor,
        {one: [one + way for way in DIRECTIONS if one + way in floor] for one in floor},
    )


def check_sound(floor_plan, file, floor, beside):
    assert sorted(square for _, squares in floor_plan.sections for square in squares) == sorted(floor)
    assert min(min(position(square)) for square in floor_plan.marks) >= 0
    assert {floor[square] for square in file} == {"."}
    marks = list(floor.values())
    assert (marks.count(">"), marks.count("x")) == (1, 1)
    assert "+" in marks
    hazards = {square for square, mark in floor.items() if mark in "=@"}
    assert walk_distances(beside, file, hazards).keys() == floor.keys() - hazards
    for square, mark in floor.items():
        if mark in "+>":
            assert outward(square, floor_plan.marks) == outward(square, floor) is not None
        elif square != file[-1]:
            assert len(beside[square]) > 1


@pytest.mark.parametrize("seed", range(20))
def test_a_hulk_is_whole_with_loops_and_rooms_and_no_stubs(seed):
    floor_plan, file, floor, beside = laid(TILES, seed)
    check_sound(floor_plan, file, floor, beside)
    steps = walk_distances(beside, file[:1])
    entries = [steps[square] for square, mark in floor.items() if mark == "+"]
    assert len(entries) == 4
    assert min(entries) >= 12
    assert next(steps[square] for square, mark in floor.items() if mark == ">") >= 28
    blocks = sum(all(one + way in floor for way in (1, DIRECTIONS[2], DIRECTIONS[2] + 1)) for one in floor)
    loops = sum(map(len, beside.values())) // 2 - len(floor) + 1 - blocks
    assert loops >= 3
    assert any(is_in_room(square, floor) for square, mark in floor.items() if mark == "x")


@pytest.mark.slow
@pytest.mark.parametrize("deck", POOR_DECKS)
def test_a_poor_tile_deck_still_gives_a_sound_hulk(deck):
    check_sound(*laid(POOR_DECKS[deck], 1))


@pytest.mark.parametrize(("marines", "tiles", "entries"), [(1, 1, 1), (1, 1, 12), (24, 2, 4), (12, 80, 12)])
def test_the_least_and_the_most_that_a_mission_may_ask_for(marines, tiles, entries):
    floor_plan, file, floor, beside = laid(TILES, 2, marines, tiles=tiles, entries=entries)
    check_sound(floor_plan, file, floor, beside)
    assert len(file) == marines


def test_the_seed_decides_the_hulk():
    assert laid(TILES, 1)[0] == laid(TILES, 1)[0] != laid(TILES, 2)[0]
