import json
from pathlib import Path

import pytest

from derelict import Game
from derelict.session import codes, expedition_saves, records, service
from tests.expedition.playing import QUICK

PLAY = ("play", "--text", "--mod", QUICK, "--expedition", "quick", "--seed", 1)
LANTERN_RUN = Path(__file__).parents[2] / "examples" / "lantern_run"


def only_save():
    [file] = expedition_saves.in_progress()
    return file.path


@pytest.mark.slow
def test_an_expedition_is_played_to_its_end_over_two_sittings_and_without_its_mod(derelict):
    first = derelict(*PLAY, typed="name m1 Zoë\nvote 9z\nvote 1a\nhint\n\n")
    assert "'vote 9z' is not possible" in first.err
    assert f'--load "{only_save()}"' in first.out
    assert "Quick, leg 1 of 3" in derelict("record").out
    second = derelict("play", "--text", "--load", only_save(), typed="hint\n\nend\n" * 200)
    assert "The expedition is won" in second.out and "Depth 1 is open" in second.out
    assert second.out.count("You earn a commendation: Source silenced") == 1
    [record] = service.read().expeditions
    assert "Zoë" in [marine.name for marine in record.survivors]
    assert (expedition_saves.in_progress(), records.read()) == ([], [])
    assert derelict(*PLAY, "--depth", 1).status == 0


@pytest.mark.slow
def test_abandoning_must_be_meant(derelict):
    derelict(*PLAY, typed="abandon\n")
    assert "was abandoned" in derelict("play", "--text", "--load", only_save(), typed="abandon all\n").out
    assert "was abandoned" in derelict("record").out


@pytest.mark.slow
def test_a_boarding_is_saved_with_its_expedition(derelict, tmp_path):
    derelict(*PLAY, typed=f"vote 1b\nsave {tmp_path / 'copy.json'}\n")
    assert expedition_saves.read(tmp_path / "copy.json").state.route == ["1b"]


def test_a_code_or_the_date_chooses_what_is_played(derelict):
    assert "The raid, seed 3" in derelict("play", "--text", "--code", "13hq b7hd", "--players", 2).out
    assert "the daily of 20" in derelict("play", "--text", "--daily").out
    code = codes.of_game(Game.new(scenario="rescue", seed=77))
    assert "Rescue, seed 77" in derelict("play", "--text", "--code", code).out


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("play --expedition short --scenario recon", "takes no --scenario"),
        ("play --expedition short --try ambush", "takes no --try"),
        ("play --expedition short --load x.json", "takes no --load"),
        ("play --expedition shrot", "short"),
        ("play --expedition short --depth 1", "not open yet"),
        ("play --expedition short --depth 9", "0 to 5"),
        ("play --depth 1", "no --expedition"),
        ("play --daily --seed 1", "takes no --seed"),
        ("play --code 13HQ-B7HD --seed 1", "takes no --seed"),
        ("play --code 13HQ-B7HE", "mistyped"),
        ("simulate --expedition short --hulk warship", "takes no --hulk"),
        ("simulate --depth 1", "no --expedition"),
    ],
)
def test_what_makes_no_sense_is_refused(derelict, home, line, message):
    status, _, err = derelict(*line.split(), *["--text"] * line.startswith("play"))
    assert status == 2 and message in " ".join(err.split())
    assert not home.exists()


@pytest.mark.slow
def test_a_simulation_counts_whole_expeditions_whatever_its_jobs(derelict, home):
    line = ("simulate", "--mod", QUICK, "--expedition", "quick", "--games", 2)
    one, two = (json.loads(derelict(*line, "--json", "--jobs", jobs).out) for jobs in (1, 2))
    assert (one["games"], one["outcomes"]["victory"], one["endings"]["won"]) == (2, 2, 2)
    assert [leg["victory"] for leg in one["legs"]] == [2, 2, 2]
    assert one["digest"] == two["digest"]
    assert "The expedition is won" in derelict(*line, "--show").out
    assert not home.exists()


@pytest.mark.slow
def test_the_example_campaign_is_its_three_missions_and_is_compared_with_the_short_one(derelict):
    line = ("simulate", "--mod", LANTERN_RUN, "--expedition", "lantern_run")
    story = derelict(*line, "--show").out
    steps = [
        "board Lantern Six",
        "Marrow's log",
        "board Good Shepherd",
        "pilot wakes",
        "board The false light",
    ]
    assert sorted(steps, key=story.index) == steps
    report = derelict(*line, "--games", 1, "--bot", "random", "--compare").out
    assert "Without the mods, expedition: short." in report


@pytest.mark.slow
def test_a_rule_that_came_aboard_is_traced_to_its_file(derelict, tmp_path):
    mod = tmp_path / "loud.yaml"
    mod.write_text(
        "mod: {name: Loud, made_for: '0.2'}\nexpeditions:\n  short:\n    rules:\n"
        "      noise: {when: game_starts, do: {add_threat: 1}}\n"
    )
    flags = "--expedition", "short", "--seed", "1", "--mod", mod, "--show-rules"
    out = derelict("play", "--text", *flags, typed="vote 1a\n").out
    assert f"Rule 'noise' of The raid, at {mod}:5" in out


def test_list_gives_the_rules_in_words(derelict):
    assert "Win 25 games." in derelict("list", "commendations").out
    assert "3 honor." in derelict("list", "gear").out


@pytest.mark.slow
def test_a_perk_and_a_piece_of_gear_are_traced_to_their_lines(derelict, tmp_path):
    rules = "rules: {noise: {when: turn_ends, do: {say: Clank.}}}"
    (mod := tmp_path / "loud.yaml").write_text(
        f"perks: {{hummer: {{name: Hummer, {rules}}}}}\n"
        f"gear: {{cowbell: {{name: Cowbell, price: 1, {rules}}}}}\n"
        "situations: {loud: {map: A., pieces: {A: {unit: trooper}}, perks: {A: hummer}, gear: {A: cowbell}}}"
    )
    out = derelict("play", "--text", "--situation", mod, "--show-rules", typed="end\n").out
    assert f"of Hummer, at {mod}:1" in out and f"of Cowbell, at {mod}:2" in out
