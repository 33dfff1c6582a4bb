"""What can be told of a download without building one, which `scripts/download/check.py` plays."""

import subprocess
import sys
from pathlib import Path

import pytest

from scripts.download import contents, licensing

WITHOUT_THE_UNUSED = """
import importlib, sys
from scripts.download import contents
sys.modules.update(dict.fromkeys(contents.UNUSED))
from derelict.ui.launch import go_headless
go_headless()
for name in contents.own_modules():
    if not name.startswith("derelict.ui.systems."):
        importlib.import_module(name)
from derelict.cli.main import main
for words in (["--help"], ["list", "scenarios"], ["simulate", "--games", "1", "--bot", "random"]):
    sys.argv[1:] = words
    try:
        main()
    except SystemExit as ending:
        assert not ending.code
"""


@pytest.mark.slow
def test_the_game_needs_nothing_that_a_download_leaves_out():
    run = subprocess.run([sys.executable, "-c", WITHOUT_THE_UNUSED], cwd=contents.ROOT, capture_output=True)
    assert (run.returncode, run.stderr) == (0, b"")


def test_a_download_has_the_data_that_a_wheel_has():
    data = {(Path(source).name, Path(target).as_posix()) for source, target in contents.own_data()}
    assert data >= {
        ("content", "derelict/_data/content"),
        ("tiles", "derelict/_data/tiles"),
        ("0.1.txt", "derelict/session/releases"),
    }


@pytest.mark.parametrize(
    ("system", "name", "kind", "is_packaged", "is_left"),
    [
        ("linux", "libstdc++.so.6", "BINARY", True, True),
        ("linux", "libfontconfig.so.1", "BINARY", False, True),
        ("linux", "libffi.so.8", "BINARY", True, False),
        ("linux", "libpython3.12.so.1.0", "BINARY", False, False),
        ("linux", "python3.12/lib-dynload/zlib.so", "EXTENSION", False, False),
        ("win32", "ucrtbase.dll", "BINARY", True, True),
        ("win32", "VCRUNTIME140.dll", "BINARY", False, False),
    ],
)
def test_the_systems_own_libraries_are_left_to_it(monkeypatch, system, name, kind, is_packaged, is_left):
    monkeypatch.setattr(sys, "platform", system)
    assert contents.is_left_to_system(name, kind, is_packaged=is_packaged) == is_left


@pytest.mark.slow
def test_each_package_in_a_download_has_its_licence_and_no_other_does(tmp_path):
    files = [sys.modules[name].__file__ for name in ("arcade", "PIL", "json")]
    licensing.write_licences(files, tmp_path / "licences")
    texts = {
        path.parent.name.split("-")[0]: path.read_text("utf-8") for path in tmp_path.glob("*/*/LICENSE*")
    }
    assert set(texts) == {"arcade", "pillow", "python"}
    assert "MIT" in texts["arcade"] and "FreeType" in texts["pillow"]
    assert "OPEN FONT LICENSE" in (tmp_path / "licences" / "liberation-sans.txt").read_text("utf-8")


def test_a_package_with_no_licence_stops_the_build(monkeypatch, tmp_path):
    monkeypatch.setattr(licensing, "package_of", lambda file: licensing.Package("nameless-1", (), "MIT"))
    with pytest.raises(SystemExit, match="nameless-1"):
        licensing.write_licences(["a.py"], tmp_path / "licences")
