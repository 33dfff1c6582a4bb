"""Whatever is pressed, on whichever screen, nothing is raised."""

import os
from collections import Counter
from functools import partial
from itertools import cycle
from random import Random

from derelict import Game
from derelict.ui.input.bindings import INTENTS
from tests.ui.pads import SimulatedPad

INPUTS = int(os.environ.get("DERELICT_INPUTS", 2000))
KEYS = (
    *("UP", "DOWN", "LEFT", "RIGHT", "ENTER") * 3,
    *(
        "ESCAPE",
        "SPACE",
        "TAB",
        "BACKSPACE",
        "HOME",
        "PAGEUP",
        "PAGEDOWN",
        "EQUAL",
        "MINUS",
        "F1",
        "F2",
        "LSHIFT",
    ),
    *"BCEFGIPQRTWXZ1234567",
)
BUTTONS = (*(name for meaning in INTENTS.values() for name in meaning.buttons), *("A", "Down", "Right") * 4)
LETTERS = "a7é李\r\t {}<\u202e😀"


def one_input(luck, user, pads):
    ui, pad = user.app.top.ui, luck.choice(pads)
    x, y = luck.uniform(-5, ui.width + 5), luck.uniform(-5, ui.height + 5)
    if ui.controls and luck.random() < 0.5:
        box = luck.choice(list(ui.controls.values())).box
        x, y = box.cx, box.cy
    inputs = (
        (25, lambda: user.key(luck.choice(KEYS), shift=luck.random() < 0.1)),
        (25, lambda: pad.press(luck.choice(BUTTONS))),
        (15, lambda: user.click(x, y, luck.choice((1, 1, 1, 1, 2, 4)))),
        (12, lambda: user.move(x, y)),
        (4, lambda: user.scroll(x, y, luck.uniform(-3, 3))),
        (4, lambda: user.send("on_mouse_drag", *user.at(x, y), 9, -7, luck.choice((1, 2, 4)), 0)),
        (4, lambda: user.type(luck.choice(LETTERS))),
        (4, lambda: (pad.lean(luck.uniform(-1, 1), luck.uniform(-1, 1)), user.tick(0.2), pad.lean(0, 0))),
        (1, lambda: luck.choice((pad.pull, pad.plug, pad.plug))()),
    )
    luck.choices([send for _, send in inputs], [weight for weight, _ in inputs])[0]()


def test_random_input_from_every_device_on_every_screen_raises_nothing(app, user, content):
    luck, pads, seen = Random(4), [SimulatedPad(app), SimulatedPad(app)], Counter()
    finished = Game.new(content, players=2, seed=1)
    while not finished.over:
        finished.apply(luck.choice(finished.legal()))
    app.quit = lambda: None
    app.set_fullscreen = lambda on: None

    def play():
        app.seats.clear()
        app.play(Game.new(content, players=2, seed=luck.randrange(99)))

    def play_mission(brood="automatic"):
        app.seats.clear()
        mission = luck.choice(list(content.definitions.tactical.missions))
        modules = ("command_units", "mixed_brood", "action_cards")
        seed = luck.randrange(99)
        app.play(Game.new(content, players=2, scenario=mission, options=modules, seed=seed, brood=brood))

    title, result = app.show_title, partial(app.show_result, finished)
    # Chance alone may miss a screen, so each in turn is opened by its own buttons.
    starts = cycle(
        (
            (title,),
            (play,),
            (result,),
            (title, "New game"),
            (title, "New game", "scenario"),
            (title, "New game", "seed"),
            (title, "Quick game"),
            (title, "Load game"),
            (title, "Codex"),
            (title, "Mods"),
            (title, "Settings"),
            (lambda: (title(), user.key("F1")),),
            (result, "report"),
            (result, "watch"),
            (lambda: (play(), user.key("P")),),
            (play_mission,),
            (partial(play_mission, "person"),),
            (title, "New game", "difficulty"),
        )
    )
    for number in range(INPUTS):
        if number % 112 == 0:
            app.bindings.reset()
            app.expedition = None  # Chance may have begun one.
            show, *buttons = next(starts)
            show()
            for button in buttons:
                user.click_on(button)
        seen[type(app.top).__name__] += 1
        one_input(luck, user, pads)
        if number % 5 == 0:
            user.tick(0.1, draw=number % 200 == 0)
    assert set(seen) >= {
        *("TitleScreen", "NewGameScreen", "PlayScreen", "ResultScreen", "Briefing", "PauseMenu"),
        *(
            "SettingsScreen",
            "ControlsScreen",
            "Codex",
            "Picker",
            "SavesScreen",
            "TextEntry",
        ),
        *("FullReport", "ModsScreen", "ReplayScreen"),
    }
