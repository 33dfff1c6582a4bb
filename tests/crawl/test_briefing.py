import pytest

from derelict import ContentError, Game, load_content
from derelict.core import ENEMIES, Blip
from derelict.core.setup import Seat, Setup
from derelict.crawl.briefing import what_to_expect
from derelict.crawl.enemy import blips, threat
from derelict.crawl.starting import set_up
from derelict.crawl.table import LEADER

MOD = """
scenarios:
  siege:
    name: Siege
    goal: [kill_leader]
    setup:
      threat: {at_start: 2, each_round: {per_extra_player: 2}}
      items: {supplies: 3}
      supply: {leader_among_first: 5, reshuffled: false, extra_decks: {per_extra_player: 1}}
      leader: {hits: {per_player: 2}, escort: {base: 1, per_player: 1}}
"""


@pytest.fixture(scope="module")
def siege(tmp_path_factory):
    mod = tmp_path_factory.mktemp("siege") / "mod.yaml"
    mod.write_text(MOD)
    return load_content(mod)


@pytest.mark.slow
def test_the_briefing_gives_the_numbers_that_the_game_then_has(siege):
    setup = Setup((Seat(),) * 3, "siege")
    view = Game.start(siege, setup).view()
    assert what_to_expect(view.rulebook) == [
        "Threat starts at 5, and rises by 7 each round.",
        "The supply holds 89 blips.",
        "The tyrant has 9 hits, and an escort worth 4 points.",
        "Each squad starts with supplies (3).",
    ]
    assert (view.stock.pool, threat.coming_pool(view), view.stock.pool + view.stock.supply) == (5, 12, 89)


def test_the_leader_has_its_extra_hits_and_its_escort_has_none(siege):
    state = set_up(siege.rulebook(Setup((Seat(),), "siege")), 1)
    for marine in state.marines()[:3]:
        state.take_model(marine)
    state.blips["b"], state.values["b"] = Blip("b", marine.at), LEADER
    blips.flip(state, "b")
    enemies = [(one.unit, one.hits, one.profile.hits) for one in state.models.values() if one.side == ENEMIES]
    assert enemies == [("tyrant", 5, 5), ("stalker", 1, 1), ("stalker", 1, 1)]


def test_the_briefing_tells_of_a_difficultys_rules():
    lines = what_to_expect(Game.new(difficulty="hard").view().rulebook)
    assert "Hard. The pool starts with 1 more threat, and another for each player." in lines


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ("leader: {hits: 1}", "needs `supply.leader_among_first`"),
        ("items: {canister: 1}", "held by one model"),
        ("items: {suplies: 1}", "supplies"),
        ("supply: {extra_decks: {per_player: 3}}", "at most 10"),
    ],
)
def test_a_set_up_that_cannot_work_is_refused(tmp_path, setup, message):
    mod = tmp_path / "mod.yaml"
    mod.write_text(f"scenarios: {{recon: {{setup: {{{setup}}}}}}}")
    with pytest.raises(ContentError, match=message):
        load_content(mod)


@pytest.mark.slow
def test_a_starting_item_counts_as_given_and_needs_an_item(tmp_path):
    mod = tmp_path / "mod.yaml"
    mod.write_text(
        "encounters: {charm: {name: Charm, count: 0, item: {modifiers: {luck: {value: defense, add: 1}}}}}\n"
        "scenarios: {recon: {setup: {items: {charm: 1, bogus: 1}}}}"
    )
    warnings = [one.message for one in load_content(mod).warnings]
    assert warnings == ["no squad starts with this: 'bogus' has no `item`."]
