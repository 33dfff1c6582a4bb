import pickle
import random

import pytest

from derelict.catalog import ContentError, load
from tests.catalog import toy
from tests.catalog.test_layering import BASE, OPTIONS

CAFE = "cards:\n  Café-Noir:\n    Name: Café\n    text: |\n      one\n      two\n"


def card(lines):
    return "cards:\n  a:\n    name: A\n" + "".join(f"    {line}\n" for line in lines.split("\n"))


def effect(lines):
    return card("rules:\n  r:\n    do:\n" + "\n".join(f"      {line}" for line in lines.split("\n")))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_means_the_same_however_it_is_saved(layered, encoding, newline):
    cards = layered(CAFE.replace("\n", newline).encode(encoding)).value.cards
    assert cards == {"café_noir": toy.Card(name="Café", text="one\ntwo\n")}


@pytest.mark.parametrize("text", ["", "# soon\n", "---\n", "cards:\n"])
def test_an_empty_file_adds_nothing(layered, text):
    assert layered(text).value == toy.Root()


def test_a_folder_is_read_in_order_without_hidden_and_backup_files(tmp_path):
    for name in ["a.yaml", "B/c.YML", ".d.yaml", ".git/e.yaml", "f.yaml~", "g.yaml.bak", "~h.yaml", "i.yml"]:
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"units: {{'{path.stem}': {{name: x}}}}")
    assert list(load(toy.Root, [tmp_path]).value.units) == ["a", "c", "i"]


def test_a_missing_path_is_named_and_the_error_can_cross_processes(tmp_path):
    with pytest.raises(ContentError) as caught:
        load(toy.Root, [tmp_path / "gone"])
    assert (
        str(pickle.loads(pickle.dumps(caught.value)))
        == f"{tmp_path / 'gone'}:1:1: there is no such file or folder."
    )


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("text: No", "No"),
        ("text: 1:30", "1:30"),
        ("text: 2026-13-45", "2026-13-45"),
        ("text: Deck # a comment", "Deck"),
        ("count: 010", 10),
        ("count: 2 #two", 2),
        ("hidden: Yes", True),
        ("reach: ANY", "any"),
        ("reach: 3", 3),
        ("at: [1, 2]", (1, 2)),
        ("at: A", "A"),
        ("tags: Big Rat", ("big_rat",)),
        ("notes: {A: no, b: [010, true, '1', 1.5]}", {"A": "no", "b": [10, True, "1", 1.5]}),
    ],
)
def test_the_schema_decides_what_a_value_is(layered, line, value):
    assert getattr(layered(card(line)).value.cards["a"], line.partition(":")[0]) == value


def test_words_and_shorthands_are_read(layered):
    text = effect(
        "- Discard:\n- heal: The-Model\n- heal: {all: doors, in: sight}\n- if: in room\n  then: [gain]"
    )
    assert layered(text).value.cards["a"].rules["r"].do == (
        toy.Discard(),
        toy.Heal(),
        toy.Heal(target=toy.All(all="doors", in_="sight")),
        toy.If(if_=(toy.InRoom(),), then=(toy.Gain(),)),
    )


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(30))
TOWER = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(60))

MISTAKES = [
    (card("name: B"), "4:5: 'name' is written twice; it is also on line 3."),
    (card("Name: B"), "4:5: 'Name' is written twice"),
    (card("rules: {r: {on: flipped}}"), "'on' is not a key of 'r'. Did you mean 'when'?"),
    (card("rules: {r: {when: fliped}}"), "'when' cannot be 'fliped'. Did you mean 'flipped'?"),
    (card("rules: {r: {do: discard}}"), "'do' must be a list, with '- ' before each item"),
    (card("rules: {r: {if: {counter: a, at_lest: 2}}}"), "Did you mean 'at_least'?"),
    (card("text: Warning: hot"), "4:18: a second colon"),
    (card("text: Deck #4"), "4:11: '#' starts a comment"),
    (card("text: #ff0000"), "'#' starts a comment"),
    (card("text: [Redacted]"), "double quotes"),
    (card("text: [Redacted] it says"), "double quotes"),
    (card("text: 'Tis the end"), "4:11: this quote is never closed"),
    (card('text: "Run" he said'), "double quotes"),
    (card("text: *bang*"), "double quotes"),
    (card("text: !Danger"), "double quotes"),
    (card("text: a\x07"), "4:12: there is an invisible control character"),
    (card("tags: [a, b"), "4:11: this bracket is never closed"),
    (card("count:2"), "4:5: put a space after the colon: 'count: 2'."),
    (card("count:"), "'count' has no value"),
    (card("count: " + "9" * 5000), "must be a whole number"),
    (card("reach: far"), "'reach' must be a whole number or 'any', not 'far'."),
    (card("  count: 2"), "indented further"),
    (card("body:\ndefense: 2"), "5:5: 'defense' is not indented under 'body'"),
    (effect("- gain: {honor:1}"), "put a space after the colon: 'honor: 1'."),
    (effect("- gain:\n  honor: 1"), "8:13: 'honor' is not indented under 'gain'"),
    (effect("- gain: {honor: 500}"), "'honor' must be at most 100."),
    (effect("- gain: {honor: 1}\n  discard:"), "'discard' is a second effect"),
    (effect("- gian: {honor: 1}"), "there is no effect 'gian'. Did you mean 'gain'?"),
    (effect("- heal: {targt: the_model}"), "Did you mean 'target'?"),
    (effect("- heal: the_modle"), "there is no target 'the_modle'. Did you mean 'the_model'?"),
    (effect("- discard: it"), "'discard' takes no value"),
    (effect("- roll: {dice: 2d6}"), "'dice' must be a whole number, not '2d6'. Write the number alone: 2."),
    (effect("- roll"), "'roll' needs 'dice'."),
    ("cards:\n  a:\n  name: A\n", "3:3: 'name' is not indented under 'a'"),
    ("cards:\n  a\n    name: A\n", "2:3: 'a' needs a colon after it."),
    ("cards:\n  a:\n    name: A\n   count: 2\n", "4:4: this line does not line up"),
    ("cards:\n  a:\n\tname: A\n", "3:1: there is a tab here"),
    ("cards:\n  a:\n    nmae: A\n", "3:5: 'nmae' is not a key of 'a'. Did you mean 'name'?"),
    ("cards:\n  a:\n    count: 1\n", "2:3: 'a' needs 'name'."),
    ("unitz: {rat: {name: R}}\n" + effect("- spawn: rat"), "Did you mean 'units'?"),
    ("- a\n- b\n", "must be a block of settings"),
    (CAFE.encode("cp1252"), "2:6: this file is not saved as UTF-8"),
    (b"#" * (2 * 1024 * 1024 + 1), "larger than 2 MB"),
    ("[" * 100_000, "nested more than 50 deep"),
    (TOWER, "nested more than 50 deep"),
    (BOMB, "more than 200,000 values"),
    ("a: &a [*a]", "there is none"),
]


@pytest.mark.parametrize(("text", "message"), MISTAKES, ids=[message for _, message in MISTAKES])
def test_a_mistake_gets_one_message_that_names_its_cause(problems, text, message):
    [problem] = problems(text)
    assert message in problem


def test_all_problems_are_listed_at_once(problems):
    found = problems(card("count: 100\ntxt: x\nguards: {rat: 1}\nbody: {hits: many}"), "a: b: c")
    assert [problem.split(":")[:2] for problem in found] == [["0.yaml", line] for line in "4567"] + [
        ["1.yaml", "1"]
    ]


def test_what_an_unreadable_file_defines_is_not_called_missing(problems):
    [problem] = problems("units:\n  rat:\n    name: A: B\n", effect("- spawn: rat"))
    assert problem.startswith("0.yaml:3")


@pytest.mark.slow
def test_mangled_content_loads_or_gets_located_problems(layered):
    chance = random.Random(1)
    text = BASE + OPTIONS
    scraps = [*":-[]{}#'\"\t\n&*!|, 7", "", "remove: true", "extends: lair", "{}", "[]", "null"]
    refused = 0
    for _ in range(300):
        start = chance.randrange(len(text))
        try:
            layered(text[:start] + chance.choice(scraps) + text[start + chance.randrange(8) :])
        except ContentError as error:
            refused += 1
            assert all(problem.place.path.name == "0.yaml" for problem in error.problems)
    assert 0 < refused < 300


def test_a_file_that_an_editor_saved_as_text_is_named_in_a_warning(tmp_path):
    for name in ("a.yaml", "b.yaml.txt", "notes.txt"):
        (tmp_path / name).write_text("")
    [warning] = load(toy.Root, [tmp_path]).warnings
    assert warning.place.path.name == "b.yaml.txt" and "named 'b.yaml'" in warning.message


def test_a_folder_that_cannot_be_read_is_a_problem(tmp_path, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "Permission denied", str(path))

    monkeypatch.setattr("os.scandir", refuse)
    with pytest.raises(ContentError, match="this folder cannot be read: Permission denied"):
        load(toy.Root, [tmp_path])


def test_an_accent_saved_as_a_character_of_its_own_is_the_same_text(layered):
    assert layered("units: {a: {name: Zoe\u0308}}").value.units["a"].name == "Zo\u00eb"


def test_an_id_cannot_be_empty(problems):
    assert problems("units: {'': {name: x}}") == [
        "0.yaml:1:9: each key of 'units' needs a name before its colon."
    ]


@pytest.mark.slow
def test_a_long_file_within_the_limits_is_read_and_one_past_them_makes_no_nodes(
    layered, problems, monkeypatch
):
    assert layered("# padding\n" * 30_000 + "units: {a: {name: x}}").value.units["a"].name == "x"
    monkeypatch.setattr("derelict.catalog.reading.Written", None)
    assert "more than 200,000 values" in problems("- 1\n" * 200_000)[0]
    assert "more than 50 deep" in problems("[" * 300_000)[0]
