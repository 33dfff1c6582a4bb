"""Missions, units and cards as a modder gets them wrong."""

import pytest
import yaml

from derelict import Game, load_content
from derelict.catalog import ContentError
from tests.invariants import play_checked, restless
from tests.tactical.invariants import CHECKS

pytestmark = pytest.mark.slow

MISSION = (
    "{name: M, map: 'A.B.x...+', pieces: {A: {unit: marine}}, blips: {each_round: 1}, goal: {hold_out: 3}}"
)


def content_with(folder, mission="", more=""):
    given = yaml.safe_load(f"{{{more}}}")
    given["missions"] = {"m": yaml.safe_load(MISSION) | yaml.safe_load(f"{{{mission}}}")}
    (folder / "mod.yaml").write_text(yaml.safe_dump({"tactical": given}))
    return load_content(folder / "mod.yaml")


def card(text):
    return f"cards: {{c: {{name: C, {text}}}}}"


@pytest.mark.parametrize(
    ("mission", "more", "message"),
    [
        ("map: 'A...'", "", "the map has no entry"),
        ("map: 'A.+.'", "", "must point one way"),
        ("map: 'a..+'", "", "Letter case matters"),
        ("map: 'A.^.+'", "", "must be drawn here and in `below`"),
        ("pieces: {A: {unit: trooper}}", "", "trooper"),
        ("pieces: {A: {unit: stalker}}", "", "1 to 24 marines"),
        ("pieces: {A: {unit: marine}, e1: {object: turret_kit, held_by: A}}", "", "cannot be called 'e1'"),
        ("goal: {get_out: 1}", "", "needs an exit"),
        ("goal: {get_out: 2}, map: '>A..+'", "", "needs 2 marines"),
        (
            "goal: {get_out: 2}, map: '>AB.+', pieces: {A: {unit: marine}, B: {unit: stalker}}",
            "",
            "2 marines",
        ),
        ("goal: {burn: z}", "", "a square named 'z'"),
        ("goal: no_enemy_left", "", "no_enemy_left"),
        ("options: darkness", "", "darkness"),
        ("mechanics: {swaps: {unit: marine, becomes: stalker}}", "", "must have `kind: marine`"),
        ("mechanics: {swaps: {rank: sergeant, becomes: stalker}}", "", "must have `kind: marine`"),
        ("mechanics: {swaps: {becomes: captain}}", "", "a `unit` or a `rank`"),
        ("rules: {r: {when: flipped, do: draw_card}}", "", "'when' must be one of 'game_starts'"),
        ("rules: {r: {when: turn_starts, do: add_threat}}", "", "a word of the other rule set"),
        ("modifiers: {m: {value: move, add: 1}}", "", "these rules have no value `move`"),
        ("actions: {a: {do: {mutate: {into: tyrant}}}}", "", "no blip has just converted here"),
        ("", card("when: marine_enters, do: draw_card"), "'marine_enters'"),
        ("", card("do: cancel"), "it needs `kind: counter`"),
        ("", card("kind: mutation, do: raise_value"), "it needs `when: blip_converts`"),
        ("", card("do: jam"), "`the_model` has no value here"),
        ("", card("do: {gain: {command: 1, over_limit: true}}"), "a key of the other rule set"),
        ("", card("do: {kill: {all: sleepers}}"), "only the other rule set has them"),
        ("", card("do: draw_card, worth_it_if: {carries: supplies}"), "a word of the other rule set"),
        ("", card("kind: mutation, do: {mutate: {into: marine}}"), "must have `kind: enemy`"),
        ("", "units: {marine: {wargear: sword}}", "only for `rank: sergeant or captain`"),
        ("", "units: {flamer: {rank: sergeant}}", "only for `rank: plain`"),
        ("", "units: {marine: {arms: [twin_rifle, twin_rifle]}}", "is listed twice"),
        ("", "weapons: {flamer: {traits: overwatch}}", "an `area` weapon"),
    ],
)
def test_a_mistake_is_refused_with_its_place(tmp_path, mission, more, message):
    with pytest.raises(ContentError) as caught:
        content_with(tmp_path, mission, more)
    assert any(message in str(problem) and problem.place.line for problem in caught.value.problems)


def test_a_tactical_word_or_trigger_is_refused_in_an_encounter(tmp_path):
    for rule, message in (
        ("{when: flipped, do: reinforce}", "a word of the other rule set"),
        ("{when: weapon_jams, do: discard}", "'when' must be one of 'flipped'.*not 'weapon_jams'"),
    ):
        (tmp_path / "mod.yaml").write_text(f"encounters: {{x: {{name: X, rules: {{r: {rule}}}}}}}")
        with pytest.raises(ContentError, match=message):
            load_content(tmp_path / "mod.yaml")


@pytest.mark.parametrize(
    ("mission", "more"),
    [
        ("options: action_cards", card("deck: brood, count: 100, do: draw_card")),
        ("rules: {r: {when: action_taken, if: {the_model_is: enemy}, do: {give_points: {points: 2}}}}", ""),
        ("rules: {r: {when: model_hit, do: hurt}}", ""),
        ("rules: {r: {when: [assault_starts, model_shoots, weapon_jams], do: kill}}", ""),
        ("rules: {r: {when: blip_converts, do: [{hurt: the_target}, reinforce]}}", ""),
        ("rules: {r: {when: game_starts, do: end_game}}", ""),
        ("map: 'A#..+'", ""),
        ("", "units: {stalker: {points: 0}, marine: {points: 0, arms: []}}"),
        ("", "units: {stalker: {cost: 12}}"),
        (
            "options: action_cards",
            card("kind: counter, deck: brood, count: 100, do: [cancel, cancel, draw_card]"),
        ),
    ],
)
def test_odd_content_still_plays_to_its_end(tmp_path, mission, more):
    game = Game.new(content_with(tmp_path, mission, more), scenario="m", players=2, seed=2)
    play_checked(game, restless(2), tmp_path, 0, CHECKS)
    assert game.outcome


def test_game_starts_comes_once_before_the_first_round(tmp_path):
    content = content_with(tmp_path, "rules: {r: {when: game_starts, do: {count_up: starts}}}")
    game = Game.new(content, scenario="m", seed=1)
    assert game.view().counters == {"the_game.starts": 1}
    game.apply("end")
    assert game.view().counters == {"the_game.starts": 1}


def test_too_few_marines_for_the_players_go_to_the_first_seats(tmp_path):
    content = content_with(tmp_path, "pieces: {A: {unit: marine}, B: {unit: marine}}")
    assert Game.new(content, scenario="m", players=4, seed=1).view().seats_aboard() == [0, 1]
