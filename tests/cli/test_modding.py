import json

import pytest

from derelict import load_content

GIFT = """
encounters:
  gift:
    name: Gift
    count: 200
    rules:
      found: {when: flipped, do: {gain: {honor: 10}}}
    actions:
      open: {do: [{gain: {honor: 5}}, discard]}
"""


@pytest.fixture
def compared(derelict, tmp_path):
    def compared(text, *arguments):
        (tmp_path / "mod.yaml").write_text(text)
        status, out, err = derelict("simulate", "--compare", "--mod", tmp_path / "mod.yaml", *arguments)
        assert (status, err) == (0, "")
        return json.loads(out) if "--json" in arguments else out

    return compared


@pytest.mark.slow
def test_a_new_mod_passes_its_situation_and_names_its_schema(derelict, tmp_path):
    folder = tmp_path / "mods" / "Zoë's mod"
    assert derelict("mod", "new", folder).status == 0
    status, out, _ = derelict("check", folder)
    passed = len(load_content().definitions.situations) + 1
    assert status == 0 and f"{passed} passed, 0 failed" in out
    schema = (folder / "mod.yaml").read_text().splitlines()[0].partition("$schema=")[2]
    assert (folder / schema).read_text() == derelict("mod", "schema").out
    assert "encounters" in json.loads((folder / schema).read_text())["properties"]


def test_a_new_mod_never_overwrites_work(derelict, tmp_path):
    (tmp_path / "mod.yaml").write_text("mine")
    status, _, err = derelict("mod", "new", tmp_path)
    assert status == 1 and "not empty" in err
    assert (tmp_path / "mod.yaml").read_text() == "mine"


@pytest.mark.slow
def test_a_mod_that_changes_nothing_compares_as_no_change(compared):
    report = compared("", "--games", 3, "--bot", "random", "--json")
    assert report["with"]["digest"] == report["without"]["digest"]
    assert [change["change"] for change in report["changes"].values()] == [0, 0, 0, 0]
    assert report["encounters"] == {}


@pytest.mark.slow
def test_a_generous_mod_shows_as_more_honor_and_its_encounter_is_counted(compared):
    report = compared(GIFT, "--games", 5, "--json")
    gift, honor = report["encounters"].pop("gift"), report["changes"]["honor"]
    assert report["encounters"] == {}
    assert gift["flipped"] == gift["rules_fired"] == report["with"]["encounters"]["gift"]
    assert gift["games"] == 5 and 0 < gift["used"] <= gift["flipped"]
    assert honor["with"] >= (10 * gift["flipped"] + 5 * gift["used"]) / 5
    assert 0 < honor["interval"][0] < honor["change"] < honor["interval"][1]


@pytest.mark.slow
def test_what_only_the_mod_has_is_compared_with_the_default(compared):
    mod = "enemies: {pests: {extends: brood, name: Pests}}\nencounters: {ambush: {count: 1}}"
    out = compared(mod, "--games", 1, "--bot", "random", "--enemies", "pests")
    assert "Without the mods, enemies: brood." in out
    assert all(word in out for word in ("Wins", "Honor", "Marines lost", "Rounds", "ambush"))


def test_there_is_nothing_to_compare_without_a_mod(derelict):
    status, _, err = derelict("simulate", "--compare")
    assert status == 2 and "--mod" in err
