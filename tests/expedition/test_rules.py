"""The chart, the alarm, votes, the ship and the debrief. Each boarding's result is set by hand."""

import pytest

from derelict import load_content
from derelict.core import IllegalOrder, Seat
from derelict.core.events import GameEnded
from derelict.crawl import models, tokens, triggers, using
from derelict.crawl.combat import wounds
from derelict.crawl.table import LEADER
from derelict.expedition import boarding, chart, phases, roster
from derelict.expedition.definitions.events import Reward
from derelict.expedition.state import MOST_GOING
from derelict.session.expedition import Expedition

CONTENT = load_content()
DEFINITIONS = CONTENT.definitions
PLAN = DEFINITIONS.expeditions["full"]


def start(players=1, seed=1, depth=0):
    return Expedition.start(CONTENT, "full", [Seat()] * players, seed, depth)


def run(play):
    assert list(play) == []


class Boarding:
    """The next boarding of an expedition, in which things happen because the test says so."""

    def __init__(self, expedition, wreck=None):
        self.state = expedition.state
        wreck = wreck or self.state.next_wrecks[0]
        self.state.route.append(wreck.id)
        self.game = boarding.set_up(expedition.content.of_wreck(wreck), self.state)

    def kill(self, *names):
        for name in names:
            run(wounds.kill(self.game, name, -1))
        return self

    def withdraw(self, *names):
        for name in names or [one.id for one in self.game.marines()]:
            run(models.depart(self.game, name, "withdrawal"))
        return self

    def end(self, outcome):
        self.game.emit(GameEnded(outcome))
        phases.come_back(DEFINITIONS, self.state, self.game)
        return self.state.debriefs[-1]


def on_the_ship(players=1, honor=20):
    expedition = start(players)
    Boarding(expedition).end("victory")
    expedition.apply("ready 1")
    for player in expedition.state.players:
        player.honor, player.stash = honor, []
        del player.marines[MOST_GOING:]
    return expedition


def routes(state, wrecks):
    for wreck in wrecks:
        onward = list(routes(state, map(state.wreck, wreck.leads_to)))
        yield from ([wreck, *rest] for rest in onward or [[]])


@pytest.mark.parametrize("seed", range(20))
def test_every_route_ends_at_the_source_and_repeats_no_scenario(seed):
    state = start(seed=seed).state
    found = list(routes(state, state.next_wrecks))
    assert {wreck.id for route in found for wreck in route} == {wreck.id for wreck in state.chart}
    for route in found:
        assert route[-1].danger == "the_source"
        assert len({wreck.scenario for wreck in route}) == len(route) == 5
    assert all(2 <= sum(wreck.leg == leg for wreck in state.chart) <= 3 for leg in range(4))


def test_one_seed_gives_one_expedition():
    assert start(seed=5).state == start(seed=5).state != start(seed=6).state


def test_withdrawing_is_offered_just_where_the_chart_shows_a_way_back():
    offered = set()
    for place in range(len(start(4).state.chart)):
        expedition = start(4)
        wreck = expedition.state.chart[place]
        game = Boarding(expedition, wreck).game
        can = any(use.action == "withdraw" for one in game.marines() for use in using.uses(game, one))
        assert can == chart.has_way_back(DEFINITIONS, wreck)
        offered.add(can)
    assert offered == {True, False}


def test_a_setback_raises_the_alarm_more_and_the_third_fills_it():
    expedition = start()
    levels = []
    for _ in range(3):
        assert expedition.state.ending is None
        Boarding(expedition).withdraw().end("withdrawal")
        levels.append(expedition.state.alarm)
    assert levels == [7, 14, 21]
    assert expedition.state.ending == "alarm"


def test_the_enemy_gains_the_adaptations_that_the_chart_showed():
    expedition = start()
    shown = list(expedition.state.coming_adaptations)
    Boarding(expedition).withdraw().end("withdrawal")
    assert expedition.state.adaptations == [key for mark, key in shown if mark <= 7] != []
    variants = Boarding(expedition).game.rulebook.variants
    assert all(f"options.adaptations:{key}" in variants for key in expedition.state.adaptations)


def test_a_depth_has_the_hardships_of_those_before_it():
    expedition = start(depth=2)
    assert expedition.state.alarm == DEFINITIONS.depths["expected"].alarm
    Boarding(expedition).end("victory")
    expedition.apply("ready")
    recruit = expedition.state.players[0].store[0]
    assert recruit.price == PLAN.store.recruits["trooper"] + DEFINITIONS.depths["lean_stores"].prices


@pytest.mark.parametrize(
    ("votes", "lead", "chosen"), [("abb", 0, "1b"), ("ab", 0, "1a"), ("ab", 1, "1b"), ("aabb", 3, "1b")]
)
def test_most_votes_win_and_the_lead_breaks_a_tie_and_passes_on(votes, lead, chosen):
    expedition = start(len(votes))
    expedition.state.lead = lead
    for seat, vote in enumerate(votes, 1):
        assert not expedition.state.route
        expedition.apply(f"vote {seat} 1{vote}")
    assert (expedition.state.route, expedition.state.lead) == ([chosen], (lead + 1) % len(votes))


def test_the_dead_stay_dead_and_a_victory_picks_up_the_rest():
    expedition = start()
    first = expedition.state.players[0].marines[0]
    report = Boarding(expedition).kill("A1").end("victory")
    assert [line.fate for line in report.marines] == ["dead", *["picked_up"] * 4]
    assert [fallen.marine.id for fallen in expedition.state.memorial] == [first.id]
    assert first not in expedition.state.players[0].marines


def test_whoever_is_aboard_when_a_boarding_fails_is_lost():
    expedition = start()
    report = Boarding(expedition).withdraw("A2").end("withdrawal")
    assert [line.fate for line in report.marines] == ["dead", "withdrew", "dead", "dead", "dead"]


def test_a_boarding_that_met_no_part_of_its_goal_earns_nothing():
    expedition = start()
    Boarding(expedition).withdraw().end("withdrawal")
    player = expedition.state.players[0]
    assert (player.honor, player.stash, expedition.state.relics) == (PLAN.honor, [], [])
    assert {(one.experience, one.boardings) for one in player.marines} == {(0, 0)}


def test_kills_earn_a_rank_and_its_perk_goes_aboard():
    expedition = start()
    first = Boarding(expedition)
    first.game.put_model(first.game.models["A1"]._replace(kills=PLAN.ranks[0].experience))
    assert [line.is_promoted for line in first.end("victory").marines] == [True, *[False] * 4]
    expedition.apply("ready")
    perk, _ = expedition.state.players[0].marines[0].perk_offer
    expedition.apply(f"perk m1 {perk}")
    assert Boarding(expedition).game.status("A1", f"perks:{perk}")


def test_a_survivor_who_gets_out_joins_with_his_name_and_his_wounds():
    expedition = start()
    first = Boarding(expedition)
    survivor = models.new_model(DEFINITIONS, "m99", "trooper", 0, first.game.models["A1"].at)
    first.withdraw("A1").game.put_model(survivor._replace(hits=1, name="Welder Juno"))
    line = first.withdraw().end("withdrawal").marines[-1]
    assert (line.fate, line.marine.wounds, len(expedition.state.players[0].marines)) == ("joined", 2, 6)
    assert line.marine.name == "Juno"


@pytest.mark.parametrize("is_fetched", [True, False])
def test_a_dead_marines_gear_is_kept_only_if_it_is_fetched(is_fetched):
    expedition = start()
    expedition.state.players[0].marines[0].gear = ["flak_vest"]
    first = Boarding(expedition)
    (vest,) = tokens.held_by(first.game, "A1")
    first.kill("A1")
    if is_fetched:
        tokens.hold(first.game, vest.id, "A2")
    first.withdraw().end("withdrawal")
    player = expedition.state.players[0]
    assert [*player.stash, *(key for one in player.marines for key in one.gear)] == ["flak_vest"] * is_fetched


def test_a_wiped_out_squad_gets_raw_recruits_while_another_stands():
    expedition = start(2)
    expedition.state.next_wrecks[0].prize = Reward()
    Boarding(expedition).kill("A1", "A2", "A3", "A4", "A5").end("victory")
    assert [one.unit for one in expedition.state.players[0].marines] == ["trooper"] * 3
    assert expedition.state.ending is None


@pytest.mark.parametrize(
    ("outcome", "sent"),
    [("victory", ["trooper"] * 2), ("withdrawal", ["sergeant", "trooper", "flamer", "technician"])],
)
def test_raw_recruits_fill_a_squad_that_withdrew_and_make_any_other_up_to_three(outcome, sent):
    expedition = start()
    expedition.state.next_wrecks[0].prize = Reward()
    player = expedition.state.players[0]
    saved = player.marines[0].id
    report = Boarding(expedition).kill("A2", "A3", "A4", "A5").withdraw().end(outcome)
    first, *others = player.going
    assert (first.id, [one.unit for one in others]) == (saved, sent)
    assert not any(one.experience or one.gear for one in others)
    assert f"Player 1 is sent {len(sent)} raw recruits" in report.news


def test_a_marine_who_sat_the_leg_out_takes_a_place_but_not_the_sergeants():
    expedition = start()
    player = expedition.state.players[0]
    roster.enlist(DEFINITIONS, expedition.state, player, "medic")
    Boarding(expedition).kill("A1", "A2").withdraw().end("withdrawal")
    assert [one.unit for one in player.marines] == ["flamer", "technician", "trooper", "medic", "sergeant"]


def test_a_squad_that_was_killed_is_not_filled_up():
    expedition = start()
    player = expedition.state.players[0]
    roster.enlist(DEFINITIONS, expedition.state, player, "medic")
    Boarding(expedition).kill("A1", "A2", "A3", "A4", "A5").end("defeat")
    assert [one.unit for one in player.marines] == ["medic", "trooper", "trooper"]


def test_it_is_lost_when_no_marine_is_left():
    expedition = start()
    Boarding(expedition).kill("A1", "A2", "A3", "A4", "A5").end("defeat")
    expedition.apply("ready")
    assert (expedition.over, expedition.state.ending) == (True, "no_marines")


@pytest.mark.parametrize(("outcome", "ending"), [("victory", "won"), ("defeat", "last_boarding_failed")])
def test_the_last_boarding_decides(outcome, ending):
    expedition = start()
    Boarding(expedition, expedition.state.chart[-1]).end(outcome)
    assert expedition.state.ending == ending


def test_wounds_go_aboard_until_they_are_treated_or_rested_off():
    expedition = on_the_ship()
    for marine in expedition.state.players[0].marines[:2]:
        marine.wounds = 2
    expedition.apply("treat m1")
    expedition.apply("rest m2")
    assert expedition.state.players[0].honor == 20 - PLAN.store.treatment
    second = Boarding(expedition)
    assert [one.hits for one in second.game.marines()] == [2, 3, 3, 3]
    second.withdraw().end("withdrawal")
    assert [one.wounds for one in expedition.state.players[0].marines[:2]] == [1, 0]


def test_spending_costs_no_score_and_gear_is_sold_once():
    expedition = on_the_ship()
    score, offer = expedition.state.score, expedition.state.players[0].store[-1]
    expedition.apply(f"buy {offer.id}")
    player = expedition.state.players[0]
    assert (player.honor, player.stash, expedition.state.score) == (20 - offer.price, [offer.id], score)
    with pytest.raises(IllegalOrder):
        expedition.apply(f"buy {offer.id}")


def test_nothing_is_sold_on_credit():
    assert not [one for one in on_the_ship(honor=0).question.orders if one.verb in ("buy", "treat")]


def test_honor_can_be_given_and_the_ship_waits_for_everyone():
    expedition = on_the_ship(2)
    for order in ("ready 1", "give 1 2", "ready 2"):
        expedition.apply(order)
    assert ([one.honor for one in expedition.state.players], expedition.state.phase) == ([19, 21], "ship")
    expedition.apply("ready 1")
    assert expedition.state.phase == "event"


def test_an_events_price_must_be_within_every_players_reach():
    expedition = on_the_ship(2)
    state = expedition.state
    state.phase, state.event, state.players[1].honor = "event", "the_deserter", 0
    assert [str(one) for one in expedition.question.orders] == ["vote 1 arrest", "vote 2 arrest"]
    expedition.apply("vote 1 arrest")
    expedition.apply("vote 2 arrest")
    assert ([one.honor for one in expedition.state.players], expedition.state.phase) == ([23, 3], "chart")


def test_a_player_who_leaves_comes_back_to_his_own_marines():
    expedition = on_the_ship(2)
    marines = expedition.state.players[1].marines
    expedition.apply("leave 2")
    assert len(expedition.state.players) == 1
    expedition.apply("join 2 line")
    expedition.apply("join 3 scout")
    assert expedition.state.players[1].marines == marines
    assert len(Boarding(expedition).game.marines()) == 15


def test_the_sources_leader_rises_in_its_chamber_with_its_extra_hits():
    expedition = start()
    table = Boarding(expedition, expedition.state.chart[-1]).game
    table.supply, table.pool = (LEADER,), ()
    table.round = 3
    run(triggers.trigger(table, "enemy_turn_ends"))
    unit = table.rulebook.enemies.leader
    (leader,) = [one for one in table.models.values() if one.unit == unit]
    assert table.hulk.section_at(leader.at).tile == "great_chamber"
    assert (leader.hits, table.pool) == (DEFINITIONS.units[unit].hits + 7 + 8, ())
