from contextlib import closing
from threading import Event

import pytest

from derelict import Game, load_content
from derelict.bots import BOTS
from derelict.core.events import RuleFired
from derelict.core.setup import Setup
from derelict.session.live_reload import LiveReload
from derelict.session.reloading import carried_on
from derelict.session.tracing import trace
from derelict.session.try_encounter import try_encounter
from tests.session.test_try_encounter import step_in

SHRINE = """\
encounters:
  shrine:
    name: Shrine
    actions:
      pray:
        do:
          - gain: {honor: 1}
"""
CROSSROADS = """\
encounters:
  shrine:
    name: Shrine
    rules:
      found:
        when: flipped
        do:
          - modify: {target: {chosen: marines}, value: melee, add: 1}
          - gain: {honor: 1}
"""


@pytest.fixture
def mod(tmp_path):
    (tmp_path / "mod.yaml").write_text(SHRINE)
    return tmp_path / "mod.yaml"


def bench_of(*mods, encounter="shrine", **setup):
    return LiveReload(
        load_content(*mods), lambda content: try_encounter(content, encounter, Setup(**setup)), watched=True
    )


def pray(game):
    if game.question.kind == "move_on":
        game.apply(game.question.default)
    return game.apply(next(order for order in game.legal() if order.verb == "use"))


@pytest.mark.slow
def test_the_game_goes_on_from_where_it_stood_with_the_new_rule(mod):
    live_reload = bench_of(mod)
    step_in(live_reload.game)
    before = live_reload.game.digest()
    mod.write_text(SHRINE.replace("honor: 1", "honor: 7"))
    assert live_reload.reload()
    assert live_reload.game.digest() == before
    pray(live_reload.game)
    assert live_reload.game.view().squads[0].total == 7


def test_saving_unchanged_files_changes_nothing_at_any_question():
    content = load_content()
    game, bot = try_encounter(content, "ambush", Setup(seed=3)), BOTS["random"](3)
    while not game.over and game.round < 4:
        game.apply(bot.choose(game.question, game.view()))
        assert carried_on(game, content, content).digest() == game.digest()


@pytest.mark.slow
def test_an_order_under_way_goes_on_or_else_is_taken_back(mod):
    mod.write_text(CROSSROADS)
    live_reload = bench_of(mod)
    at_first = live_reload.game.digest()
    step_in(live_reload.game)
    mod.write_text(CROSSROADS.replace("honor: 1", "honor: 7"))
    assert live_reload.reload()
    assert live_reload.game.question.kind == "choose"
    live_reload.game.apply(live_reload.game.legal()[0])
    assert (live_reload.game.view().squads[0].total, live_reload.game.question.kind) == (7, "move_on")
    mod.write_text(SHRINE)
    assert live_reload.reload()
    assert live_reload.game.digest() == at_first


@pytest.mark.slow
def test_a_mistake_keeps_the_game_and_the_last_good_content_until_it_is_mended(mod):
    live_reload = bench_of(mod)
    game, content = live_reload.game, live_reload.content
    mod.write_text(SHRINE.replace("gain", "gian"))
    assert not live_reload.reload()
    assert (live_reload.game, live_reload.content) == (game, content)
    assert [problem.place[:2] for problem in live_reload.problems] == [(mod, 7)]
    live_reload.again()
    assert live_reload.game is not game and live_reload.content is content and live_reload.problems
    mod.write_text(SHRINE)
    assert live_reload.reload() and not live_reload.problems


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "named"),
    [
        (SHRINE.replace("shrine", "altar"), "shrine"),
        (SHRINE + "tiles: {room_corner: {remove: true}}", "room_corner"),
        (SHRINE + "difficulties: {hard: {remove: true}}", "hard"),
    ],
)
def test_content_that_no_longer_defines_something_in_play_is_a_mistake(mod, text, named):
    live_reload = bench_of(mod, difficulty="hard")
    mod.write_text(text)
    assert not live_reload.reload()
    assert f"'{named}' is in this game" in live_reload.problems[0].message


@pytest.mark.slow
def test_pieces_in_play_take_their_new_numbers_and_keep_their_wounds(mod):
    live_reload = bench_of(mod)
    step_in(live_reload.game)
    hurt = live_reload.game.view().marines()[1]
    mod.write_text(f"{SHRINE}    body: {{defense: 1, hits: 3}}\nunits: {{{hurt.unit}: {{hits: 9}}}}")
    assert live_reload.reload()
    view = live_reload.game.view()
    laid = [token.hits for token in view.tokens.values() if token.at is not None]
    assert (view.models[hurt.id].hits, laid) == (8, [3])


@pytest.mark.slow
@pytest.mark.parametrize("is_folder", [False, True])
def test_saves_are_noticed_even_when_an_editor_replaces_the_file(mod, is_folder):
    saved = Event()
    with closing(bench_of(mod.parent if is_folder else mod).watch(saved.set)):
        for _ in range(2):
            saved.clear()
            mod.with_suffix(".tmp").write_text(SHRINE)
            mod.with_suffix(".tmp").replace(mod)
            assert saved.wait(20)


def traced(events, game, content):
    return [trace(event, game.view().rulebook, content) for event in events if isinstance(event, RuleFired)]


@pytest.mark.slow
def test_a_rule_is_traced_to_the_patch_that_wrote_it(mod, tmp_path):
    option = tmp_path / "option.yaml"
    option.write_text(
        "options:\n  holy:\n    name: Holy\n    patch:\n      encounters:\n        shrine:\n"
        "          rules:\n            v1.2: {when: flipped, do: [gain: {command: 1}]}\n"
    )
    live_reload = bench_of(mod, option, options=("holy",))
    found = traced(step_in(live_reload.game) + pray(live_reload.game), live_reload.game, live_reload.content)
    assert [(title, *place[:2]) for title, place in found] == [
        ("Rule 'v1.2' of Shrine", option, 8),
        ("Action 'pray' of Shrine", mod, 5),
    ]


@pytest.mark.slow
def test_a_saved_games_rule_that_no_loaded_file_holds_has_no_place(mod, tmp_path):
    live_reload = bench_of(mod)
    step_in(live_reload.game)
    live_reload.game.save(tmp_path / "game.json")
    game = Game.load(tmp_path / "game.json")
    events = pray(game)
    assert traced(events, game, load_content()) == [("Action 'pray' of Shrine", None)]
    assert traced(events, game, live_reload.content)[0].place.line == 5
