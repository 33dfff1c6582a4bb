from itertools import takewhile

import pytest

from derelict import Game
from derelict.bots import hint
from derelict.core.events import Fired, Said
from derelict.crawl.table.events import PoolReleased, TokenFlipped
from derelict.session.rule_sets import rule_set_of


def said(events):
    return " ".join(event.text for event in events if isinstance(event, Said))


def take_hint(game):
    order = hint(game.setup.seed, game.question, game.view()).order
    return order, game.apply(order)


@pytest.mark.parametrize("seed", range(10))
def test_overwatch_is_taught_before_the_first_token_and_the_hints_agree(seed):
    game = Game.new(scenario="tutorial", seed=seed)
    _, events = take_hint(game)
    assert "Overwatch" in said(events)
    assert not any(isinstance(event, TokenFlipped) for event in game.opening[1] + events)
    order, events = take_hint(game)
    assert str(order) == "overwatch A1" and "Focus" in said(events)
    _, events = take_hint(game)
    assert any(isinstance(event, Fired) and event.overwatch for event in events)


@pytest.mark.parametrize("seed", range(3))
def test_follow_command_points_and_the_threat_are_taught_before_the_threat_breaks_loose(seed):
    game, events = Game.new(scenario="tutorial", seed=seed), []
    while game.round == 1:
        events += take_hint(game)[1]
    events = list(takewhile(lambda event: not isinstance(event, PoolReleased), events))
    assert "Follow" in said(events) and "threat" in said(events) and "command points" in said(events)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_the_tutorial_missions_hints_do_as_its_lessons_say_and_win(seed):
    game, answers = Game.new(scenario="first_contact", seed=seed), {}
    lesson = ""
    while not game.over:
        order, events = take_hint(game)
        answers.setdefault(lesson, order.verb)
        lesson = said(events) or lesson
    assert [verb for text, verb in answers.items() if "on Overwatch" in text] == ["overwatch"]
    assert [verb for text, verb in answers.items() if "Keep your command points" in text] == ["end"]
    assert game.outcome == "victory"


@pytest.mark.parametrize("scenario", ["tutorial", "first_contact"])
def test_lessons_stay_out_of_the_log(scenario):
    view, events = Game.new(scenario=scenario, seed=1).opening
    lessons = [event for event in events if isinstance(event, Said)]
    assert lessons and not any(rule_set_of(view.rulebook).narrate(event, view) for event in lessons)


@pytest.mark.parametrize("seed", range(3))
def test_no_hint_speaks_of_enemies_or_safety_as_if_some_were_aboard_when_none_are(seed):
    game, reasons = Game.new(scenario="tutorial", seed=seed), set()
    while not game.over:
        view = game.view()
        advice = hint(seed, game.question, view)
        if not view.blips and all(model.side >= 0 for model in view.models.values()):
            reasons.add(advice.reason)
        game.apply(advice.order)
    assert "it leads to the objective" in reasons
    assert reasons.isdisjoint({"enemies could reach him", "he is safer there"})
