from typing import get_args

import pytest

from derelict import Game
from derelict.core.events import Used
from derelict.crawl.texts import rules_text
from derelict.script.looks import Backdrop, Prop
from derelict.tactical import texts as tactical_texts
from derelict.ui.art import mod_art, scenes
from derelict.ui.play.card_queue import CardQueue
from derelict.ui.play.hud import card, panels
from derelict.ui.play.hud.contents import CardNote, InfoCard, MissionRow
from tests.crawl.previews.staging import at

LATER_ROWS = [MissionRow("flag", "#FFFFFF", "A counter")] * 2
FACTS = ["Hits 3/3 · Move 6", "Defense 3 · Melee 3"]


def built_in_cards(content):
    known = content.definitions
    for one in known.encounters.values():
        face = mod_art.card_subject(one.image, one.picture, one.icon)
        yield InfoCard(
            "Encounter", one.name, one.colour, face, one.text, [*rules_text(known, one), "Hits left: 1"]
        )
    for one in known.tiles.values():
        yield InfoCard("Section", one.name, "#FFFFFF", "floor_plan", "", rules_text(known, one))
    note = [CardNote("alert", "#FFFFFF", "Stunned, 1 round left")]
    for one in known.units.values():
        yield InfoCard(
            "Enemy", one.name, "#FFFFFF", "", one.text, FACTS + rules_text(known, one)[1:], None, note
        )
    for one in known.tactical.units.values():
        lines = FACTS + tactical_texts.rules_text(known.tactical, one)
        yield InfoCard("Enemy", one.name, "#FFFFFF", "", one.text, lines)


def test_no_built_in_card_is_cut_off_under_the_longest_mission_panel(show, content, monkeypatch):
    screen, cut = show("A.."), []

    views = [Game.new(scenario=key, seed=1).view() for key in content.definitions.scenarios]
    missions = [screen.front_end.hud.mission_rows(view) for view in views]

    def measure(ui):
        room = screen.places.mission
        top = max(panels.mission(ui, room, "Mission", [*rows, *LATER_ROWS]) for rows in missions) + 8
        room = room._replace(y=top, h=screen.places.dice.bottom - top)
        for shown in built_in_cards(content):
            if not card.fits(ui, room, shown):
                cut.append(shown.name)
        cut.append((ui.width, ui.height))

    monkeypatch.setattr(screen, "compose", measure)
    screen.refresh()
    screen.prepare()
    assert cut == [(1280, 720)]


def test_each_encounter_has_a_picture_of_its_own(content):
    pictures = [one.picture for one in content.definitions.encounters.values()]
    assert None not in pictures
    assert len(set(map(repr, pictures))) == len(pictures)


@pytest.mark.slow
def test_every_prop_and_backdrop_that_yaml_can_name_is_painted():
    assert (set(scenes.PROPS), set(scenes.BACKDROPS)) == (set(get_args(Prop)), set(get_args(Backdrop)))
    looks = [("room", prop) for prop in scenes.PROPS] + [(place, None) for place in scenes.BACKDROPS]
    painted = {scenes.scene(place, (None, prop, None), "#F4E27A", 60, 32).tobytes() for place, prop in looks}
    assert len(painted) == len(looks)


def test_cards_found_together_are_shown_in_turn(show, user):
    screen = show("A..")
    found, view = screen.feed.found, screen.view
    for _ in range(2):
        found.add(view.models["A"], view)
    screen.refresh()
    screen.feed.inspected = None
    user.tick(seconds=0.1, frames=10, draw=True)
    assert len(found.cards) == 2
    user.tick(seconds=0.1, frames=200)
    assert len(found.cards) == 1


def test_a_card_leaves_once_it_is_read_and_play_goes_on_or_when_it_is_old():
    view, queue = Game.new(scenario="recon", seed=1).view(), CardQueue()
    first, second, *_ = view.models.values()
    queue.add(first, view)
    queue.update(4, 5, has_moved_on=True)
    queue.update(4, 5, has_moved_on=False)
    queue.update(4, 5, has_moved_on=False)
    assert queue.first is first
    queue.update(0, 5, has_moved_on=True)
    assert queue.first is None
    queue.add(second, view)
    for rounds_later, shown in ((1, second), (2, None)):
        view.round = 1 + rounds_later
        queue.drop_stale(view)
        assert queue.first is shown


def test_a_token_that_is_flipped_joins_the_queue(show, user, mouse):
    screen = show("A..x", sections="1122", pieces={"A": {"unit": "trooper"}, "x": {"encounter": "lab"}})
    before = len(screen.feed.found.cards)
    mouse.square(at(2))
    user.tick(frames=3)
    assert (before, screen.feed.found.first.encounter) == (0, "lab")


def test_a_found_card_waits_only_once_and_leaves_when_its_token_is_used(show, user, mouse):
    data = {"encounter": "data"}
    screen = show("A.xy", sections="1122", pieces={"A": {"unit": "trooper"}, "x": data, "y": data})
    mouse.square(at(2))
    user.tick(frames=3)
    assert [one.piece.encounter for one in screen.feed.found.cards] == ["data"]
    screen.animator.animate(Used("A", "Data", "Download the data"), screen.view, None)
    assert not screen.feed.found.cards


def test_the_camera_keeps_clear_of_a_wide_found_card_until_it_leaves(show, user, mouse, monkeypatch):
    monkeypatch.setattr(card, "WIDER", (150,))
    screen = show("A..x", sections="1122", pieces={"A": {"unit": "trooper"}, "x": {"encounter": "lab"}})
    mouse.square(at(2))
    screen.feed.inspected = None
    user.tick(frames=3, draw=True)
    shown = screen.ui.controls["card"].box
    assert screen.board.camera.frame.right <= shown.x < screen.places.frame.right
    screen.feed.found.put_away()
    screen.refresh()
    user.tick(frames=1, draw=True)
    assert screen.board.camera.frame.right == screen.places.frame.right
