import pytest

from derelict import ContentError, Game, load_content
from derelict.core import orientations
from derelict.core.grid import DIRECTIONS
from derelict.core.paths import walk_distances

KNOWN = load_content().definitions
OURS = ["freighter", "warship", "hospital", "overgrown"]
FURNISHED = [key for key, tile in KNOWN.tiles.items() if tile.tokens]


def dealt(kind, content=None, **choices):
    in_force = Game.new(content, seed=0, **choices).view().rulebook.content
    return {key for key, one in getattr(in_force, kind).items() if one.count}


def mod(tmp_path, text):
    (tmp_path / "mod.yaml").write_text(text, encoding="utf-8")
    return load_content(tmp_path)


@pytest.mark.parametrize("hulk", OURS)
def test_a_hulk_has_ten_tiles_that_no_other_deals(hulk):
    others = [dealt("tiles", hulk=other) for other in KNOWN.hulks if other != hulk]
    assert len(dealt("tiles", hulk=hulk).difference(*others)) >= 10


def test_every_encounter_of_the_deep_hulk_has_a_home():
    homes = set().union(*(dealt("encounters", hulk=hulk) for hulk in OURS))
    assert dealt("encounters", options="deep_hulk") - dealt("encounters") <= homes


@pytest.mark.slow
@pytest.mark.parametrize("hulk", KNOWN.hulks)
def test_a_mods_tiles_and_encounters_are_dealt_on_every_hulk(tmp_path, hulk):
    content = mod(tmp_path, "tiles: {my_tile: {shape: +...+}}\nencounters: {my_token: {name: Mine}}")
    assert "my_tile" in dealt("tiles", content, hulk=hulk)
    assert "my_token" in dealt("encounters", content, hulk=hulk)


@pytest.mark.parametrize("key", FURNISHED)
def test_a_tiles_tokens_turn_with_it_and_cut_nothing_off(key):
    tile = KNOWN.tiles[key]
    for shape in (shape for way in DIRECTIONS for shape in orientations(tile.outline, way)):
        tokens = tile.tokens_on(shape)
        assert len(tokens) == len(tile.letters)
        assert tokens.keys() <= set(shape.squares) - {end.square for end in shape.ends}
        floor = set(shape.squares) - tokens.keys()
        beside = {at: [at + way for way in DIRECTIONS if at + way in floor] for at in floor}
        assert walk_distances(beside, [shape.ends[0].square]).keys() == floor


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tile", "message"),
    [("{shape: +x+}", "not 'x'"), ("{shape: +x+, tokens: {x: survivor}}", "becomes a model")],
)
def test_a_tile_with_a_bad_token_is_refused(tmp_path, tile, message):
    with pytest.raises(ContentError, match=message):
        mod(tmp_path, f"tiles: {{my_tile: {tile}}}")


def test_an_unknown_hulk_is_refused_with_a_suggestion():
    with pytest.raises(ValueError, match=r"There is no hulk 'frieghter'.*freighter"):
        Game.new(hulk="frieghter")


def test_a_mission_takes_no_hulk():
    with pytest.raises(ValueError, match="has a map of its own, so it takes no hulk"):
        Game.new(scenario=next(iter(KNOWN.tactical.missions)), hulk="warship")


def test_a_save_keeps_its_hulk(tmp_path):
    game = Game.new(hulk="Warship", seed=1)
    game.save(tmp_path / "game.save")
    loaded = Game.load(tmp_path / "game.save")
    assert (loaded.setup.hulk, loaded.digest()) == ("warship", game.digest())
