"""The scripts that make the manual's pictures still run against today's screens."""

from itertools import islice

from scripts import paint_hulks, record_animation


def test_the_recording_moves_and_ends_with_a_mission(app):
    first, *_, last = islice(record_animation.film(app), record_animation.FRAMES_A_SECOND + 2)
    still = record_animation.mission_still(app)
    assert len({picture.tobytes() for picture in (first, last, still)}) == 3


def test_the_contact_sheet_pictures_a_hulk(app, content):
    picture = paint_hulks.board_picture(app, paint_hulks.explored(content, "freighter"))
    assert picture.size == paint_hulks.CELL
    assert picture.entropy() > 5
