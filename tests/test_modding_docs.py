import re
from pathlib import Path

import pytest

from derelict import Game, load_content
from derelict.bots.simulator import bot_orders
from derelict.catalog import ContentError
from derelict.core.events import Said
from derelict.crawl.texts import rules_text
from derelict.session.expedition import Expedition
from derelict.session.mod_template import new_mod
from derelict.session.situations import run_situation, stage
from derelict.session.warnings import idle_content
from scripts.write_reference import PAGE, reference


def yaml_in(page):
    return re.findall(r"```yaml\n(.*?)```", PAGE.with_name(page).read_text(encoding="utf-8"), re.DOTALL)


GUIDE = PAGE.with_name("modding.md").read_text(encoding="utf-8")
[ENCOUNTER] = yaml_in("modding.md")
RELIC, CHANGES, LISTS = yaml_in("modding-rules.md")
[MANIFEST] = yaml_in("modding-files.md")
[SITUATION] = yaml_in("modding-testing.md")
TACTICAL = yaml_in("modding-tactical.md")

RECIPES = dict(
    section.split("\n", 1)
    for section in PAGE.with_name("recipes.md").read_text(encoding="utf-8").split("\n## ")[1:]
)


@pytest.fixture
def my_mod(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return new_mod(Path("my_mod")).parent


@pytest.mark.slow
def test_the_reference_is_current():
    assert PAGE.read_text(encoding="utf-8") == reference(), "run python -m scripts.write_reference"


def test_every_key_in_the_reference_has_a_meaning():
    tables = re.findall(r"\| Meaning \|\n(.*?)\n\n", reference(), re.DOTALL)
    assert [row for table in tables for row in table.splitlines() if row.endswith("|  |")] == []


def test_no_two_headings_of_the_reference_share_an_anchor():
    page = reference()
    anchors = [
        text.lower().replace("`", "").replace(" ", "-") for text in re.findall(r"^#+ (.*)", page, re.M)
    ]
    assert len(anchors) == len(set(anchors))


@pytest.mark.slow
def test_the_tactical_yaml_in_the_guide_works(my_mod):
    for number, text in enumerate(TACTICAL):
        (my_mod / f"tactical_{number}.yaml").write_text(text, encoding="utf-8")
    content = load_content(my_mod)
    assert run_situation(content, "dig_in_puts_two_on_guard") is None
    assert Game.new(content, scenario="short_walk", options=["action_cards"]).legal()


@pytest.mark.slow
def test_all_the_yaml_in_the_guide_works(my_mod):
    for name, text in (("coolant", ENCOUNTER), ("changes", CHANGES), ("lists", LISTS), ("tests", SITUATION)):
        (my_mod / f"{name}.yaml").write_text(text, encoding="utf-8")
    content = load_content(my_mod)
    assert list(content.definitions.encounters["big_trap"].rules) == ["tripped", "explode"]
    assert content.definitions.squads["line"].names[-2:] == ("Ash", "Bo")
    assert run_situation(content, "sealing_the_leak_earns_honor") is None


@pytest.mark.slow
def test_the_enemy_in_the_guide_works(my_mod):
    for number, text in enumerate(yaml_in("modding-enemies.md")):
        (my_mod / f"enemy_{number}.yaml").write_text(text, encoding="utf-8")
    content = load_content(my_mod)
    assert content.warnings == []
    assert run_situation(content, "the_tar_lands_a_round_later") is None


@pytest.mark.slow
def test_the_expedition_in_the_guide_works(my_mod):
    for number, text in enumerate(yaml_in("modding-expeditions.md")):
        (my_mod / f"expedition_{number}.yaml").write_text(text, encoding="utf-8")
    content = load_content(my_mod)
    assert content.warnings == []
    assert run_situation(content, "a_soothing_voice_eases_the_threat") is None
    assert Expedition.start(content, "toll_road").state.chart[-1].name == "The gatehouse"


@pytest.mark.slow
def test_the_hulk_in_the_guide_works(my_mod):
    text = "".join(yaml_in("modding-hulks.md"))
    (my_mod / "ore_barge.yaml").write_text(text, encoding="utf-8")
    content = load_content(my_mod)
    assert content.warnings == []
    assert run_situation(content, "the_smelter_comes_with_its_cover") is None
    decks = [Game.new(content, hulk=hulk, seed=1).moment.rest.tile_deck for hulk in ("ore_barge", "classic")]
    assert ["smelter" in deck for deck in decks] == [True, False]
    assert content.definitions.presets["night_shift"].enemies == "ship_machines"


@pytest.mark.slow
@pytest.mark.parametrize("players", [1, 4])
def test_the_escort_is_won_only_with_the_envoy_out(my_mod, players):
    [text] = re.findall(r"```yaml\n(.*?)```", RECIPES["Someone to escort"], re.DOTALL)
    (my_mod / "recipe.yaml").write_text(text, encoding="utf-8")
    content, outcomes = load_content(my_mod), []
    for seed in range(12):
        game = Game.new(content, scenario="safe_conduct", players=players, seed=seed)
        list(bot_orders(game, "tactician"))
        is_out = any(model.encounter == "envoy" for model in game.view().departed)
        assert is_out == (game.outcome == "victory")
        outcomes.append(game.outcome)
        if is_out:
            break
    assert "victory" in outcomes


@pytest.mark.slow
def test_the_manifest_in_the_guide_works(tmp_path):
    (tmp_path / "hive.yaml").write_text(MANIFEST, encoding="utf-8")
    (tmp_path / "other_id.yaml").write_text("", encoding="utf-8")
    content = load_content(tmp_path / "hive.yaml", tmp_path / "other_id.yaml")
    assert [mod.title for mod in content.mod_infos] == ["other_id", "Hive 1.0"]


@pytest.mark.slow
def test_the_guide_quotes_the_real_message(my_mod):
    (my_mod / "coolant.yaml").write_text(ENCOUNTER.replace("marine_enters", "marine_enter"))
    with pytest.raises(ContentError) as caught:
        load_content(my_mod)
    assert str(caught.value).replace("\\", "/") in GUIDE


@pytest.mark.slow
def test_the_choice_in_the_guide_works(my_mod):
    room = "situations: {room: {map: Ax, pieces: {A: {unit: trooper}, x: {encounter: reliquary, face: up}}}}"
    (my_mod / "relic.yaml").write_text(RELIC + room, encoding="utf-8")
    content = load_content(my_mod)
    game = Game(stage(content, content.situations["room"], scripted=True))
    assert Said("Trooper A finds relic number 1.") in game.apply("use A x")
    game.apply("choose keep")
    assert game.view().tokens["x"].holder == "A"
    lines = rules_text(content.definitions, content.definitions.encounters["reliquary"])
    assert lines[-1] == "While held: Its bearer rolls 1 more die in melee."


@pytest.mark.slow
@pytest.mark.parametrize("heading", RECIPES)
def test_a_recipe_does_what_its_situation_says(my_mod, heading):
    [text] = re.findall(r"```yaml\n(.*?)```", RECIPES[heading], re.DOTALL)
    (my_mod / "recipe.yaml").write_text(text, encoding="utf-8")
    content = load_content(my_mod)
    assert content.catalog.warnings + idle_content(content.catalog) == []
    own = [name for name in content.situations if f" {name}:" in text]
    assert own, "a recipe needs a situation"
    for name in own:
        failure = run_situation(content, name)
        assert failure is None, str(failure)


@pytest.mark.slow
def test_the_lines_in_the_guide_join_the_games_own(tmp_path):
    (tmp_path / "lines.yaml").write_text(yaml_in("modding-art.md")[-1], encoding="utf-8")
    pooled = [
        one for one in load_content(tmp_path / "lines.yaml").definitions.speech.values() if one.when == "loss"
    ]
    assert len(pooled) == 2 and pooled[-1].lines[0].startswith("{name} still owes")
