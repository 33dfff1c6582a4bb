"""A mod that knows nothing of our hand-written texts changes every card that has one."""

import json
from pathlib import Path
from random import Random

import pytest
import yaml

from derelict import ContentError, load_content
from derelict.catalog import Schema
from derelict.crawl.texts import rules_text, special_rules

CONTENT = Path(__file__).parents[2] / "content"
KINDS = ("encounters", "units", "statuses", "tiles", "doctrines", "scenarios", "options")
LOOKS = ("rules_text", "name", "text", "label", "picture", "figure", "patch", "setup", "goal", "shape")


def worded():
    for path in sorted(CONTENT.rglob("*.yaml")):
        data = yaml.safe_load(path.read_text(encoding="utf-8"))
        for kind in KINDS:
            for key, one in data.get(kind, {}).items():
                if "rules_text" in str(one):
                    yield kind, key, one, path


def parts(node, path=()):
    """Yields each value that a mod can change alone. A list is changed whole."""
    for key, value in node.items():
        if key not in LOOKS:
            yield (*path, key), value
            if isinstance(value, dict) and key not in ("do", "if"):
                yield from parts(value, (*path, key))


def bumped(value):
    if isinstance(value, dict):
        return {key: bumped(one) for key, one in value.items()}
    if isinstance(value, list):
        return [bumped(one) for one in value]
    return value + (-1 if value > 1 else 1) if type(value) is int else value


def under(table, change):
    return lambda path, value: [(path, change)] if path[-2:-1] == (table,) else []


CHANGES = {
    "a number": lambda path, value: [(path, bumped(value))] if type(value) is int else [],
    "a quoted number": lambda path, value: [(path, bumped(value))] if path[-1] in ("do", "if") else [],
    "no quoted number": lambda path, value: [(path, [{"add_threat": 7}])] if path[-1] == "do" else [],
    "no rule": under("rules", {"remove": True}),
    "no action": under("actions", {"remove": True}),
    "costs": under("actions", {"costs": {"actions": 0, "command": 2}}),
    "reach": under("actions", {"reach": "section", "once_a_turn": True}),
    "counters": under("counters", {"start": 9}),
    "body": lambda path, value: [(("body",), {"defense": 5, "hits": 7})] if path == ("colour",) else [],
    "no part": lambda path, value: [(path, None)] if path[-1] in ("body", "rounds", "uses", "target") else [],
}


def nested(path, value):
    return {path[0]: nested(path[1:], value)} if path else value


def generated(value):
    """The same definition with no text of its own."""
    if isinstance(value, dict):
        return {key: generated(one) for key, one in value.items()}
    if not isinstance(value, Schema) or "rules_text" not in type(value).model_fields:
        return value
    fields = {key: generated(getattr(value, key)) for key in type(value).model_fields}
    return type(value).model_construct(**fields | {"rules_text": ""})


def load_what_is_sound(path, edits):
    """Leaves out the edits that break a rule. No complaint may be about a text."""
    while True:
        lines = [json.dumps({kind: {key: edit}}) for kind, key, edit, _ in edits]
        path.write_text("\n---\n".join(lines), encoding="utf-8")
        try:
            return load_content(path), edits
        except ContentError as error:
            assert not [str(one) for one in error.problems if one.message.startswith("{")]
            places = {(one.place.path, one.place.line) for one in error.problems}
            files = {file for file, _ in places}
            left = [
                one
                for row, one in enumerate(edits)
                if (path, 2 * row + 1) not in places and one[3] not in files
            ]
            assert len(left) < len(edits), error
            edits = left


@pytest.mark.slow
@pytest.mark.parametrize("change", CHANGES)
def test_a_patched_card_loads_and_never_keeps_an_untrue_text(tmp_path, change):
    rng, edits, ours = Random(change), [], load_content().definitions
    for kind, key, one, file in worded():
        choices = [edit for path, value in parts(one) for edit in CHANGES[change](path, value)]
        if choices and (kind == "encounters" or change != "body"):
            edits.append((kind, key, nested(*rng.choice(choices)), file))
    content, edits = load_what_is_sound(tmp_path / "mod.yaml", edits)
    theirs, changed = content.definitions, 0
    for kind, key, *_ in edits:
        before, after = getattr(ours, kind)[key], getattr(theirs, kind)[key]
        true = special_rules(theirs, generated(after))
        if special_rules(ours, generated(before)) != true or getattr(before, "counters", {}) != getattr(
            after, "counters", {}
        ):
            changed += 1
            assert special_rules(theirs, after) == true, key
    assert changed


@pytest.mark.slow
def test_a_card_with_another_icon_drops_our_picture_and_one_with_another_count_keeps_all(tmp_path):
    (tmp_path / "mod.yaml").write_text(
        "encounters: {lab: {icon: bell}, time_bomb: {count: 3}}", encoding="utf-8"
    )
    ours, theirs = load_content().definitions, load_content(tmp_path).definitions
    assert theirs.encounters["lab"].picture is None
    assert theirs.encounters["time_bomb"].picture == ours.encounters["time_bomb"].picture
    for key in ("lab", "time_bomb"):
        assert rules_text(theirs, theirs.encounters[key]) == rules_text(ours, ours.encounters[key])
