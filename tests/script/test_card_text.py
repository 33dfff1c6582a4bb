import pytest

from derelict import load_content
from derelict.crawl.texts import rules_text, status_text
from derelict.script.card_text import join_clauses
from derelict.script.rules import BaseRule
from derelict.script.words import Effect, clauses_of
from derelict.session import content  # noqa: F401  (it makes both rule sets' words known)
from tests.yaml_models import from_yaml

HURT, JAMMED = {"the_model_is": "hurt"}, {"the_model_is": "jammed"}
HURT_ENEMIES = {"number_of": {"all": "enemies", "if": {"the_target_is": "hurt"}}}


@pytest.mark.parametrize(
    ("condition", "text"),
    [
        (HURT, "the model is not hurt"),
        ({"exists": {"all": "enemies"}}, "there is no enemy"),
        ({"any": [HURT, JAMMED]}, "it is not so that the model is hurt or the model is jammed"),
        ({"compare": {"amount": HURT_ENEMIES, "equals": 2}}, "the count of each enemy that is hurt is not 2"),
    ],
)
def test_not_negates_the_whole_condition(condition, text):
    [negated] = from_yaml(BaseRule, {"if": {"not": condition}, "do": []}).if_
    assert str(negated.describe({})) == text


def test_what_follows_a_case_starts_a_new_sentence():
    effects = from_yaml(BaseRule, {"do": ["hurt", {"if": HURT, "then": "kill"}, "ignite"]}).do
    assert join_clauses(clauses_of(effects, {}, {})) == (
        "the model takes 1 hit, then if the model is hurt, the model dies. After that, the section burns"
    )


@pytest.mark.parametrize(
    ("word", "rule_set"),
    [("hurt", None), ("unjam", None), ("heal", None), ("wake", "derelict"), ("open_door", "tactical")],
)
def test_a_word_belongs_to_the_rule_set_of_its_context(word, rule_set):
    assert Effect.words[word].rule_set == rule_set


def test_a_held_status_leaves_its_rounds_to_the_note_above_it():
    known = load_content().definitions
    corroded = known.statuses["corroded"]
    assert status_text(known, corroded, None) == "Corroded (2 rounds): -1 defense, -1 melee."
    assert status_text(known, corroded, None, hides_rounds=True) == "Corroded: -1 defense, -1 melee."


@pytest.mark.slow
def test_generated_cards_say_who_does_what(tmp_path):
    (tmp_path / "mod.yaml").write_text(
        """
units:
  brute:
    extends: stalker
    rules:
      shove: {when: attack_hits, do: [{push: {target: the_target, squares: 2}}, {lose: {command: 1}}]}
encounters:
  snare:
    name: Snare
    rules:
      sprung: {when: model_steps_on, if: {the_model_is: enemy}, do: [hurt, discard]}
      watch: {when: model_killed, if: {the_model_is: marine}, do: {gain: {honor: players}}}
      nip: {when: model_enters, do: {run: finish}}
      finish: {if: {the_model_is: hurt}, do: kill}
""",
        encoding="utf-8",
    )
    known = load_content(tmp_path).definitions
    assert rules_text(known, known.units["brute"])[1:] == [
        "When it hits: It pushes the target back 2 squares. You lose 1 command point."
    ]
    assert rules_text(known, known.encounters["snare"]) == [
        "When an enemy steps on it: The model takes 1 hit. It is gone.",
        "When a model is killed, if the killer is a marine: Gain 1 honor for each player.",
        "When a model enters the section: If the model is hurt, the model dies.",
    ]
