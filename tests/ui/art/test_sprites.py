from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest
from PIL import ImageChops

from derelict.ui import art
from derelict.ui.art.backdrop import truss

SIZE = 40
BLUE = art.palette.PLAYERS[0].colour


def assert_all_differ(pictures, pixels=20):
    for (one, first), (other, second) in combinations(pictures.items(), 2):
        change = ImageChops.difference(first.convert("RGBa"), second.convert("RGBa")).split()[:3]
        assert max(sum(band.histogram()[40:]) for band in change) >= pixels, (one, other)


@pytest.mark.slow
def test_every_body_looks_different_and_fits_its_picture():
    figures = {body: art.figure(body, "lance", "shield", size=SIZE) for body in art.BODIES}
    assert_all_differ(figures, pixels=200)
    for picture in figures.values():
        left, top, right, bottom = picture.getchannel("A").point(lambda alpha: alpha > 128).getbbox()
        assert min(left, top) > 0 and max(right, bottom) < picture.width


def test_each_family_leaves_its_own_remains():
    assert_all_differ(
        {body: art.remains_of(body)(SIZE, 0) for body in ("lurker", "raider", "loader", "lasher")}
    )


@pytest.mark.slow
def test_every_weapon_looks_different():
    assert_all_differ({weapon: art.figure("marine", weapon, size=SIZE) for weapon in art.WEAPONS})


def test_all_gear_looks_different():
    assert_all_differ({gear: art.figure("marine", gear=gear, size=SIZE) for gear in art.GEAR})


def test_an_unknown_weapon_is_named_with_the_choices():
    with pytest.raises(ValueError, match=r"no weapon called 'spoon'.*rifle"):
        art.figure("marine", "spoon")


def test_an_unknown_icon_paints_a_question_mark():
    assert art.icon("no_such_icon", 24, BLUE) == art.icon("help", 24, BLUE) != art.icon("barrel", 24, BLUE)


def test_only_a_door_that_blocks_covers_the_middle_of_its_square():
    for state, blocks in {"closed": True, "damaged": True, "open": False, "wrecked": False}.items():
        door = art.door(state, SIZE)
        assert (door.getpixel((door.width // 2 - 6, door.height // 2))[3] == 255) == blocks, state


def test_faces_frames_and_players_can_be_told_apart():
    assert_all_differ({face: art.die(face, "marine", SIZE) for face in range(1, 8)})
    assert_all_differ({player: art.player_badge(player, SIZE) for player in range(4)})
    assert_all_differ({frame: art.flames(SIZE, frame) for frame in range(art.FLAME_FRAMES)})
    assert_all_differ({frame: art.blast(SIZE, frame) for frame in range(art.BLAST_FRAMES)})


@pytest.mark.slow
@pytest.mark.parametrize("size", [(161, 90), (75, 120)])
def test_pictures_are_exactly_as_large_as_asked(size):
    for picture in (
        art.void(*size),
        art.title_picture(*size),
        art.panel(*size),
        art.banner(*size, BLUE),
        art.card_art("flask", BLUE, *size),
        truss(*size),
    ):
        assert (picture.mode, picture.size) == ("RGBA", size)


@pytest.mark.slow
def test_threads_paint_the_same_pictures():
    painters = [
        lambda: art.figure("stalker", size=SIZE),
        lambda: art.token("barrel", BLUE, SIZE),
        lambda: art.growth(SIZE, 3),
        lambda: art.logo(200),
        lambda: art.emblem(32),
    ] * 2
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda paint: paint(), painters)) == [paint() for paint in painters]
