import pytest

from derelict import load_content
from derelict.catalog import ContentError

TAME = "options:\n  tame:\n    name: Tame\n    patch:\n      units: {tyrant: {kind: marine}}\n"


@pytest.mark.slow
def test_a_patch_is_checked_against_what_names_the_thing_that_it_changes(tmp_path):
    (tmp_path / "mod.yaml").write_text(TAME)
    with pytest.raises(ContentError, match=r"'tyrant' needs `kind: enemy`.*patch at .*mod.yaml:5:7"):
        load_content(tmp_path)


@pytest.mark.slow
def test_a_patch_may_change_both_a_thing_and_what_names_it(tmp_path):
    lists = [key for key, one in load_content().definitions.enemies.items() if one.leader == "tyrant"]
    leaders = ", ".join(f"{key}: {{leader: oracle}}" for key in lists)
    (tmp_path / "mod.yaml").write_text(f"{TAME}      enemies: {{{leaders}}}\n")
    assert "tame" in load_content(tmp_path).definitions.options
