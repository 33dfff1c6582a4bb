from pathlib import Path

import pytest

from derelict import ContentError, Game, load_content
from derelict.core.events import Said
from derelict.crawl import reporting
from derelict.crawl.combat import risks
from derelict.crawl.previews import walks
from derelict.crawl.texts import rules_text
from derelict.script.delays import MOST_DELAYS
from derelict.script.knowledge import known_content
from derelict.session.reloading import carried_on
from derelict.session.situations import stage
from derelict.session.warnings import idle_content
from derelict.tactical import texts as tactical_texts

OWN_WORDS = Path(__file__).parents[1] / "situations" / "own_words"
MANIFEST = 'mod: {name: Test, made_for: "0.2"}\n'
ROOM = """
situations:
  room:
    map: A.x.B
    sections: abbbb
    pieces: {A: {unit: trooper}, B: {unit: trooper}, x: {encounter: thing, face: up}}
"""


@pytest.fixture(scope="module")
def content():
    return load_content(OWN_WORDS)


def load(tmp_path, body, manifest=MANIFEST, kind="encounters", more=""):
    text = f"{kind}:\n  thing:\n    name: Thing\n    {body}\n{manifest}{more}"
    (tmp_path / "mod.yaml").write_text(text, encoding="utf-8")
    return load_content(tmp_path)


def card(content, key="thing"):
    return rules_text(content.definitions, content.definitions.encounters[key])


def staged(content, name):
    return Game(stage(content, content.situations[name], scripted=False))


def reopened(game, tmp_path):
    game.save(tmp_path / "game.json")
    return Game.load(tmp_path / "game.json")


def said(events):
    return [event.text for event in events if isinstance(event, Said)]


def rule(text, do="[{attack: {dice: 2}}, {add_threat: 4}, {attack: {dice: 3}}]"):
    return f'rules: {{only: {{when: flipped, rules_text: "{text}", do: {do}}}}}'


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "lines"),
    [
        (rule("{attack.dice.1}, then {Attack.Dice.2} and {add_threat}"), ["2, then 3 and 4."]),
        (rule("Only {count} hits {the_model} {{so}}"), ["Only 1 hits the model {so}."]),
        (rule("On {if_any}", "{roll: {if_any: [5, 6], then: hurt}}"), ["On 5 or 6."]),
        (rule("Add {add_threat}", "{add_threat: players}"), ["Add 1 for each player."]),
        (
            'rules_text: "It has {body.hits}.\\nMind it"\n    body: {defense: 1, hits: 4}',
            ["It has 4.", "Mind it."],
        ),
        ("hidden: true\n    " + rule("Secret"), ["It has a hidden rule."]),
        (
            "rules: {a: {when: flipped, do: [hurt, {run: b}]}, b: {hidden: true, do: kill}}",
            ["The model takes 1 hit. Something hidden happens."],
        ),
        (
            "actions: {pray: {hidden: true, if: {the_model_is: hurt}, do: kill}}",
            ["Pray (one action): Something hidden happens."],
        ),
        (
            "rules: {a: {when: flipped, do: [{after_rounds: 1, do: hurt}, {after_rounds: 3, do: kill}]}}",
            ["Next round, the model takes 1 hit. After that, 3 rounds later, the model dies."],
        ),
    ],
)
def test_a_card_reads(tmp_path, body, lines):
    assert card(load(tmp_path, body)) == lines


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "message"),
    [
        (rule("{attack.dise}"), "Did you mean 'attack.dice'"),
        (rule("{dice}"), "fits 2 numbers"),
        (rule("{dice.3}"), "names nothing"),
        (rule("{dice.0}"), "names nothing"),
        (rule("{}"), "names nothing"),
        (rule("{counter.fuze}"), "Did you mean 'fuse'"),
        (rule("{rolled.luck}"), "only while a rule runs"),
        (rule("so {"), "no partner"),
        (rule("", "{say: '{the_modle}'}"), "Did you mean 'the_model'"),
        (rule("", "{say: '{fuse}'}"), "Did you mean 'counter.fuse'"),
        (rule("", "{say: '{the_model.__class__}'}"), "nothing ever sets a counter"),
        (rule("", "{say: '{the_target}'}"), "`the_target` has no value"),
        (rule("", "{say: '{the_target.fuse}'}"), "`the_target` has no value"),
        (rule("", "{say: '{rolled.luck}'}"), "no earlier roll"),
        (rule("", "{choose: {options: {a: {label: '{thiss}'}}}}"), "Did you mean 'this'"),
        (
            "rules: {a: {when: shot_enters, do: {after_rounds: 1, do: {if: {shot_shows: 6}, then: hurt}}}}",
            "no shot here",
        ),
    ],
)
def test_a_slip_is_told_at_its_place(tmp_path, body, message):
    with pytest.raises(ContentError) as caught:
        load(tmp_path, body)
    [problem] = caught.value.problems
    assert message in problem.message and problem.place.line == 4


@pytest.mark.slow
def test_a_mod_of_the_first_release_says_its_braces_as_written(tmp_path):
    line = "{the_squad} {{ {0} } %s $x"
    body = f"rules: {{a: {{when: turn_starts, do: {{say: '{line}'}}}}}}"
    content = load(tmp_path, body, manifest="", kind="options")
    game = reopened(Game.new(content, options=["thing"], seed=1), tmp_path)
    events = []
    while game.view().round == 1 or game.question.kind != "turn":
        events += game.apply(game.legal()[-1])
    assert line in said(events)
    [warning] = idle_content(content.catalog)
    assert "made_for" in warning.message


@pytest.mark.slow
def test_a_name_that_looks_like_a_placeholder_stays_plain(tmp_path):
    body = "actions: {a: {reach: section, do: {say: '{this}!'}}}"
    renamed = "---\nencounters: {thing: {name: '{the_model} [b]'}}"
    game = staged(load(tmp_path, body, more=ROOM + renamed), "room")
    assert said(game.apply("use B x a")) == ["{the_model} [b]!"]


@pytest.mark.slow
def test_changing_what_a_rule_does_drops_the_text_that_it_inherits(tmp_path):
    heirs = "---\nencounters: {a: {extends: thing, count: 5}, b: {extends: thing, rules: {only: {do: hurt}}}}"
    content = load(tmp_path, rule("{add_threat} of {count}"), more=heirs)
    assert (card(content, "a"), card(content, "b")) == (["4 of 5."], ["The model takes 1 hit."])


@pytest.mark.slow
def test_a_card_shows_the_counter_of_its_own_token(content):
    game = staged(content, "a_hidden_action_comes_to_light")
    assert "Pry (one action): Take one of its 2 eyes, for 3 honor." in card(content, "idol")
    game.apply("use A x pry")
    known = game.view().rulebook.content
    assert "one of its 1 eyes" in " ".join(rules_text(known, known.encounters["idol"], game.view(), "x"))


def test_what_has_fired_shows_everywhere_and_is_saved(content, tmp_path):
    game = staged(content, "a_hidden_action_comes_to_light")
    events = game.apply("use A x pray")
    shown = "Pray (one action): Gain 1 honor."
    assert shown not in card(content, "idol") and not game.can_undo
    assert any(shown in reporting.card_shown(event, game.view()) for event in events)
    view = reopened(game, tmp_path).view()
    own, codex = view.rulebook.content, known_content(view)
    for lines in (rules_text(own, own.encounters["idol"], view), rules_text(codex, codex.encounters["idol"])):
        assert shown in lines and lines[0] == "It has a hidden rule."


def test_a_hidden_tactical_card_says_only_when_it_is_played_until_it_has_been(content):
    game = staged(content, "a_card_puts_its_effect_off")

    def lines():
        known = game.view().rulebook.content
        return tactical_texts.rules_text(known, known.cards["slow_burn"], game.view())[1:]

    assert lines() == ["It has a hidden rule."]
    game.apply("play slow_burn")
    assert lines() == ["Next round, you have 2 more honor."]
    assert not known_content(game.view()).cards["slow_burn"].hidden


@pytest.mark.slow
@pytest.mark.parametrize("hidden", [False, True])
def test_no_preview_tells_of_a_hidden_rule(tmp_path, hidden):
    harm = "{hurt: {all: marines, in: this_section}}"
    body = f"hidden: {hidden}\n    rules: {{a: {{when: [model_enters, shot_enters], do: {harm}}}}}"
    game = staged(load(tmp_path, body, more=ROOM), "room")
    view, marine = game.view(), game.view().models["A"]
    move = next(order for order in game.legal() if str(order) == "move A 1,0")
    assert bool(walks.walk(view, move).hazards) != hidden
    assert bool(risks.of_shot(view, marine, view.weapon(marine.arms[0]), marine.at + 3)) != hidden
    game.apply(move)
    assert risks.of_shot(game.view(), marine, view.weapon(marine.arms[0]), marine.at + 3)


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("what_is_put_off_skips_a_model_that_has_died", "use A x die"),
        ("what_is_put_off_keeps_the_place_of_a_token_that_has_gone", "use A x smash"),
        ("a_doom_is_spoken_now_and_falls_next_round", "use A A foretell"),
    ],
)
def test_what_is_put_off_is_saved(content, tmp_path, name, order):
    game = staged(content, name)
    game.apply(order)
    again = reopened(game, tmp_path)
    assert again.view().delays == game.view().delays != ()
    for one in (game, again):
        while one.view().round == 1:
            one.apply("end")
    assert again.digest() == game.digest() and not again.view().delays


def test_what_is_put_off_is_undone(content):
    game = staged(content, "what_is_put_off_keeps_the_place_of_a_token_that_has_gone")
    game.apply("use A x smash")
    game.undo()
    assert not game.view().delays


@pytest.mark.slow
def test_an_effect_that_a_live_reload_takes_away_is_dropped(tmp_path):
    old = load(tmp_path, "actions: {a: {reach: section, do: {after_rounds: 1, do: kill}}}", more=ROOM)
    game = staged(old, "room")
    game.apply("use B x a")
    game = carried_on(game, old, load(tmp_path, "actions: {a: {do: hurt}}", more=ROOM))
    game.apply("end")
    assert game.view().round == 2 and "B" in game.view().models and not game.view().delays


@pytest.mark.slow
def test_only_so_much_can_be_put_off(tmp_path):
    again = ", ".join(["{run: a}"] * 250)
    body = (
        f"rules: {{a: {{do: {{after_rounds: 1, do: {{run: a}}}}}}, b: {{when: game_starts, do: [{again}]}}}}"
    )
    game = Game.new(load(tmp_path, body, kind="options"), options=["thing"], seed=1)
    assert len(game.view().delays) == MOST_DELAYS
    assert any("options.thing.rules.a: the limit is 200" in line for line in said(game.opening[1]))


@pytest.mark.slow
def test_a_file_with_no_manifest_can_take_out_a_line_of_ours(tmp_path):
    mod = "scenarios: {self_destruct: {rules: {blow: {do: {without: {say: The hulk blows apart.}}}}}}"
    (tmp_path / "mod.yaml").write_text(mod, encoding="utf-8")
    effects = load_content(tmp_path).definitions.scenarios["self_destruct"].rules["blow"].do
    assert "say" not in [effect.word for effect in effects]


@pytest.mark.slow
def test_what_is_put_off_waits_for_its_own_squad_and_is_replayed(tmp_path):
    do = "{each: {all: squads}, do: {after_rounds: 1, do: {say: 'Due to {the_squad}'}}}"
    content = load(tmp_path, f"rules: {{a: {{when: game_starts, do: {do}}}}}", kind="options")
    game, heard = Game.new(content, players=2, options=["thing"], seed=1), []
    while game.view().round < 3:
        lines = said(game.apply("end" if game.question.kind == "turn" else game.legal()[-1]))
        heard += [(game.view().round, game.view().player + 1, line) for line in lines if "Due" in line]
    assert sorted(heard) == [(2, 1, "Due to Player 1"), (2, 2, "Due to Player 2")]
    again = Game.new(content, players=2, options=["thing"], seed=1)
    for order, _ in game.history():
        again.apply(order)
    assert again.digest() == game.digest()
