from itertools import combinations
from math import dist
from typing import get_args

import pytest
from PIL import Image, ImageStat

from derelict.script.looks import Furnishing, HulkLook, Style
from derelict.ui import art
from derelict.ui.art.furnishings import FURNISHINGS
from derelict.ui.art.section_shape import SectionShape
from derelict.ui.art.styles import STYLES, Scheme

SIZE = 20


def squares(drawing):
    return [(x, y) for y, row in enumerate(drawing.split()) for x, mark in enumerate(row) if mark == "."]


HALL = squares("..... .#... ..... .....")


def painted(**decor):
    return art.section(HALL, [((0, 2), (-1, 0))], SIZE, decor=art.Decor(**decor))


def mean_colour(picture):
    return ImageStat.Stat(picture.convert("RGB"), picture.getchannel("A")).mean


def test_all_that_content_can_name_has_a_painter():
    assert set(get_args(Style)) == set(STYLES)
    assert set(get_args(Furnishing)) == {"none", *FURNISHINGS}
    assert set(HulkLook.model_fields) - {"style"} <= set(Scheme._fields)


def test_each_style_has_a_floor_of_its_own_colour():
    colours = [mean_colour(painted(style=style).deck.image) for style in STYLES]
    assert min(dist(*pair) for pair in combinations(colours, 2)) > 12


@pytest.mark.parametrize("colour", sorted(set(HulkLook.model_fields) - {"style"}))
@pytest.mark.parametrize("style", STYLES)
def test_each_colour_of_a_look_shows(style, colour):
    assert painted(style=style)[:2] != painted(style=style, colours=((colour, "#FF00FF"),))[:2]


@pytest.mark.parametrize("furnishing", FURNISHINGS)
def test_a_furnishing_changes_the_floor_and_the_walls(furnishing):
    bare, furnished = painted(), painted(furnishing=furnishing)
    assert bare.hull != furnished.hull
    assert bare.deck != furnished.deck
    assert bare.deck.image.getchannel("A") == furnished.deck.image.getchannel("A")


@pytest.mark.parametrize("style", STYLES)
def test_no_void_shows_through_a_pillar(style):
    lit = painted(style=style).lit
    left, top = SIZE - lit.origin[0], SIZE - lit.origin[1]
    inside = lit.image.getchannel("A").crop((left + 2, top + 2, left + SIZE - 2, top + SIZE - 2))
    assert inside.tobytes() == Image.new("L", inside.size, 255).tobytes()


@pytest.mark.parametrize(
    ("drawing", "openings", "pillars"),
    [
        ("... .#. ...", [], [(1, 1)]),
        (".... .##. .##. ....", [], [(1, 1), (1, 2), (2, 1), (2, 2)]),
        ("... .#. .#.", [], []),
        ("..... .###. .###. .###. .....", [], []),
        ("... .#. ...", [((0, 1), (1, 0))], []),
    ],
)
def test_a_pillar_is_a_thin_block_of_wall_with_floor_all_round(drawing, openings, pillars):
    assert SectionShape(squares(drawing), openings, SIZE).pillars == pillars
