import pickle
import runpy
import shutil
import sys
import zlib
from itertools import count

import pytest

from derelict.core import disk_cache
from derelict.core.disk_cache import DiskCache


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "files" / "inner").mkdir(parents=True)
    (tmp_path / "files" / "inner" / "a.yaml").write_text("a: 1")
    return tmp_path / "files"


@pytest.fixture
def cache(tmp_path, folder):
    return DiskCache(tmp_path / "cache" / "value", (folder,))


@pytest.fixture
def make():
    """Gives 1, then 2, so that a value tells which call made it."""
    return count(1).__next__


def test_a_value_is_made_once(cache, make):
    assert [cache.get(make), cache.get(make)] == [1, 1]


@pytest.mark.parametrize(
    "change",
    [
        lambda file: file.write_text("a: 12"),
        lambda file: file.unlink(),
        lambda file: file.rename(file.with_name("b.yaml")),
        lambda file: file.with_name("b.yaml").touch(),
    ],
    ids=["edited", "deleted", "renamed", "added"],
)
def test_a_value_is_made_again_when_a_file_changes(cache, make, folder, change):
    cache.get(make)
    change(folder / "inner" / "a.yaml")
    assert [cache.get(make), cache.get(make)] == [2, 2]


def test_a_value_is_made_again_if_the_program_was_edited_while_it_ran(tmp_path, folder, make):
    source = shutil.copy(disk_cache.__file__, folder / "inner")

    def start():
        return runpy.run_path(source)["DiskCache"](tmp_path / "value")

    running = start()
    (folder / "rules.py").touch()
    assert [running.get(make), start().get(make), start().get(make)] == [1, 2, 2]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_link_that_leads_nowhere_is_a_change(cache, make, folder):
    cache.get(make)
    (folder / "link.yaml").symlink_to("gone")
    assert [cache.get(make), cache.get(make)] == [2, 2]


def test_bytecode_is_no_change(cache, make, folder):
    cache.get(make)
    (folder / "__pycache__").mkdir()
    (folder / "__pycache__" / "a.pyc").touch()
    assert cache.get(make) == 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: data[:-5],
        lambda data: data[:-1] + bytes([data[-1] ^ 1]),
        lambda data: zlib.compress(pickle.dumps("from another computer")),
    ],
    ids=["empty", "cut off", "damaged", "foreign"],
)
def test_a_bad_file_is_replaced(cache, make, spoil):
    cache.get(make)
    cache.path.write_bytes(spoil(cache.path.read_bytes()))
    assert [cache.get(make), cache.get(make)] == [2, 2]


def test_a_value_is_made_each_time_if_it_cannot_be_kept(cache, make):
    cache.path.parent.touch()
    assert [cache.get(make), cache.get(make)] == [1, 2]


def test_a_value_is_made_each_time_if_its_files_cannot_be_listed(tmp_path, make):
    cache = DiskCache(tmp_path / "value", (tmp_path / "gone",))
    assert [cache.get(make), cache.get(make)] == [1, 2]
