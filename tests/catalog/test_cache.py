from unittest.mock import Mock

import pytest

from derelict.catalog import ContentError, load, loading
from derelict.catalog.sources import BadFile, Source
from derelict.core.disk_cache import DiskCache
from derelict.session.content import BUILT_IN, Content
from derelict.session.releases import RELEASE
from derelict.session.rule_sets import Root
from tests.catalog import toy


@pytest.fixture
def load_ours(tmp_path):
    """Loads a folder of built-in content through a cache, after writing its one file if a text is given."""
    (folder := tmp_path / "ours").mkdir()

    def load_ours(text=None):
        if text:
            (folder / "a.yaml").write_text(text)
        return load(toy.Root, [folder], 1, cache=DiskCache(tmp_path / "cache", (folder,)))

    return load_ours


def test_our_files_are_read_only_when_they_change(load_ours, monkeypatch):
    assert load_ours("limit: 7").value.limit == 7
    assert load_ours("\nlimit: 12").value.limit == 12
    monkeypatch.delattr(loading, "read_mod")
    catalog = load_ours()
    assert (catalog.value.limit, catalog.place_of(["limit"]).line) == (12, 2)


def test_a_mistake_in_our_files_is_told_each_time(load_ours):
    for text in ("limit: many", None):
        with pytest.raises(ContentError, match=r"a.yaml:1:8: 'limit' must be a whole number"):
            load_ours(text)


def test_a_file_that_could_not_be_read_is_tried_again(load_ours, monkeypatch):
    with monkeypatch.context() as patch, pytest.raises(ContentError, match="is locked"):
        patch.setattr(Source, "read", Mock(side_effect=BadFile("it is locked.")))
        load_ours("limit: 7")
    assert load_ours().value.limit == 7


@pytest.mark.slow
def test_a_mod_that_renames_an_id_of_ours_leaves_no_trace_in_the_cache(tmp_path):
    (mod := tmp_path / "old.yaml").write_text("units: {zealot: {name: Mine, kind: enemy}}")
    cache = DiskCache(tmp_path / "cache", BUILT_IN)
    assert "derelict_zealot" in load(Root, [*BUILT_IN, mod], len(BUILT_IN), RELEASE, cache).value.units
    cached, fresh = (load(Root, BUILT_IN, len(BUILT_IN), RELEASE, one).value for one in (cache, None))
    assert cached.model_dump() == fresh.model_dump()


@pytest.mark.slow
def test_the_game_keeps_its_content_outside_your_folder(tmp_path, home, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", Mock(return_value=tmp_path / "system"))
    first = Content(())
    monkeypatch.delattr(loading, "read_mod")
    assert Content(()).scenarios == first.scenarios
    assert not home.exists()


@pytest.mark.slow
def test_content_loads_for_an_account_with_no_home_folder(monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", Mock(side_effect=RuntimeError))
    assert "recon" in Content(()).scenarios
