import pytest
import yaml

from derelict import ContentError, Game, load_content
from derelict.session.situations import run_situation
from derelict.session.warnings import idle_content

TOKEN = "encounters: {{t: {{name: T, {}}}}}"
MISSION = (
    'tactical: {{missions: {{m: {{name: M, map: "{}", pieces: {{A: {{unit: sergeant}}}}, goal: [{}]}}}}}}'
)
SCENARIO = "scenarios: {{s: {{name: S, {}}}}}"


def rule(text, when="flipped"):
    return TOKEN.format(f"rules: {{r: {{when: {when}, {text}}}}}")


@pytest.fixture
def warned(tmp_path):
    def load(*texts):
        files = [tmp_path / f"{number}.yaml" for number in range(len(texts))]
        for file, text in zip(files, texts, strict=True):
            file.write_text(text, encoding="utf-8")
        warnings = load_content(*files).warnings
        assert all(warning.place.path in files for warning in warnings)
        return [warning.message for warning in warnings]

    return load


IDLE = {
    rule("do: discard", "game_starts"): "`game_starts` never sets this rule off",
    rule("if: {the_model_is: enemy}, do: discard", "marine_enters"): "always a marine",
    rule("if: {this_is: marine}, do: discard"): "that piece is never a 'marine'",
    rule("if: {compare: {amount: round, at_least: 5, at_most: 2}}, do: discard"): "no number is within",
    rule("do: []"): "its `do` is empty",
    rule("do: [end_game, discard]"): "the game has ended",
    rule("do: {roll: {if_at_least: 7, then: discard}}"): "never gives 7: it gives 1 to 6",
    rule("do: {roll: {dice: 2, table: [{result: 1, do: discard}]}}"): "never gives 1: it gives 2 to 12",
    rule("do: {heal: this}"): "does nothing to `this` here: it is for models",
    rule("do: {kill: {all: doors}}"): "does nothing to doors",
    rule("do: {discard: the_model}"): "does nothing to `the_model`",
    rule("do: {kill: {all: marines, id: stalker}}"): "no marine is ever a 'stalker'",
    rule("do: {kill: {all: enemies, in: the_squad}}"): "no enemy is ever in a squad",
    rule("do: {discard: {all: items, within: 2}}"): "lies on no square",
    rule(
        "if: {compare: {amount: {counter: fuse}, at_least: 1}}, do: discard"
    ): "counter 'fuse' of this piece",
    rule("do: [{count_up: n}, {add_threat: {counter: n, of: the_game}}]"): "counter 'n' of the game",
    rule("do: {modify: {target: the_model, value: command_limit, add: 1}}"): "only a whole squad",
    TOKEN.format("rules: {a: {do: {run: a}}}"): "'a' never runs",
    TOKEN.format("item: {actions: {a: {do: discard}}}"): "nothing ever takes this item",
    TOKEN.format(
        "actions: {a: {do: take}}, item: {rules: {r: {when: bearer_dies, do: drop}}}"
    ): "held_by: model",
    "units: {trooper: {rules: {r: {when: turn_ends, do: drop}}}}": "`drop` does nothing here",
    "options: {o: {name: O, patch: {" + rule("do: {heal: this}") + "}}}": "does nothing to `this`",
    "weapons: {rilfe: {dice: 3}}": "Did you mean to change 'rifle'?",
    "units: {stalkers: {name: S, kind: enemy}}": "Did you mean to change 'stalker'?",
    "tactical: {weapons: {flamr: {name: F}}}": "Did you mean to change 'flamer'?",
    "options: {o: {name: O, patch: {weapons: {rifl: {dice: 1}}}}}": "Did you mean to change 'rifle'?",
    "encounters: {lab: {name: L, rules: {r: {when: flipped, do: discard}}}}": "the game has a 'lab' already",
    "encounters: {lab: {extends: data}}": "the game has a 'lab' already",
    "units: {medic: {name: Medic, hits: 3, melee: 1}}": "the game has a 'medic' already",
    SCENARIO.format(
        "counters: {n: {start: 1}}, goal: {counter_reaches: {counter: n, number: 2}}"
    ): "counter 'n'",
    SCENARIO.format("goal: {objectives: {at_least: 1}}"): "says `complete_objective`",
    SCENARIO.format("setup: {exits: 0}, goal: {get_out: {by_exit: true}}"): "no way out",
    SCENARIO.format("goal: {bring_out: data}"): "nothing takes a 'data'",
    SCENARIO.format("goal: {bring_out: canister}"): "no 'canister' is in the deck",
    rule("do: discard", "attack_hits"): "this token never becomes one",
    rule("do: {steal: the_model}"): "`steal` does nothing here",
    rule("do: discard", "is_hit"): "needs a `body`",
    rule("do: {kill: {all: enemies, within: 2, beyond: 2}}"): "both beyond 2 and within 2",
    rule("do: {discard: {all: tokens, status: poisoned}}"): "only a model has a status",
    "units: {stalker: {behaviour: {prefers: [nearest, hurt]}}}": "after `nearest` does nothing",
    "units: {stalker: {statuses: s}}\n"
    "statuses: {s: {name: S, rules: {r: {when: wears_off, do: hurt}}}}": "the status needs `rounds`",
    SCENARIO.format("goal: get_out, setup: {pieces: {p: {unit: stalker, at: objectives}}}"): "never appear",
    SCENARIO.format("goal: {bring_out: t}")
    + "\n"
    + TOKEN.format("becomes: {unit: servo_skull}"): "counts as out",
    rule("do: {give: {item: supplies, to: the_squad}}"): "does nothing to `the_squad`",
    rule("do: {each: {all: squads}, do: {give: {item: supplies, to: the_target}}}"): "to `the_target`",
    TOKEN.format("actions: {a: {target: {chosen: tokens}, do: {heal: the_target}}}"): "to `the_target`",
    "units: {stalker: {statuses: s}}\n"
    "statuses: {s: {name: S, rules: {r: {when: given, do: hurt}}}}": "`given` never sets",
    "perks: {p: {name: P, rules: {r: {when: given, do: hurt}}}}": "`given` never sets",
    rule("do: {heal: the_target}", "token_used"): "to `the_target` here: it is for models",
    rule("do: {spawn: {unit: stalker, near: the_target}}", "model_killed"): "it has left play",
    "tactical: {options: {o: {name: O, rules: {r: {when: blip_converts, do: {heal: the_target}}}}}}": (
        "to `the_target`"
    ),
    "perks: {p: {name: P, rank: 9}}": "no expedition has a rank 9",
    "perks: {p: {name: P, only_for: stalker}}": "never offered",
    "perks: {p: {name: P, behaviour: {flees: true}}}": "only an enemy",
    "gear: {flak_vets: {name: G, price: 1, in_store: false}}": "Did you mean to change 'flak_vest'?",
    "dangers: {silnet: {name: D, level: 1}}": "Did you mean to change 'silent'?",
    "expeditions: {x: {extends: short, name: X, alarm: {each_leg: 100}}}": "can never be won",
    "expeditions: {x: {extends: short, name: X, alarm: {marks: [100]}}}": "the expedition is lost there",
    "expeditions: {x: {extends: short, name: X, relics_from: chapel}}": "it has no `item`",
    "commendations: {c: {name: C, at_least: {players: 5}}}": "at most 4",
    "commendations: {c: {name: C, expedition: short, times: 2, different: expedition}}": "too few",
    MISSION.format("A.#.>", "{get_out: 1}"): "no marine can walk to an exit",
    MISSION.format("A..x", "{burn: x}"): "`area: flame`",
    MISSION.format("A...", "{kill: 3}"): "no blips come",
    MISSION.format("A..>", "{bring_out: flight_log}"): "no 'flight_log' lies",
}
USEFUL = [
    "encounters: {ambush: {count: 14}}",
    "units: {stalker: {name: Ghoul, text: Boo, figure: {scale: 1.2}}, trooper: {name: Guard, hits: 3}}",
    "units: {medic: {extends: medic, name: Medic, hits: 3, melee: 1}}",
    "weapons: {rifles: {dice: 3}}\nunits: {trooper: {arms: rifles}}",
    "weapons: {harpoon: {dice: 3}}",
    rule("do: [{count_up: n}, {add_threat: {counter: n}}]"),
    SCENARIO.format(
        "counters: {n: {}}, goal: {counter_reaches: {counter: n}}, patch: "
        "{encounters: {data: {rules: {r: {when: flipped, do: {count_up: {counter: n, of: the_game}}}}}}}"
    ),
    TOKEN.format("body: {defense: 1}, rules: {r: {when: is_hit, do: prevent_hits}}"),
    "statuses: {s: {name: S, rules: {r: {when: wears_off, do: hurt}}}}\n"
    + rule("do: {give_status: {status: s, rounds: 2}}"),
    rule("do: {each: {all: doors}, do: {each: {all: marines}, do: {heal: the_target}}}"),
    "gear: {g: {name: G, price: 1, rules: {r: {when: game_starts, do: {add_threat: 1}}}}}",
    SCENARIO.format("goal: get_out, setup: {items: {supplies: 1}, pieces: {p: {unit: stalker}}}")
    + "\nunits: {stalker: {rules: {r: &r {when: game_starts, do: {add_threat: 1}}}}}"
    + "\nencounters: {supplies: {item: {rules: {r: *r}}}}",
    SCENARIO.format("counters: {n: {}}, goal: {counter_reaches: {counter: n}}")
    + "\nrelics: {r: {name: R, rules: {r: {when: turn_ends, do: {count_up: {counter: n, of: the_game}}}}}}",
    MISSION.format("A.D.>", "{get_out: 1}"),
    TOKEN.format(
        "rules: {r: {when: token_used, do: {heal: the_target}}, "
        "s: {when: flipped, do: {each: {all: marines}, do: {run: r}}}}"
    ),
]


@pytest.mark.slow
@pytest.mark.parametrize("mod", IDLE)
def test_what_can_never_do_anything_gets_one_warning_in_its_file(warned, mod):
    [message] = warned(mod)
    assert IDLE[mod] in message


@pytest.mark.slow
@pytest.mark.parametrize("mod", USEFUL)
def test_what_does_something_gets_no_warning(warned, mod):
    assert warned(mod) == []


def test_our_own_content_draws_no_warning():
    assert idle_content(load_content().catalog) == []


@pytest.mark.slow
def test_only_a_marine_can_be_recruited(warned):
    with pytest.raises(ContentError, match="a recruit is a marine"):
        warned("events: {e: {name: E, choices: {a: {label: A, recruit: stalker}}}}")


def test_a_change_to_what_another_mod_removed_names_the_removal(warned):
    with pytest.raises(ContentError, match=r"'chapel' cannot be changed: it is removed at .*0\.yaml:1:14"):
        warned("encounters: {chapel: {remove: true}}", "encounters: {chapel: {count: 2}}")


@pytest.mark.slow
def test_a_mod_may_give_an_item_that_an_option_takes_away(warned, tmp_path):
    assert (
        warned("units: {trooper: {rules: {r: {when: turn_starts, do: {give: {item: supplies, to: this}}}}}}")
        == []
    )
    content = load_content(tmp_path)
    held = [
        sum(bool(token.holder) for token in Game.new(content, options=options, seed=1).view().tokens.values())
        for options in ([], ["jamming_signal"])
    ]
    assert held[0] > held[1] == 0


@pytest.mark.slow
def test_a_mod_that_only_spoils_a_patch_of_ours_loads_and_only_those_games_are_refused(tmp_path):
    (tmp_path / "mod.yaml").write_text("encounters: {supplies: {actions: {remove: true}}}")
    content = load_content(tmp_path)
    assert any(
        "jamming_signal.yaml" in one.message and "will not start" in one.message for one in content.warnings
    )
    assert not Game.new(content).over
    with pytest.raises(ContentError, match="there is no 'take' to remove"):
        Game.new(content, options="jamming_signal")


@pytest.mark.slow
def test_links_that_are_skipped_are_named(tmp_path):
    mod, elsewhere = tmp_path / "mod", tmp_path / "elsewhere"
    mod.mkdir(), elsewhere.mkdir()
    (mod / "mod.yaml").write_text("encounters: {ambush: {count: 2}}")
    (mod / "linked").symlink_to(elsewhere)
    (mod / "gone.yaml").symlink_to(tmp_path / "nothing.yaml")
    assert [warning.place.path.name for warning in load_content(mod).warnings] == ["gone.yaml", "linked"]


@pytest.mark.slow
def test_a_long_chain_of_rules_is_checked_to_its_end(warned):
    rules = {f"r{number}": {"when": "flipped", "do": {"run": f"r{number + 1}"}} for number in range(1500)}
    mod = {"encounters": {"t": {"name": "T", "rules": rules | {"r1500": {"do": {"kill": "the_target"}}}}}}
    with pytest.raises(ContentError, match="`the_target` has no value here"):
        warned(yaml.safe_dump(mod))


@pytest.mark.slow
@pytest.mark.parametrize(("start", "honor"), [("{}", 0), ("{turn: command}", 1)])
def test_a_situation_can_open_its_turn_as_a_game_does(tmp_path, start, honor):
    (tmp_path / "mod.yaml").write_text(
        "units: {trooper: {rules: {r: {when: turn_starts, do: {gain: {honor: 1}}}}}}\n"
        "situations:\n  s:\n    map: A.\n    pieces: {A: {unit: trooper}}\n"
        f"    start: {start}\n    expect: {{honor: {honor}}}"
    )
    assert run_situation(load_content(tmp_path), "s") is None
