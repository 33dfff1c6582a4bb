import pytest
from pydantic import ValidationError

from derelict import ContentError, Game, load_content
from derelict.catalog.schema import required_keys
from derelict.catalog.value_types import ListType, fields_of
from derelict.core.events import Said
from derelict.crawl.texts import rules_text
from derelict.script.flow import Row
from derelict.script.words import Amount, Condition


def load(tmp_path, kind, body):
    (tmp_path / "mod.yaml").write_text(f"{kind}:\n  thing:\n    name: Thing\n    {body}\n")
    return load_content(tmp_path)


def rule(when, do, test="[]"):
    return f"rules: {{only: {{when: {when}, if: {test}, do: [{do}]}}}}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "body", "message"),
    [
        ("encounters", rule("enemy_turn_ends", "hurt"), "`the_model` has no value"),
        (
            "encounters",
            rule("[model_enters, enemy_turn_ends]", "{heal: the_model}"),
            "`the_model` has no value",
        ),
        ("encounters", rule("enemy_turn_ends", "{gain: {honor: 1}}"), "no squad is meant"),
        ("encounters", rule("flipped", "{kill: the_target}"), "`the_target` has no value"),
        ("encounters", rule("flipped", "{kill: the_bearer}"), "`the_bearer` has no value"),
        ("encounters", rule("flipped", "discard", "{shot_shows: 6}"), "no shot here"),
        ("encounters", rule("flipped", "{run: onyl}"), "Did you mean 'only'"),
        ("encounters", rule("flipped", "{add_threat: {rolled: luck}}"), "no earlier roll is named 'luck'"),
        ("encounters", rule("flipped", "{count_down: fuze}"), "Did you mean 'fuse'"),
        ("encounters", rule("flipped", "{lift: darknes}"), "Did you mean 'darkness'"),
        ("encounters", rule("flipped", "{kill: {all: enemies, id: stalkr}}"), "Did you mean 'stalker'"),
        ("encounters", rule("flipped", "discard", "{the_model_is: marin}"), "Did you mean 'marine'"),
        ("encounters", rule("bearer_dies", "discard"), "never happens here"),
        ("encounters", "rules: {idle: {do: [discard]}}", "nothing sets 'idle' off"),
        ("encounters", "found_in: rom", "Did you mean 'room'"),
        (
            "encounters",
            "rules: {a: {when: game_ends, do: [{run: b}]}, b: {do: [hurt]}}",
            "`the_model` has no value",
        ),
        ("encounters", rule("flipped", "{attack: {dice: 100}}"), "1 to 12 dice"),
        ("encounters", rule("flipped", "gain"), "say what to gain"),
        ("options", rule("turn_starts", "discard"), "`this` has no value"),
        ("options", rule("turn_starts", "{spawn: stalker}"), "no place is meant"),
    ],
)
def test_a_name_with_no_value_is_found_before_play(tmp_path, kind, body, message):
    with pytest.raises(ContentError) as caught:
        load(tmp_path, kind, body)
    [problem] = caught.value.problems
    assert message in problem.message and problem.place.line == 4


def test_each_gives_a_squad_its_meaning(tmp_path):
    content = load(
        tmp_path, "options", rule("game_starts", "{each: {all: squads}, do: [{gain: {honor: 2}}]}")
    )
    assert Game.new(content, players=2, options=["thing"], seed=1).honor == [2, 2]


@pytest.mark.slow
@pytest.mark.parametrize("do", ["{run: pong}", "{run: pong}, {run: pong}"])
def test_rules_that_run_each_other_for_ever_are_stopped_by_name(tmp_path, do):
    body = f"rules: {{ping: {{when: game_starts, do: [{do}]}}, pong: {{do: [{{run: ping}}]}}}}"
    game = Game.new(load(tmp_path, "options", body), options=["thing"], seed=1)
    [line] = [event.text for event in game.opening[1] if isinstance(event, Said)]
    assert "options.thing.rules.ping" in line and "options.thing.rules.pong" in line
    assert game.legal()


def test_a_pair_is_shuffled_in_close_together():
    for seed in range(20):
        state = Game.new(options=["deep_hulk"], seed=seed).moment.rest
        deck = (*state.faces.values(), *state.token_deck)
        assert 0 < deck.index("vault") - deck.index("vault_key") <= 8


@pytest.mark.slow
def test_a_default_cannot_be_removed(tmp_path):
    (tmp_path / "mod.yaml").write_text("squads:\n  line: {remove: true}\n")
    with pytest.raises(ContentError, match="do not remove it"):
        load_content(tmp_path)


@pytest.mark.slow
def test_on_a_card_what_follows_a_branch_stands_apart_from_it(tmp_path):
    do = "{roll: {if_any: 6, then: [{gain: {honor: 1}}], else: [hurt]}}, {add_threat: 2}"
    content = load(tmp_path, "encounters", rule("flipped", do)).definitions
    assert rules_text(content, content.encounters["thing"]) == [
        "Roll 1 die. If a die shows 6, gain 1 honor. Otherwise the model takes 1 hit. "
        "After that, add 2 threat."
    ]


@pytest.mark.slow
def test_several_targets_agree_with_their_verb(tmp_path):
    do = "{hurt: {chosen: marines, up_to: 2}}, {kill: {nearest: enemies, id: stalker, up_to: 3}}"
    content = load(tmp_path, "encounters", rule("flipped", do)).definitions
    assert rules_text(content, content.encounters["thing"]) == [
        "Each of up to 2 marines takes 1 hit. Each of up to 3 nearest stalkers dies."
    ]


def test_a_condition_that_lists_nothing_is_refused_at_its_place(tmp_path):
    with pytest.raises(ContentError, match=r"mod.yaml:4:.*needs at least 1"):
        load(tmp_path, "encounters", rule("flipped", "discard", "{the_model_is: []}"))


def test_no_word_takes_an_empty_list_where_it_needs_a_list():
    for word in (*Amount.words.values(), *Condition.words.values(), Row):
        for key in required_keys(word):
            if isinstance(fields_of(word)[key], ListType) and key != "do":
                with pytest.raises(ValidationError, match="at least 1"):
                    word.model_validate({key: []})
