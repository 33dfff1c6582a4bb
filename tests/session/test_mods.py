import pytest

from derelict import load_content
from derelict.session import mods
from derelict.session.installed import installed


def write(folder, **texts):
    for name, text in texts.items():
        (folder / f"{name}.yaml").write_text(text)
    return [folder / f"{name}.yaml" for name in texts]


def test_folders_and_yaml_files_are_mods_and_litter_is_not(tmp_path):
    for name in ("b.YML", "notes.txt", ".hidden.yaml", "c.yaml~"):
        (tmp_path / name).touch()
    for name in ("A", "__MACOSX"):
        (tmp_path / name).mkdir()
    assert [path.name for path in installed(tmp_path)] == ["A", "b.YML"]
    assert installed(tmp_path / "none") == []


@pytest.mark.slow
def test_only_broken_mods_are_left_out_even_when_one_needs_a_later_one(tmp_path):
    heir, broken, parent = write(
        tmp_path,
        heir="encounters: {heir: {extends: parent}}",
        broken="encounters: {ambush: {cuont: 1}}",
        parent="encounters: {parent: {name: Parent}}",
    )
    content, left_out = mods.load_working([heir, broken, parent])
    assert content.mods == (heir, parent)
    assert list(left_out) == [broken] and "count" in left_out[broken][0].message


@pytest.mark.slow
def test_new_mods_get_names_of_their_own(tmp_path):
    made = [mods.start_mod(tmp_path / "mods") for _ in range(2)]
    assert [mod.name for mod in made] == ["my_mod", "my_mod_2"]
    assert mods.load_working(made)[1] == {}


@pytest.mark.slow
@pytest.mark.parametrize("key", ["supplies", "boobytrap", "captive", "time_bomb"])
def test_a_copy_is_the_encounter_as_it_is_written_under_a_new_name(tmp_path, key):
    content = load_content()
    file = mods.copy_encounter(content, key, tmp_path)
    original, copy = (
        content.definitions.encounters[key],
        load_content(file).definitions.encounters[f"my_{key}"],
    )
    assert (copy.name, copy.count) == (f"{original.name} (copy)", original.count or 1)
    assert (copy.rules, copy.actions, copy.item) == (original.rules, original.actions, original.item)
    assert f"text: {original.text}" in file.read_text(encoding="utf-8")


@pytest.mark.slow
def test_a_copy_of_a_patched_encounter_extends_it_and_replaces_no_file(tmp_path):
    content = load_content(*write(tmp_path, patch="encounters:\n  ambush:\n    icon: candle"))
    (mod := tmp_path / "mine").mkdir()
    files = [mods.copy_encounter(content, "ambush", mod) for _ in range(2)]
    assert [file.name for file in files] == ["my_ambush.yaml", "my_ambush_2.yaml"]
    copy = load_content(*content.mods, mod).definitions.encounters["my_ambush_2"]
    assert (copy.icon, copy.rules) == ("candle", content.definitions.encounters["ambush"].rules)
