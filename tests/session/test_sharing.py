import json
import shutil
import zipfile
from pathlib import Path

import pytest

from derelict import ContentError, Game, load_content
from derelict.catalog.sources import MOST_FILES, MOST_MEGABYTES, read_file
from derelict.session import saves
from derelict.session.installed import mods_folder
from derelict.session.packing import pack, with_requirements

BELL = (Path(__file__).parents[2] / "examples/curios/art/bell.png").read_bytes()
HIVE = (
    "mod: {name: Hive, version: 1.10, made_for: 0.2}\nencounters: {comb: {name: Comb, image: art/Comb é.png}}"
)
FILES = {"mod.yaml": HIVE, "art/Comb é.png": BELL}


@pytest.fixture
def written(tmp_path):
    def write(**mods):
        for name, text in mods.items():
            (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
        return [tmp_path / f"{name}.yaml" for name in mods]

    return write


def zipped(path, files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def problem_of(*mods):
    with pytest.raises(ContentError) as refusal:
        load_content(*mods)
    [problem] = refusal.value.problems
    return str(problem)


@pytest.mark.slow
@pytest.mark.parametrize("made_for", ["0.2", '"0.2"', "0.2.0", "v0.2", "0.2.7"])
def test_a_manifest_is_read_as_people_type_it(written, made_for):
    [mod] = load_content(
        *written(a=f"Mod: {{Name: Big Hive, Version: 1.10, Made-For: {made_for}}}")
    ).catalog.mods
    assert (mod.id, mod.name, mod.version, mod.made_for) == ("big_hive", "Big Hive", "1.10", "0.2")


@pytest.mark.slow
def test_mods_load_after_what_they_require(written):
    mods = written(
        add_on="mod: {name: Add-on, requires: library}\nencounters: {comb: {count: 5}}",
        library="encounters: {comb: {name: Comb, count: 2}}",
    )
    content = load_content(*mods)
    assert [mod.id for mod in content.mod_infos] == ["library", "add_on"]
    assert (content.definitions.encounters["comb"].count, content.warnings) == (5, [])


@pytest.mark.parametrize(
    ("mods", "message"),
    [
        (
            ["mod: {name: A, requires: b}\nunits: {theirs: {hits: 1}}"],
            "'A' requires the mod 'b', which is not",
        ),
        (["mod: {name: A, requires: hiev}", "mod: {name: Hive}"], "Did you mean 'hive'?"),
        (
            ["mod: {name: A, requires: b}", "mod: {name: B, requires: a}"],
            "circle: 'a' requires 'b' requires 'a'",
        ),
        (["mod: {name: A, requires: a}"], "circle: 'a' requires 'a'"),
        (
            ["mod: {name: A, made_for: 0.10, mood: 1}\nstars: {}"],
            "made for release 0.10, but the game is 0.2",
        ),
        (["mod: {name: A, made_for: soon}"], "'soon' is not the number of a release"),
        (["mod: {version: 1}"], "'mod' needs 'name'"),
        (["mod: {name: A}\n---\nmod: {name: B}"], "a mod has one manifest"),
    ],
)
def test_what_is_wrong_with_a_manifest_is_named_alone(written, mods, message):
    assert message in problem_of(*written(**{f"m{number}": text for number, text in enumerate(mods)}))


@pytest.mark.slow
@pytest.mark.parametrize(
    "files",
    [
        FILES,
        {f"hive/{name}": data for name, data in FILES.items()} | {"README.txt": "Hello"},
        {f"hive\\{name}".replace("/", "\\"): data for name, data in FILES.items()},
        {f"hive/{name}": data for name, data in FILES.items()} | {"__MACOSX/hive/._mod.yaml": b"\0\5"},
    ],
)
def test_a_zip_is_read_in_place_however_it_was_made(tmp_path, files):
    comb = load_content(zipped(tmp_path / "hive.ZIP", files)).definitions.encounters["comb"]
    assert read_file(Path(comb.image)) == BELL
    assert [path.name for path in tmp_path.iterdir()] == ["hive.ZIP"]


@pytest.mark.slow
def test_a_name_that_macos_wrote_without_marking_it_as_utf_8_is_found(tmp_path):
    path = zipped(tmp_path / "hive.zip", {"mod.yaml": HIVE, "art/Comb e##.png": BELL})
    path.write_bytes(path.read_bytes().replace(b"e##", "e\u0301".encode()))
    assert read_file(Path(load_content(path).definitions.encounters["comb"].image)) == BELL


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"in/bad.yaml": "\nencounters: {ambush: {cuont: 1}}"}, "bad.yaml:2:23: 'cuont' is not a key"),
        ({"../out.yaml": ""}, "leads outside it"),
        ({"C:/out.yaml": ""}, "leads outside it"),
        ({"/out.yaml": ""}, "leads outside it"),
        ({"mod.yaml": HIVE}, "is missing"),
        ({f"{number}.txt": "" for number in range(MOST_FILES + 1)}, "at most 2,000 files"),
        ({"big.txt": bytes((MOST_MEGABYTES << 20) + 1)}, "at most 64 MB"),
    ],
    ids=range(7),
)
def test_a_bad_zip_is_refused_with_its_place(tmp_path, files, message):
    problem = problem_of(zipped(tmp_path / "hive.zip", files))
    assert message in problem and "hive.zip" in problem


@pytest.mark.parametrize("compression", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_compression_that_cannot_be_unpacked_in_parts_is_refused(tmp_path, compression):
    assert "with Deflate" in problem_of(zipped(tmp_path / "hive.zip", FILES, compression))


@pytest.mark.slow
def test_a_zip_with_no_compression_loads(tmp_path):
    content = load_content(zipped(tmp_path / "hive.zip", FILES, zipfile.ZIP_STORED))
    assert "comb" in content.definitions.encounters


def test_a_zip_that_is_cut_off_is_named(tmp_path):
    path = zipped(tmp_path / "hive.zip", FILES)
    path.write_bytes(path.read_bytes()[:-40])
    assert "cut off or damaged" in problem_of(path)


@pytest.fixture
def hive(tmp_path):
    folder = tmp_path / "my_secrets" / "hive"
    for name, data in (FILES | {".git/config": "", "mod.yaml~.zip": ""}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


@pytest.mark.slow
def test_a_packed_mod_holds_its_own_files_and_finds_what_it_requires(hive, tmp_path):
    assert pack(hive, tmp_path / "hive.zip") == 2
    assert load_content(tmp_path / "hive.zip").mod_infos[0].title == "Hive 1.10"
    add_on = hive.with_name("add_on")
    add_on.mkdir()
    (add_on / "mod.yaml").write_text("mod: {name: Add-on, requires: hive}")
    assert with_requirements(add_on, []) == [hive, add_on]
    with pytest.raises(FileExistsError):
        pack(hive, add_on / "mod.yaml")


@pytest.mark.slow
def test_a_shared_save_shows_no_folder_and_finds_its_art_in_a_friends_zip(hive, tmp_path, monkeypatch):
    def image():
        return Game.load(save).view().rulebook.content.encounters["comb"].image

    save = tmp_path / "game.json"
    Game.new(load_content(hive), seed=1).save(save)
    assert "my_secrets" not in save.read_text() and saves.about(save).mods == ("Hive 1.10",)
    assert Path(image()) == hive / "art/Comb é.png"
    monkeypatch.setenv("DERELICT_HOME", str(tmp_path / "friend"))
    assert image() == "mod:hive/art/Comb é.png"
    Game.load(save).save(tmp_path / "again.json")
    assert (
        json.loads((tmp_path / "again.json").read_text())["content"]
        == json.loads(save.read_text())["content"]
    )
    mods_folder().mkdir(parents=True)
    pack(hive, mods_folder() / "any name.zip")
    shutil.rmtree(hive)
    assert read_file(Path(image())) == BELL


@pytest.mark.slow
def test_two_mods_each_add_to_a_list_and_take_from_it(written):
    names = load_content().definitions.squads["line"].names
    content = load_content(
        *written(
            a=f"squads: {{line: {{names: {{append: Ash, without: {names[0]}}}}}}}\n"
            "encounters: {victim: {rules: {r: {when: flipped, do: discard}}}}",
            b=f"squads: {{line: {{names: {{prepend: [Bo, Cy], without: {names[0]}}}}}}}\n"
            "encounters: {victim: {rules: {r: {do: {prepend: {add_threat: 1}}}}}}",
            c="encounters: {heir: {extends: victim, rules: {r: {do: {without: {add_threat: 1}, "
            "append: flee}}}}}\n"
            "tactical: {weapons: {own: {name: Own, kills_on: {append: 5}}}}",
        )
    )
    known = content.definitions
    assert known.squads["line"].names == ("Bo", "Cy", *names[1:], "Ash")
    assert [one.word for one in known.encounters["victim"].rules["r"].do] == ["add_threat", "discard"]
    assert [one.word for one in known.encounters["heir"].rules["r"].do] == ["discard", "flee"]
    assert known.tactical.weapons["own"].kills_on == (6, 5)
    assert content.warnings == []


@pytest.mark.slow
def test_a_patch_adds_to_a_list_only_in_its_own_games(written):
    content = load_content(
        *written(a="options: {o: {name: O, patch: {units: {trooper: {arms: {append: flamer}}}}}}")
    )
    plain, armed = (
        Game.new(content, options=on).view().rulebook.content.units["trooper"].arms for on in ((), "o")
    )
    assert armed == (*plain, "flamer")


def test_taking_out_what_is_not_there_is_a_mistake(written):
    assert "'arms' has no such item to take out" in problem_of(
        *written(a="units: {trooper: {arms: {without: flamer}}}")
    )
