import pytest

from derelict.catalog import ContentError
from tests.catalog import toy

BASE = """
units:
  rat: {name: Rat}
cards:
  ambush:
    name: Ambush
    count: 3
    tags: [a, b]
    body: {defense: 2, hits: 4}
    rules:
      found:
        if: {counter: fuse, shows: 6}
        do:
          - gain: {honor: {defense_of: the_model}}
          - spawn: rat
  lair:
    extends: Ambush
    name: Lair
  shrine: {name: Shrine}
"""


def test_maps_merge_and_lists_replace(layered):
    card = layered(BASE, "cards: {Ambush: {count: 14, tags: c, body: {hits: 1}}}").value.cards["ambush"]
    assert (card.name, card.count, card.tags) == ("Ambush", 14, ("c",))
    assert card.body == toy.Body(defense=2, hits=1)


def test_conditions_replace(layered):
    cards = layered(BASE, "cards: {ambush: {rules: {found: {if: {shows: 1}}}}}").value.cards
    assert cards["ambush"].rules["found"].if_ == (toy.Shows(faces=(1,)),)


def test_a_patch_to_a_parent_reaches_its_child(layered):
    lair = layered(BASE, "cards: {ambush: {count: 14}}").value.cards["lair"]
    assert (lair.name, lair.count) == ("Lair", 14)


def test_remove_deletes_at_any_depth_even_what_is_inherited(layered):
    mod = "cards: {shrine: {remove: true}, lair: {body: {remove: yes}, rules: {found: {remove: true}}}}"
    cards = layered(BASE, mod).value.cards
    assert list(cards) == ["ambush", "lair"]
    assert (cards["lair"].body, cards["lair"].rules) == (None, {})
    assert cards["ambush"].body.hits == 4


def test_what_is_removed_and_added_again_starts_afresh(layered):
    catalog = layered(BASE, "cards: {lair: {body: {remove: true}}}", "cards: {lair: {body: {hits: 9}}}")
    assert catalog.value.cards["lair"].body == toy.Body(hits=9)


def test_a_long_line_of_heirs_loads(layered):
    heirs = "".join(f"  c{n}: {{extends: c{n + 1}}}\n" for n in range(1500))
    assert layered(f"cards:\n{heirs}  c1500: {{name: Eve}}").value.cards["c0"].name == "Eve"


@pytest.mark.parametrize(
    ("mod", "message"),
    [
        ("cards: {shrin: {remove: true}}", "there is no 'shrin' to remove. Did you mean 'shrine'?"),
        ("cards: {ambsh: {count: 1}}", "'ambsh' needs 'name'. Or did you mean to change 'ambush'?"),
        ("cards: {x: {extends: lar}}", "there is no 'lar' to extend. Did you mean 'lair'?"),
        ("cards: {ambush: {extends: lair}}", "circle: 'ambush' extends 'lair' extends 'ambush'"),
        ("cards: {ambush: {remove: true}}", "'ambush' cannot be extended: it is removed at"),
        ("units: {rat: {remove: true}}", "0.yaml:14:20: 'rat' is needed here, but it is removed at"),
        ("cards: {ambush: {count: 100}}", "1.yaml:1:25: 'count' must be at most 99."),
        ("cards: {ambush: {count: 60}}", "1.yaml:1:25: the limit is 50"),
        ("cards: {lair: {hidden: true}}", "1.yaml:1:9: a hidden card cannot have a body"),
        ("cards: {lair: {guards: {rats: 1}}}", "1:25: there is no 'rats' in 'units'. Did you mean 'rat'?"),
        ("annex: {leader: rat}", "there is no 'rat' in 'annex.units'."),
        ("options: {o: {patch: {cards: {lair: {count: 60}}}}}", "1.yaml:1:45: the limit is 50"),
        ("options: {o: {patch: {cards: {lair: {cont: 6}}}}}", "Did you mean 'count'?"),
        ("options: {o: {patch: {units: {rat: {remove: true}}}}}", "'rat' is needed here"),
    ],
)
def test_a_mistake_is_reported_once_where_it_was_written(problems, mod, message):
    [problem] = problems(BASE, mod)
    assert message in problem


def test_only_mods_that_clash_are_warned_of(layered):
    mods = "cards: {ambush: {count: 4}}", "cards: {ambush: {count: 5, name: Trap}}"
    [warning] = layered(BASE, *mods, builtin=1).warnings
    assert warning.place.path.name == "2.yaml"
    assert "'count'" in warning.message
    assert "1.yaml:1:25" in warning.message


def test_places_are_found_through_lists_words_and_inheritance(layered):
    catalog = layered(BASE)
    effects = ("cards", "lair", "rules", "found", "do")
    assert catalog.place_of((*effects, 1)).source.strip() == "- spawn: rat"
    assert catalog.place_of((*effects, 1, "spawn", "units", 0))[1:3] == (14, 20)
    assert catalog.place_of(("cards", "lair", "text")).line == 15


OPTIONS = """
options:
  more: {patch: {cards: {ambush: {count: 9}}}}
  most: {patch: {cards: {ambush: {count: 20}, shrine: {count: 2}}}}
  strict: {patch: {limit: 10, cards: {shrine: {remove: true}}}}
  nothing: {}
"""


def patches(*options):
    return [("options", option, "patch") for option in options]


def test_patches_apply_in_order_and_leave_the_rest_as_it_is(layered):
    catalog = layered(BASE, OPTIONS)
    cards = catalog.patched(patches("most", "more")).value.cards
    assert (cards["ambush"].count, cards["lair"].count, cards["shrine"].count) == (9, 9, 2)
    assert catalog.value.cards["ambush"].count == 3
    assert catalog.patched(patches("more")).value.cards["shrine"] is catalog.value.cards["shrine"]


def test_an_heir_that_no_patch_touches_is_reused(layered):
    catalog = layered(BASE, OPTIONS)
    assert catalog.patched(patches("strict")).value.cards["lair"] is catalog.value.cards["lair"]


def test_patched_content_is_cached_and_empty_patches_are_skipped(layered):
    catalog = layered(BASE, OPTIONS)
    assert catalog.patched(patches("nothing", "absent")) is catalog
    assert catalog.patched(patches("most", "more")) is catalog.patched(patches("most", "nothing", "more"))


def test_a_patch_does_not_bring_back_what_another_removed(layered):
    catalog = layered(BASE, OPTIONS).patched(patches("strict", "most", "more"))
    assert "shrine" not in catalog.value.cards


def test_patches_that_only_fail_together_are_refused_with_a_place(layered):
    with pytest.raises(ContentError, match=r"1\.yaml:3:42: the limit is 10"):
        layered(BASE, OPTIONS).patched(patches("most", "strict"))


def test_loaded_content_survives_a_save(layered):
    value = layered(BASE, OPTIONS).value
    assert (
        toy.Root.model_validate(value.model_dump(mode="json", by_alias=True, exclude_defaults=True)) == value
    )


@pytest.mark.parametrize(
    "change",
    [
        "cards: {lair: {extends: shrine}, shrine: {count: 7}}",
        "cards: {den: {extends: lair}, ambush: {rules: {again: {extends: found}}}}",
        "cards: {ambush: {rules: {found: {remove: true}}, body: {hits: 1}}}",
        "cards: {lair: {remove: true}}, annex: {units: {ant: {name: Ant}}, leader: ant}",
    ],
)
def test_a_patch_does_what_the_same_lines_do_as_a_mod(layered, change):
    option = f"options: {{o: {{patch: {{{change}}}}}}}"
    assert layered(BASE, option).patched(patches("o")).value == layered(BASE, option, f"{{{change}}}").value
