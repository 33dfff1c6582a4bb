"""A mod written for the first release keeps every id that the game has gained since."""

import pytest
import yaml

from derelict import ContentError, Game, load_content
from derelict.catalog import load
from derelict.catalog.nodes import find, plain
from derelict.session.content import BUILT_IN
from derelict.session.releases import RELEASE, ids_in
from derelict.session.rule_sets import Root
from scripts.list_ids import built_in_ids

FIRST = ids_in("0.1")
NEW = [path for path in built_in_ids() if path not in FIRST and (len(path) < 4 or path[:-2] in FIRST)]
OURS = """
units:
  zeal: {name: Zeal, kind: enemy, hits: 3, arms: zeal_gun, rules: {r: {when: destroyed, do: add_threat}}}
  zeal_elder: {extends: zeal, name: Elder}
weapons: {zeal_gun: {dice: 4}}
enemies: {zeals: {name: Zeals, common: zeal, leader: zeal_elder, specials: {zeal: {}}}}
encounters:
  data:
    rules:
      hums: {do: {kill: {all: enemies, id: zeal}}}
      wakes: {when: flipped, do: {run: hums}}
options: {zealous: {name: Zealous, patch: {units: {zeal: {hits: 5}}}}}
"""
OLD_STYLE = {
    "rules": {"when": ["turn_ends"], "do": [{"say": {"text": "Mine"}}]},
    "actions": {"do": [{"say": {"text": "Mine"}}]},
    "counters": {"start": 7},
    "modifiers": {"value": "defense", "add": 1},
}
OWN = "units: {zeal: {name: My zeal, kind: enemy}}"
NEWER = 'mod: {name: Newer, made_for: "0.2"}\n'


@pytest.fixture
def loaded(tmp_path):
    """Loads mods on top of built-in content that has gained some ids."""

    def load_with(*mods):
        files = [tmp_path / f"{number}.yaml" for number in range(len(mods) + 1)]
        for file, text in zip(files, (OURS, *mods), strict=True):
            file.write_text(text, encoding="utf-8")
        return load(Root, [*BUILT_IN, *files], len(BUILT_IN) + 1, RELEASE)

    return load_with


def test_no_id_of_the_first_release_is_gone():
    assert FIRST - set(built_in_ids()) == set()


@pytest.mark.slow
def test_an_old_mod_keeps_its_id_and_our_content_keeps_ours(loaded):
    catalog = loaded(OWN)
    known = catalog.value
    own, ours = known.units["zeal"], known.units[known.enemies["zeals"].common]
    assert (own.name, own.hits, own.rules, own.arms) == ("My zeal", 1, {}, ())
    assert (ours.name, ours.hits, known.units["zeal_elder"].hits) == ("Zeal", 3, 3)
    assert list(known.enemies["zeals"].specials) == ["derelict_zeal"]
    assert known.encounters["data"].rules["hums"].do[0].target.id == ("derelict_zeal",)
    patched = catalog.patched([("options", "zealous", "patch")]).value.units
    assert (patched["zeal"].hits, patched["derelict_zeal"].hits) == (1, 5)
    [note] = catalog.warnings
    assert "stay apart" in note.message and note.place.path.name == "1.yaml"


@pytest.mark.slow
@pytest.mark.parametrize("owner", ["data: {", "mine: {extends: data, "])
def test_an_old_mod_keeps_the_name_of_a_rule(loaded, owner):
    known = loaded(f"encounters: {{{owner}rules: {{hums: {{when: seen, do: discard}}}}}}}}").value
    rules = known.encounters[owner.partition(":")[0]].rules
    assert rules["hums"].when == ("seen",) and rules[rules["wakes"].do[0].rule].do[0].word == "kill"


@pytest.mark.slow
def test_a_mod_for_this_release_changes_ours_even_beside_an_old_one(loaded):
    change = NEWER + "units: {zeal: {hits: 9}}"
    assert loaded(change).value.units["zeal"].hits == 9
    units = loaded(OWN, change).value.units
    assert (units["zeal"].hits, units["derelict_zeal"].hits) == (1, 9)


@pytest.mark.slow
def test_a_mod_that_builds_on_the_old_one_changes_that_ones(loaded):
    change = "units: {zeal: {hits: 9}}"
    for mod in (change, "mod: {name: Add-on, made_for: 0.2, requires: '1'}\n" + change):
        units = loaded(OWN, mod).value.units
        assert (units["zeal"].hits, units["derelict_zeal"].hits) == (9, 3)


@pytest.mark.slow
@pytest.mark.parametrize("change", ["{hits: 9}", "{remove: true}"])
def test_a_lone_file_that_means_to_change_ours_is_shown_the_line_to_add(loaded, change):
    with pytest.raises(ContentError, match="add this line: ") as refusal:
        loaded(f"units: {{zeal_elder: {change}}}")
    [problem] = refusal.value.problems
    line = problem.message.partition("add this line: ")[2]
    assert loaded(f"{line}\nunits: {{zeal_elder: {{hits: 9}}}}").value.units["zeal_elder"].hits == 9


def released_twin(path, tree):
    """Yields the first release's definitions of the same kind, as they are written. A new kind has none."""
    for other in sorted(FIRST):
        node, is_found = find(tree, other)
        if is_found and other[:-1] == path[:-1]:
            yield plain(node)


@pytest.mark.slow
def test_every_id_that_the_game_has_gained_can_be_an_old_mods_own(tmp_path):
    plain_content = load_content()
    mod, expected = {}, {}
    for path in NEW:
        own = (
            OLD_STYLE.get(path[-2])
            if len(path) >= 4
            else next(released_twin(path, plain_content.catalog._tree), None)
        )
        if own is not None:
            table = mod
            for key in path[:-1]:
                table = table.setdefault(key, {})
            table[path[-1]] = expected[path] = own
    (tmp_path / "old.yaml").write_text(yaml.safe_dump(mod), encoding="utf-8")
    content = load_content(tmp_path / "old.yaml")
    for path, own in expected.items():
        assert plain(find(content.catalog._tree, path)[0]) == own, path
        assert find(content.catalog._tree, (*path[:-1], f"derelict_{path[-1]}"))[1], path
    assert len([note for note in content.warnings if "stay apart" in note.message]) == len(expected)
    assert Game.new(content, seed=1).legal()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "key", "left_out"),
    [
        ("scenarios", "patricide", "short"),
        ("options", "darkness", "full"),
        ("difficulties", "hard", "the_hard_way"),
    ],
)
def test_an_old_mod_can_remove_what_only_newer_content_needs(tmp_path, kind, key, left_out):
    (tmp_path / "old.yaml").write_text(f"{kind}: {{{key}: {{remove: true}}}}", encoding="utf-8")
    content = load_content(tmp_path / "old.yaml")
    assert any(f"'{left_out}' needs" in note.message for note in content.warnings)
    assert key not in getattr(content.definitions, kind)
    assert Game.new(content, seed=1).legal()
