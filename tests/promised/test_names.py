from pathlib import Path

import pytest

from tests.promised import names

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(scope="module")
def current():
    return names.current()


@pytest.mark.slow
def test_nothing_that_was_promised_is_gone_or_changed(current):
    assert names.lacking(names.promised(), current) == [], "programs, mods or saves rely on these"


def test_nothing_is_public_without_being_promised(current):
    assert names.lacking(current, names.promised()) == [], "if meant: python -m tests.promised.names"


def test_a_lost_name_and_a_changed_default_are_both_noticed():
    before = {"a": ["text", "default 1"], "b": []}
    assert names.lacking(before, {"a": ["text", "number", "default 2"]}) == ["a: default 1", "b"]


def test_the_manual_has_every_flag_and_every_public_member(current):
    commands, api = ((DOCS / page).read_text(encoding="utf-8") for page in ("commands.md", "api.md"))
    facts = [fact for subject, facts in current.items() if subject.startswith("command") for fact in facts]
    assert [fact for fact in facts if fact.startswith("-") and fact.partition("=")[0] not in commands] == []
    assert [name for name in (*names.METHODS, *names.PROPERTIES) if f"ame.{name}" not in api] == []
