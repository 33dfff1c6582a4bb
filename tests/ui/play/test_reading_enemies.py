"""What the window shows of behaviour, warnings, statuses and leaders."""

from functools import cache
from pathlib import Path

import pytest

from derelict import load_content
from derelict.crawl import reporting
from derelict.crawl.table import events
from derelict.session.text_map import text_map
from derelict.ui.crawl.play.pieces import badges_of
from derelict.ui.menus.codex import Codex
from derelict.ui.play.end_turn_dialog import EndTurnDialog
from tests.crawl.previews import staging
from tests.crawl.previews.staging import at, orders_given
from tests.ui.play.players import tip

MOD = Path(__file__).parent / "reading_mod"
LOBBER = {"l": {"unit": "test_lobber"}}


@cache
def modded():
    return load_content(MOD)


@pytest.fixture(autouse=True)
def with_the_mod(monkeypatch):
    monkeypatch.setattr(staging, "content", modded)


@pytest.fixture
def warned(show, user):
    """A game in which A stands on a square that the lobber has marked."""
    user.app.settings.auto_overwatch = False
    screen = show("A.....l\nB......", LOBBER)
    screen.picker.sender.end_turn()
    user.tick()
    screen.skip()
    return screen


def test_pointing_at_an_enemy_shows_whom_it_would_go_for(show, player, user):
    screen = show("A.B.....s")
    player.point(at(8))
    assert "It would go for Trooper B" in tip(screen)
    assert screen.picker.intent.target == at(2)


def test_a_card_has_statuses_auras_and_when_actions_are_ready(show, mouse, user):
    show("A.....lu", LOBBER | {"u": {"unit": "test_driver"}, "A": {"statuses": ["test_slimed"] * 2}})
    mouse.point(at(6))
    assert "Lob: ready" in user.read() and "Near Driver u: +1 melee" in user.read()
    mouse.point(at(0))
    assert "Slimed ×2" in user.read() and "-1 move" in user.read()


def test_a_card_explains_the_statuses_that_an_enemy_gives_but_not_by_a_hidden_rule(show, mouse, user):
    show("A.....v", {"v": {"unit": "test_slimer"}})
    mouse.point(at(6))
    assert "Slimed:" in user.read() and "pinned" not in user.read().lower()


def test_a_warning_is_named_in_the_hud_the_preview_and_the_question(warned, mouse, user):
    assert "Lob, from Lobber l" in user.read()
    mouse.point(at(6))
    assert "Preparing: Lob" in user.read()
    mouse.point(at(1))
    assert "Ends on a marked square: Lob" in tip(warned)
    mouse.point(at(3))
    assert "marked" not in tip(warned)
    user.app.settings.confirm_end_turn = True
    mouse.button("End turn")
    assert isinstance(user.app.top, EndTurnDialog)
    assert "Trooper A and Trooper B would be caught by Lob, from Lobber l." in user.read()


def test_a_marine_on_a_marked_square_has_a_sign_until_he_steps_off(warned, mouse, user):
    assert [one.icon for one in badges_of(warned.view, warned.view.models["A"])] == ["alert"]
    mouse.square(at(3))
    user.tick()
    assert not badges_of(warned.view, warned.view.models["A"])


def test_a_follower_does_not_stop_on_a_marked_square(show, mouse, user):
    user.app.settings.auto_overwatch = False
    screen = show("B.....A....l", LOBBER)
    screen.picker.sender.end_turn()
    user.tick()
    screen.picker.sender.follow(screen.view.models["A"])
    user.tick()
    assert screen.view.models["B"].at == at(4)


@pytest.mark.parametrize(("origin", "to", "word"), [(0, 2, "Dragged"), (2, 0, "Knocked back")])
def test_a_pull_and_a_push_are_told_apart(show, origin, to, word):
    screen = show("A...s")
    moved = events.Displaced(screen.view.models["A"]._replace(at=at(to)), at(origin))
    for event in events.Used("s", "Stalker", "Lash"), moved:
        screen.animator.animate(event, screen.view, 0.2)
    assert screen.feed.floaters[-1].text == word


def test_an_enemy_that_does_harm_as_it_dies_is_seen_to_burst(show, mouse, user):
    screen = show("A......z", {"z": {"unit": "test_burster"}}, dice=[6, 2, 1])
    user.app.settings.speed = "normal"
    mouse.square(at(7))
    words = set()
    for _ in range(30):
        user.tick(0.1)
        words |= {floater.text for floater in screen.feed.floaters}
    assert "Bursts" in words


def test_the_terminal_shows_warnings_and_statuses(warned):
    assert "A XX" in text_map(warned.view)
    assert any("Lob, from Lobber l" in line and "A, B" in line for line in reporting.status(warned.view))
    slimed = staging.staged("A.", {"A": {"statuses": "test_slimed"}}).view()
    assert "[slimed]" in reporting.status(slimed)[0]


def test_a_helpless_marine_says_why_he_cannot_act(show, mouse):
    screen = show("AB.", {"A": {"statuses": "test_pinned"}})
    mouse.square(at(0))
    move = screen.presenter.row.buttons[0]
    assert (move.is_live, move.detail) == (False, "Trooper A cannot act: pinned")


def test_one_device_aims_an_action_at_a_square_and_is_told_when_it_is_ready_again(show, player, user):
    screen = show("A.....\n.....s", {"A": {"unit": "test_bomber"}})
    use = next(one for one in screen.presenter.row.buttons if one.label == "Use")
    assert use.detail == "Bomb · 2 uses left · every 2 rounds"
    player.button("Use")
    user.tick()
    assert screen.picker.kind == "choose" and not screen.presenter.row.bar.buttons
    player.point(at(4, 1))
    assert "This square" in tip(screen)
    player.square(at(4, 1))
    user.tick()
    assert "s" not in screen.view.models
    use = next(one for one in screen.presenter.row.buttons if one.label == "Use")
    assert use.detail == "Bomb: ready in 2 rounds, 1 use left"


@pytest.mark.parametrize(("label", "answer"), [("Hold fire", "pass"), ("Shoot decoy d", "shoot A d")])
def test_one_device_answers_an_enemy_that_draws_fire(show, player, user, label, answer):
    screen = show("A........d", {"d": {"unit": "test_decoy"}}, ask="attacked")
    player.button("End turn")
    user.tick()
    assert "is drawing your fire" in user.read()
    before = len(orders_given(screen.game))
    player.button(label)
    assert orders_given(screen.game)[before].startswith(answer)


def test_a_leader_has_a_bar_with_its_hits_and_phase(show, mouse, user):
    boss = {"L": {"unit": "test_boss"}}
    screen = show("A........L", boss, enemies="test_list", dice=[6, 2, 1])
    assert "3/3" in user.read() and "Phase" not in user.read()
    mouse.square(at(9))
    user.tick()
    while screen.picker.kind != "turn":
        mouse.button(screen.presenter.row.bar.main.label)
        user.tick()
    assert "Phase 2: Furious" in user.read() and "3/3" not in user.read()


def test_the_odds_and_the_shading_say_what_they_cannot_count(show, mouse, user):
    screen = show("A...w", {"w": {"unit": "test_wailer"}})
    mouse.point(at(4))
    assert "Wailer w may change these odds" in tip(screen)
    user.key("T")
    assert "cannot count all that these may do: Wailer w" in user.read()


def test_an_escape_leaves_no_remains_and_a_death_does(show):
    screen = show("A...s")
    stalker = screen.view.models["s"]
    screen.animator.animate(events.Escaped(stalker), screen.view, 0.5)
    assert not screen.board.stains and screen.feed.floaters[-1].text == "Stalker s gets away"
    screen.animator.animate(events.Killed(stalker), screen.view, 0.5)
    assert len(screen.board.stains) == 1


def test_a_tile_with_rules_has_a_card(show, mouse, user):
    show("A...", laid_from={"1": "test_hall"})
    mouse.point(at(2))
    assert "Oily hall" in user.read()


def test_the_codex_has_the_statuses_and_each_list_with_its_figures(app):
    chapters = Codex(app).chapters
    definitions = app.content.definitions
    assert {entry.key for entry in chapters["Statuses"]} == set(definitions.statuses)
    for entry in chapters["Lists"]:
        assert definitions.units[definitions.enemies[entry.key].leader].name in dict(entry.members)
