from itertools import combinations

import pytest

from derelict import Game, load_content
from derelict.core.events import Contested, Said
from derelict.crawl.definitions.behaviour import PATIENCE
from derelict.crawl.situations.definition import Situation
from derelict.session.situations import stage
from tests.yaml_models import from_yaml

RING = """
A...........
.    .     .
.    .     .
.....t....s.
"""
HABITS = {"flees": True, "waits_for": 9, "keeps_away": 8, "takes_cover": True, "prefers": "chapel"}


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys", [*combinations(HABITS, 1), *combinations(HABITS, 2), tuple(HABITS)], ids="+".join
)
def test_no_enemy_holds_back_for_ever(keys, tmp_path):
    (tmp_path / "mod.yaml").write_text(
        f"units: {{stalker: {{behaviour: { {key: HABITS[key] for key in keys} }}}}}"
    )
    pieces = {"A": {"unit": "trooper"}, "s": {"unit": "stalker"}, "t": {"encounter": "chapel", "face": "up"}}
    situation = from_yaml(Situation, {"map": RING, "pieces": pieces, "start": {"exhausted": "blips"}})
    game = Game(stage(load_content(tmp_path / "mod.yaml"), situation, scripted=False))
    events = []
    while not any(isinstance(event, Contested) for event in events):
        assert game.round <= PATIENCE + 3
        events = game.apply("end" if game.question.kind == "turn" else game.question.default)


@pytest.mark.slow
def test_enemies_that_call_an_ambush_and_leave_cannot_make_an_endless_turn(tmp_path):
    actions = "{call: {costs: {actions: 0}, if: {exists: this}, do: [leave, ambush]}}"
    (tmp_path / "mod.yaml").write_text(f"units: {{stalker: {{actions: {actions}}}}}")
    pieces = {"A": {"unit": "trooper"}, "s": {"unit": "stalker"}}
    situation = from_yaml(Situation, {"map": "A#.s.", "pieces": pieces})
    game = Game(stage(load_content(tmp_path / "mod.yaml"), situation, scripted=False))
    said = [event.text for event in game.apply("end") if isinstance(event, Said)]
    assert game.round == 2 and any(text.startswith("Stopped") for text in said)
