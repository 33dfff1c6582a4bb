import pytest

from derelict import Game, load_content
from derelict.bots.simulator import bot_orders
from derelict.core.setup import Seat, Setup
from derelict.session import folders, records, save_list
from derelict.ui.front_ends import new_draft


def dealt(content, last=None):
    draft = new_draft(content, last)
    draft.deal()
    return draft.setup()


def test_the_screen_starts_on_standard_and_names_what_the_choices_amount_to(app, user):
    app.show_title()
    user.click_on("New game")
    assert "Standard" in user.read()
    user.click_on(("option", "together"))
    assert "Custom" in user.read()
    for control in ("preset", ("entry", 1), "start"):
        user.click_on(control)
    setup = app.game.setup
    assert (setup.options, setup.enemies, setup.hulk) == ((), "brood", "classic")


def test_a_preset_keeps_the_options_of_the_scenario(content):
    draft = new_draft(content)
    draft.choose_scenario("breakthrough")
    draft.choose_preset("tabletop")
    assert (draft.preset, draft.options) == ("tabletop", {"wall_breach"})
    draft.choose_scenario("recon")
    assert (draft.preset, draft.options) == ("tabletop", set())


def test_the_first_quick_game_is_a_standard_recon(content):
    setup = dealt(content)
    assert (setup.scenario, setup.enemies, setup.options) == ("recon", "hive", ("last_push", "together"))


@pytest.mark.slow
def test_a_dealt_game_repeats_nothing_of_a_finished_game_or_an_unfinished_one(content):
    finished = Game.new(scenario="escape", hulk="warship", enemies="cult", seed=1)
    for _ in bot_orders(finished, "random"):
        pass
    save_list.save_as(Game.new(scenario="toxin", hulk="freighter", enemies="bloom"), "unfinished")
    records.add(records.record_of(finished))
    (folders.named_saves() / "damaged.json").write_text("{", encoding="utf-8")
    last = Setup((Seat("scout"), Seat()), "break_out", difficulty="hard")
    setups = [dealt(content, last) for _ in range(25)]
    for setup in setups:
        assert {setup.scenario, setup.hulk, setup.enemies}.isdisjoint(
            ["escape", "warship", "cult", "toxin", "freighter", "bloom", "tutorial"]
        )
        assert setup.scenario in content.definitions.scenarios and "last_push" in setup.options
        assert (setup.seats[0].squad, len(setup.seats), setup.difficulty) == ("scout", 2, "hard")
    assert len({setup.scenario for setup in setups}) > 1


@pytest.mark.slow
def test_a_mod_adds_a_preset_and_may_recommend_it(tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text(
        "presets:\n  night: {name: Night, options: darkness, difficulty: hard, recommended: true}\n"
    )
    setup = dealt(load_content(mod))
    assert (setup.options, setup.difficulty) == (("darkness",), "hard")
