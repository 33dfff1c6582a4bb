from collections import Counter
from itertools import cycle
from random import Random

from tests.ui.expedition.voyages import play_until, started
from tests.ui.pads import SimulatedPad
from tests.ui.test_random_input import INPUTS, one_input

SCREENS = {"StartScreen", "ChartScreen", "DebriefScreen", "ShipScreen", "EventScreen", "EndScreen"}


def test_random_input_between_boardings_raises_nothing(app, user, content):
    luck, pads, seen = Random(1), [SimulatedPad(app), SimulatedPad(app)], Counter()
    app.quit, app.set_fullscreen = lambda: None, lambda on: None
    expedition = started(content, players=2)
    states = [play_until(expedition, phase).state for phase in ("debrief", "ship", "event", "chart")]
    expedition.abandon()
    uncovered_chart = states[-1].model_copy(update={"news": []}, deep=True)
    starts = cycle([None, *states, uncovered_chart, states[1], expedition.state])
    for number in range(INPUTS // 4):
        if number % 60 == 0 or type(app.layers[0]).__name__ not in SCREENS:
            app.offer_expedition()
            if state := next(starts):
                expedition.state, expedition.game = state, None
                app.play_expedition(expedition)
        seen[type(app.top).__name__] += 1
        one_input(luck, user, pads)
        user.tick(0.2)
        app.top.prepare()
    assert set(seen) >= SCREENS
