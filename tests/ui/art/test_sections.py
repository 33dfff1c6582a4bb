import pytest
from PIL import Image

from derelict.ui import art

SIZE = 32
UP, RIGHT, DOWN, LEFT = WAYS = (0, -1), (1, 0), (0, 1), (-1, 0)
ROOM = {(x, y) for x in range(3) for y in range(3)}
SHAPES = {
    "one square": ({(0, 0)}, {((0, 0), UP), ((0, 0), RIGHT)}),
    "winding way": ({(-2, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1)}, {((-2, -1), LEFT), ((0, 1), DOWN)}),
    "room open side by side": (ROOM, {((0, 0), UP), ((1, 0), UP)}),
    "ring": (ROOM - {(1, 1)}, set()),
}


def opacity(image, origin, x, y):
    pixel = round((x + 0.5) * SIZE) - origin[0], round((y + 0.5) * SIZE) - origin[1]
    return image.crop((*pixel, pixel[0] + 1, pixel[1] + 1)).getpixel((0, 0))[3]


def corridor(start, end, row=0):
    squares = [(x, row) for x in range(start, end + 1)]
    return art.section(squares, [(squares[0], LEFT), (squares[-1], RIGHT)], SIZE)


@pytest.mark.parametrize("shape", SHAPES)
def test_walls_stand_where_the_shape_ends_and_openings_are_clear(shape):
    squares, openings = SHAPES[shape]
    section, ghost = art.section(squares, openings, SIZE), art.ghost(squares, openings, SIZE)
    for x, y in squares:
        assert opacity(*section.deck, x, y) == 255
        for dx, dy in WAYS:
            if (x + dx, y + dy) not in squares:
                walled = ((x, y), (dx, dy)) not in openings
                beyond = x + dx * 0.7, y + dy * 0.7
                assert (opacity(*section.hull, *beyond) == 255) == walled
                assert (opacity(*ghost, *beyond) > 128) == walled


def test_the_deck_covers_its_own_squares_and_nothing_else():
    deck = art.section(*SHAPES["winding way"], SIZE).deck.image
    assert sum(deck.getchannel("A").histogram()[1:]) == 5 * SIZE * SIZE


def test_the_seed_alone_decides_the_wear_whatever_the_order_of_squares():
    first = art.section(sorted(ROOM), (), SIZE, seed=1).deck
    assert first == art.section(sorted(ROOM, reverse=True), (), SIZE, seed=1).deck
    assert first != art.section(ROOM, (), SIZE, seed=2).deck


def test_a_torch_shines_further_ahead_than_behind_and_through_seams():
    light = art.torch([corridor(-5, 1).lit, corridor(2, 5).lit], (0, 0), RIGHT, SIZE)
    assert opacity(*light, 3, 0) > 40
    assert opacity(*light, -3, 0) == 0


def test_a_torch_stops_at_a_shut_door():
    light = art.torch([corridor(0, 5).lit], (0, 0), RIGHT, SIZE, blocked=[(2, 0)])
    assert opacity(*light, 1, 0) > 100
    assert opacity(*light, 3, 0) == 0


def test_a_torch_stops_at_the_wall_between_sections_that_touch():
    light = art.torch([corridor(0, 2).lit, corridor(0, 2, row=1).lit], (1, 0), DOWN, SIZE)
    assert opacity(*light, 1, 1.2) == 0


def test_torchlight_is_warmer_than_the_cold_deck():
    section = corridor(0, 2)
    red, _, blue, _ = section.deck.image.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))
    light = art.torch([section.lit], (1, 0), RIGHT, SIZE).image
    lit_red, _, lit_blue, _ = light.resize((1, 1), Image.Resampling.BOX).getpixel((0, 0))
    assert lit_red - lit_blue > red - blue + 15
