import shutil
import wave

import pytest
from PIL import Image

from derelict import Game, load_content
from derelict.catalog import ContentError

pytestmark = pytest.mark.slow


@pytest.fixture
def mod(tmp_path):
    folder = tmp_path / "mod"
    (folder / "art").mkdir(parents=True)
    Image.effect_noise((32, 32), 50).save(folder / "art" / "Bell.png")
    Image.new("1", (2049, 1)).save(folder / "wide.png")
    Image.new("RGB", (8, 8)).save(folder / "photo.png", "JPEG")
    with wave.open(str(folder / "ring.wav"), "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(bytes(200))
    (folder / "cut.png").write_bytes((folder / "art" / "Bell.png").read_bytes()[:200])
    (folder / "huge.png").write_bytes(bytes((8 << 20) + 1))
    (folder / "song.wav").write_bytes(b"ID3 and so on")
    (folder / "empty.wav").touch()
    (folder / "folder.png").mkdir()
    shutil.copy(folder / "art" / "Bell.png", tmp_path / "outside.png")
    return folder


def load_bell(mod, line):
    (mod / "art" / "bell.yaml").write_text(f"encounters:\n  bell:\n    name: Bell\n    {line}\n")
    return load_content(mod)


def problem_with(mod, line):
    with pytest.raises(ContentError) as caught:
        load_bell(mod, line)
    [problem] = caught.value.problems
    assert (problem.place.path.name, problem.place.line, problem.place.column) == ("bell.yaml", 4, 12)
    return problem.message


@pytest.mark.parametrize("written", ["art/Bell.png", "./art/Bell.png", r"ART\bell.PNG"])
def test_a_file_is_named_from_the_mods_folder_as_any_system_would(mod, written):
    bell = load_bell(mod, f"image: {written}").definitions.encounters["bell"]
    assert bell.image == str((mod / "art" / "Bell.png").resolve())


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("image: ../outside.png", "inside the mod's folder"),
        (r"image: art\..\..\outside.png", "inside the mod's folder"),
        ("image: /outside.png", "inside the mod's folder"),
        ("image: C:outside.png", "inside the mod's folder"),
        ("image: art/bel.png", "Did you mean 'Bell.png'?"),
        ("image: ring.wav", "must be a .png file"),
        ("image: photo.png", "not a PNG"),
        ("image: cut.png", "damaged"),
        ("image: wide.png", "2048 pixels"),
        ("image: huge.png", "larger than 8 MB"),
        ("image: folder.png", "not a file"),
        ("sound: song.wav", "not a plain WAV"),
        ("sound: empty.wav", "not a plain WAV"),
    ],
)
def test_a_file_that_cannot_be_used_is_reported_where_it_is_named(mod, line, cause):
    assert cause in problem_with(mod, line)


def test_a_link_out_of_the_folder_is_refused(mod):
    try:
        (mod / "link.png").symlink_to(mod.parent / "outside.png")
        (mod / "door").symlink_to(mod.parent, target_is_directory=True)
    except OSError:
        pytest.skip("this system allows no links")
    assert "link" in problem_with(mod, "image: link.png")
    assert "link" in problem_with(mod, "image: door/outside.png")


def test_a_save_outlives_the_files_of_its_mod(mod, tmp_path):
    game = Game.new(load_bell(mod, "image: art/Bell.png\n    sound: ring.wav"), seed=1)
    game.save(tmp_path / "game.json")
    shutil.rmtree(mod)
    loaded = Game.load(tmp_path / "game.json")
    assert loaded.digest() == game.digest()
    assert loaded.view().rulebook.content.encounters["bell"].sound.endswith("ring.wav")
