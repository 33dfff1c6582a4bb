"""The bots between boardings, and what the tactician does aboard that it does in no single game."""

from collections import Counter

import pytest

from derelict.bots.crawl import CrawlBot
from derelict.bots.crawl.distance_maps import DistanceMaps
from derelict.bots.crawl.reading import Reading
from derelict.bots.crawl.tasks import MissionTasks
from derelict.bots.expedition import Quartermaster, RandomExpeditionBot
from derelict.expedition.state import Offer
from derelict.session.expedition import Expedition
from derelict.session.expedition_content import LoadedContent
from derelict.session.game import Game
from tests.benchmarks import expeditions
from tests.expedition.test_rules import CONTENT, Boarding, on_the_ship, start


def shop(expedition, bot):
    given = []
    while expedition.state.phase == "ship":
        given.append(bot.choose(expedition, expedition.question.player))
        expedition.apply(given[-1])
        assert len(given) < 200
    return [str(one) for one in given]


def view_after(boarding, bot, orders):
    boarding.game.come_to_rest()
    game, given = Game(boarding.game), []
    while game.question and len(given) < orders:
        given.append(bot.choose(game.question, game.view()))
        game.apply(given[-1])
    return game.view()


def boarding_of(expedition, scenario):
    state = expedition.state
    state.next_wrecks[0].scenario = scenario
    return Boarding(Expedition(LoadedContent(CONTENT, state), state))


def test_the_quartermaster_fills_the_squad_and_then_treats_it():
    expedition = on_the_ship(honor=5)
    marines = expedition.state.players[0].marines
    del marines[-1]
    marines[0].wounds, marines[1].wounds = 2, 1
    assert shop(expedition, Quartermaster()) == ["buy 1 trooper", "treat 1 m1", "ready 1"]


def test_the_quartermaster_hires_a_sergeant_for_a_full_squad_that_has_none():
    expedition = on_the_ship(honor=7)
    player = expedition.state.players[0]
    player.marines[1].unit = "trooper"
    player.store = [Offer(kind="recruit", id="sergeant", price=7)]
    shop(expedition, Quartermaster())
    assert "sergeant" in [one.unit for one in expedition.state.players[0].going]


def test_the_quartermaster_hands_out_what_it_buys():
    expedition = on_the_ship()
    shop(expedition, Quartermaster())
    player = expedition.state.players[0]
    assert any(one.gear for one in player.marines)
    assert not player.stash


def test_a_quartermaster_that_never_spends_keeps_its_honor():
    expedition = on_the_ship()
    shop(expedition, Quartermaster(spends=False))
    assert expedition.state.players[0].honor == 20


def test_the_quartermaster_takes_no_prize_that_would_fill_the_alarm():
    expedition = on_the_ship()
    state = expedition.state
    state.phase, state.event = "event", "the_armoury"
    assert str(Quartermaster().choose(expedition, 0)) == "vote 1 blast"
    state.alarm = 16
    assert str(Quartermaster().choose(expedition, 0)) == "vote 1 guess"


@pytest.mark.parametrize("seed", range(3))
def test_the_random_bot_gets_through_the_ship_with_the_same_players(seed):
    expedition = on_the_ship(4)
    shop(expedition, RandomExpeditionBot(seed))
    assert (expedition.state.phase, len(expedition.state.players)) == ("event", 4)


@pytest.mark.parametrize(
    ("bot", "dead", "withdraws"),
    [(CrawlBot, 3, True), (CrawlBot, 0, False), (expeditions.Stubborn, 3, False)],
)
def test_the_tactician_withdraws_a_squad_that_is_too_weak_for_the_goal(bot, dead, withdraws):
    boarding = boarding_of(start(), "recon").kill(*["A1", "A2", "A3"][:dead])
    view = view_after(boarding, bot(0), orders=10)
    assert [one.left_by for one in view.departed] == ["withdrawal"] * 2 * withdraws


def test_a_squad_that_withdraws_runs_for_it():
    boarding = boarding_of(start(), "recon").kill("A1", "A2", "A3")
    view = view_after(boarding, CrawlBot(0), orders=0)
    mission = MissionTasks(view, DistanceMaps(view), Reading(view).way_back)
    assert mission.is_race and not mission.work


def test_a_hint_to_withdraw_says_that_the_squad_is_too_weak():
    boarding = boarding_of(start(), "recon")
    boarding.game.come_to_rest()
    game, bot = Game(boarding.game), CrawlBot(0)
    while game.round < 2:
        game.apply(bot.choose(game.question, game.view()))
    boarding.game = game._run.state.copy()
    boarding.kill("A1", "A2", "A3").game.come_to_rest()
    game, reasons = Game(boarding.game), set()
    while not game.view().departed:
        advice = bot.advise(game.question, game.view())
        reasons.add((advice.order.verb, advice.reason))
        game.apply(advice.order)
    assert ("move", "the squad is too weak to win, so he falls back") in reasons
    assert ("use", "the squad is too weak to win") in reasons


def test_the_tactician_picks_up_dropped_gear():
    expedition = start()
    expedition.state.players[0].marines[0].gear = ["hunting_rifle"]
    view = view_after(boarding_of(expedition, "recon").kill("A1"), CrawlBot(0), orders=15)
    assert any(arm.weapon == "long_rifle" for one in view.marines() for arm in one.arms)


@pytest.mark.slow
def test_a_slice_of_the_benchmark_plays_to_its_end(capsys):
    cell, seen = expeditions.CELLS["short"], Counter()
    state = expeditions.play(CONTENT, cell, 0, seen)
    expeditions.report("short", cell, [state], 3)
    assert "leg 3" in capsys.readouterr().out
    assert any(kind == "perks" and times for (kind, _), times in seen.items())
