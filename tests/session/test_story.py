import pytest

from derelict import Game
from derelict.bots.simulator import bot_orders
from derelict.crawl import reporting
from derelict.session.story import story_of
from derelict.session.story.parts import Story, TurningPoint
from tests.crawl.previews.staging import at, staged


def played(game, *orders):
    for order in orders:
        game.apply(order)
        while game.question and game.question.kind != "turn":
            game.apply(game.question.default or game.legal()[0])
    return story_of(game)


def test_a_death_has_its_square_its_round_and_its_cause():
    game = staged("B.A.s", {"A": {"hits": 1}}, dice=[6, 6, 6, 1, 1, 6, 6])
    story = played(game, "move A 3,0", "end")
    assert story.deaths == (("Trooper A", 0, at(3), 1, "a stalker"),)
    assert (0, (at(2), at(3))) in story.routes
    assert "Round 1: Trooper A fell to a stalker." in story.lines()


@pytest.mark.parametrize(("drawing", "saves"), [("A..sB", 1), ("A..s.B", 0)])
def test_a_kill_saves_the_friend_whom_the_enemy_was_beside(drawing, saves):
    game = staged(drawing, {"B": {"player": 2}}, players=2, dice=[6, 5, 1, 1])
    deed = "Trooper A killed a stalker that was about to strike Trooper B."
    assert (
        played(game, "shoot A s").who_saved_whom()
        == [f"Player 1 saved player 2 once. Round 1: {deed}"] * saves
    )


def test_a_kill_saves_the_marine_whom_the_enemy_had_seized():
    pieces = {"s": {"unit": "snatcher", "melee": 0, "move": 1}, "A": {"move": 9}}
    game = staged(".....\nB.s.A", pieces | {"B": {"hits": 3}}, dice=[6, 6, 5, 1, 1])
    played(game, "end")
    (seized,) = game.view().statuses
    free = "A" if seized == "B" else "B"
    (rescue,) = played(game, f"shoot {free} s").rescues
    assert rescue.text == f"Trooper {free} killed a snatcher that had seized Trooper {seized}."


def test_a_heal_of_a_friend_is_a_rescue():
    game = staged("AB", {"A": {"unit": "medic"}, "B": {"hits": 3, "hits_left": 1}}, dice=[4])
    (rescue,) = played(game, "use A A heal").rescues
    assert rescue.text == "Medic A patched Trooper B up."


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["recon", "burn_the_nest"])
def test_a_game_that_was_saved_and_continued_has_the_same_story(scenario, tmp_path):
    game = Game.new(scenario=scenario, seed=3)
    list(bot_orders(game, "random", 2))
    game.save(tmp_path / "game.json")
    continued = Game.load(tmp_path / "game.json")
    for order, _ in bot_orders(game, "random"):
        continued.apply(str(order))
    story, view = story_of(continued), game.view()
    assert story == story_of(game) and len(story.threat) == game.round
    fallen = [(model.name, model.at) for model in view.fallen if model.is_marine]
    assert fallen and [(death.name, death.at) for death in story.deaths] == fallen
    assert all(death.cause and death.name in " ".join(story.lines()) for death in story.deaths)


def test_a_lone_squad_keeps_the_honor_for_most_kills_without_the_words():
    game = staged("eA..s", {"e": {"end": "exit"}}, dice=[6, 5, 1, 1])
    played(game, "shoot A s", "leave A")
    assert reporting.scores(game.view()) == ["Player 1: 1 honor, 1 kill (Drew blood +1)"]


def test_a_status_is_no_killer_with_an_article():
    game = staged("A.B", {"A": {"hits": 1, "statuses": ["poisoned"]}}, dice=[6, 1, 1, 6])
    assert "Round 1: Trooper A fell while poisoned." in played(game, "end").lines()


def test_killing_the_leader_is_told_before_its_entrance_is():
    kinds = "leader", "rescue", "leader_killed"
    story = Story((), (), (), (), (), (), tuple(TurningPoint(1, kind, kind) for kind in kinds))
    assert [point.kind for point in story.turning_points(1)] == ["leader_killed"]
