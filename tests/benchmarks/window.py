"""The window's speed and memory, beside bare Arcade's. From the root, on Linux:

python -m tests.benchmarks.window [frames] [views] [launch] [memory]

Each part runs in a process of its own, with no display.
"""

import gc
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from statistics import mean, median, quantiles
from unittest import mock

FRAME = 1 / 60
LATE = 0.7
"""The share of its orders after which a game is late."""
LATE_FRAMES = 3600
DRAWN_FRAMES = 60
VIEWS_SEED, VIEWS_ROUND, VIEWS_FRAMES = 1, 4, 300
LAUNCHES = 5
MINUTES = 60
BARE_WINDOW = """
import arcade, os
window = arcade.Window(1280, 720, antialiasing=False)
window.clear()
window.ctx.finish()
os._exit(0)
"""
TITLE_SCREEN = """
import os
from derelict.cli.main import main
from derelict.ui import launch

def until_it_is_whole(app):
    app.settle()
    app.ctx.finish()
    os._exit(0)

launch._on_display, launch._run = launch.new_app, until_it_is_whole
main()
"""
A_SAVE = """
from derelict import Game
from derelict.session.save_list import save_as
save_as(Game.new(seed=1), "To continue")
"""


def open_app():
    from derelict import load_content
    from derelict.ui.launch import new_app

    app = new_app(load_content())
    app.settings.mute = True
    gc.freeze()  # As the window does before it runs.
    return app


def watch_bots(app, seed, players, scenario="recon"):
    from derelict import Game
    from derelict.ui.input.seats import BOT

    for seat in range(players):
        app.seats.give(seat, BOT, seed=seed)
    return app.play(Game.new(app.content, players=players, scenario=scenario, seed=seed))


def frame(app, seconds=FRAME):
    app.on_update(seconds)
    app.on_draw()
    app.ctx.gc()


@contextmanager
def without_renderer():
    """All of Python's work is done, and every upload, but OpenGL's calls that draw do nothing."""
    import pyglet

    with mock.patch.multiple(pyglet.gl, glClear=_nothing, glDrawArraysInstanced=_nothing):
        yield


def _nothing(*_):
    pass


def timed(work, clock=time.thread_time):
    began = clock()
    work()
    return (clock() - began) * 1000


def longest_game(content):
    """The seed, of a few, whose four-player game has the most orders, and how many those are."""
    from derelict import Game
    from derelict.bots.simulator import bot_orders

    def length(seed):
        return sum(1 for _ in bot_orders(Game.new(content, players=4, seed=seed), "tactician"))

    orders, seed = max((length(seed), seed) for seed in range(3))
    return seed, orders


def spread(times):
    return (
        f"{median(times):.2f} ms at the median, {quantiles(times, n=100)[-1]:.2f} ms at the 99th percentile,"
        f" {max(times):.1f} ms at worst, over {len(times):,} frames"
    )


def frames():
    app = open_app()
    seed, orders = longest_game(app.content)
    screen = watch_bots(app, seed, 4)
    game, laying, animating, deciding = screen.game, [], [], []

    def play(seconds):
        before, ship = game.question, screen.board.ship
        sections = len(ship.sections), ship.version
        taken = timed(lambda: frame(app, seconds))
        if sections != (len(ship.sections), ship.version):
            laying.append(taken)
        app.textures.finish()
        return taken, game.question is not before

    with without_renderer():
        app.settle()
        while len(game.history()) < orders * LATE and not game.over:
            for _ in range(10):
                play(0.2)
    whole_frames(app, screen)
    with without_renderer():
        while len(animating) + len(deciding) < LATE_FRAMES and not screen.runner.is_over:
            taken, has_decided = play(FRAME)
            (deciding if has_decided else animating).append(taken)
    print(f"Python time, animating: {spread(animating)}")
    print(f"With the frames in which a bot decides and the rules run: {spread(animating + deciding)}")
    print(f"Longest frame in which a tile is laid or appears: {max(laying):.1f} ms, of {len(laying)}")


def sprites_drawn(app):
    """One of Arcade's sprites for each picture of a frame, as it lies in the window. Text is left out."""
    import arcade
    from PIL import Image

    from derelict.ui.kit.quads import QUAD, Quads

    sprites, draw = arcade.SpriteList(atlas=arcade.DefaultTextureAtlas((4096, 4096))), Quads.draw

    @cache
    def image_of(page):
        return Image.frombytes("RGBA", page.size, page.read())

    @cache
    def texture_of(page, left, bottom, right, top):
        area = left * page.width, top * page.height, right * page.width, bottom * page.height
        return arcade.Texture(image_of(page).crop(area), hit_box_algorithm=arcade.hitbox.algo_bounding_box)

    def note(quads):
        matrix, (width, height) = app.projection, app.pixels
        across, up = matrix[0] * width / 2, matrix[5] * height / 2
        left, bottom = (matrix[12] + 1) * width / 2, (matrix[13] + 1) * height / 2
        starts, page = {first: page for page, first in quads.runs}, None
        for number, (x, y, wide, high, angle, *rest) in enumerate(QUAD.iter_unpack(quads.packed)):
            page = starts.get(number, page)
            if isinstance(page, arcade.gl.Texture2D):
                sprite = arcade.Sprite(texture_of(page, *rest[:4]), angle=angle)
                sprite.position, sprite.size = (
                    (left + x * across, bottom + y * up),
                    (wide * across, high * up),
                )
                sprite.color = rest[4:]
                sprites.append(sprite)
        draw(quads)

    with mock.patch.object(Quads, "draw", note):
        app.on_draw()
    return sprites


def whole_frames(app, screen):
    """The game plays on, and bare Arcade draws its first frame over and over from one list."""
    still = sprites_drawn(app)

    def ours():
        frame(app)
        app.ctx.finish()

    def bare():
        app.clear()
        still.draw()
        app.ctx.finish()

    pairs = []
    for _ in range(DRAWN_FRAMES):
        pairs.append([timed(work, time.process_time) for work in (ours, bare)])
        app.textures.finish()
    game, plain = map(median, zip(*pairs, strict=True))
    view = screen.view
    print(f"Round {view.round}: {len(view.hulk.sections)} sections, {len(view.models)} models")
    print(f"Whole frame: {game:.1f} ms, bare {plain:.1f} ms for {len(still)} sprites: {game / plain:.2f} ×")


def views():
    """The same shared turns of four people, played by the tactician, with the screen split and whole."""
    from derelict import Game
    from derelict.bots import BOTS

    app, costs = open_app(), {}
    for is_split in (True, False) * 2:
        app.settings.split_screen = is_split
        game = Game.new(app.content, players=4, seed=VIEWS_SEED, options=["shared_turn"])
        bot = BOTS["tactician"](0)
        while game.round < VIEWS_ROUND or not game.question.parts:
            game.apply(bot.choose(game.question, game.view()))
        screen = app.play(game)
        screen.skip()
        app.settle()
        assert len(screen.board.views.shown) == (4 if is_split else 1)
        whole, python = costs.setdefault(is_split, ([], []))
        for number in range(VIEWS_FRAMES):
            if screen.runner.question and not screen.runner.is_busy:
                screen.runner.run([bot.choose(game.question, game.view())])
            if number % 3:
                with without_renderer():
                    python.append(timed(lambda: frame(app)))
            else:
                whole.append(timed(lambda: (frame(app), app.ctx.finish()), time.process_time))
            app.textures.finish()
        assert len(screen.board.views.shown) == (4 if is_split else 1)
    print(f"Round {game.round}: {len(screen.view.hulk.sections)} sections, {len(screen.view.models)} models")
    for what, four, one in zip(("Whole frame", "Python time"), costs[True], costs[False], strict=True):
        for of in (median, mean):
            times = f"{of(four):.2f} ms with four views, {of(one):.2f} with one"
            print(f"{what}, {of.__name__}: {times}: {of(four) / of(one):.2f} ×")


def launch():
    def cost(program):
        before = os.times()
        subprocess.run([sys.executable, "-c", program], check=True)
        after = os.times()
        return after.children_user + after.children_system - before.children_user - before.children_system

    def compare(what):
        pairs = [(cost(TITLE_SCREEN), cost(BARE_WINDOW)) for _ in range(LAUNCHES)]
        title, bare = map(min, zip(*pairs, strict=True))
        print(f"{what}: {title:.2f} s, a bare window {bare:.2f} s: {title / bare:.2f} ×", flush=True)

    # As after an install, the code is compiled already.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = os.environ["DERELICT_HOME"] + "/compiled"
    cost("import derelict.cli.commands, derelict.ui.app" + BARE_WINDOW)
    first = cost(TITLE_SCREEN)
    print(f"The first launch, which paints the title's picture: {first:.2f} s")
    compare("Launch to the title screen")
    cost(A_SAVE)
    compare("The same, with a game to continue")


def megabytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def memory():
    """An hour by the game's clock, at normal speed: four frames to its second, and one a minute rendered."""
    app, games, readings = open_app(), 0, []
    scenarios = [key for key, one in app.content.definitions.scenarios.items() if not one.tutorial]
    for minute in range(1, MINUTES + 1):
        with without_renderer():
            for _ in range(240):
                if app.game is None:
                    watch_bots(app, games, games % 4 + 1, scenarios[games % len(scenarios)])
                    games += 1
                frame(app, 0.25)
                app.textures.finish()
        frame(app)
        app.ctx.finish()
        readings.append(megabytes())
        if minute % 10 == 0:
            print(f"Minute {minute}, game {games}: at most {max(readings[-10:]):.0f} MB", flush=True)
    print(f"Memory after the hour: {readings[-1]:.0f} MB, with {len(gc.get_objects()):,} objects")


PARTS = {"frames": frames, "views": views, "launch": launch, "memory": memory}

if __name__ == "__main__":
    names = sys.argv[1:] or list(PARTS)
    if len(names) > 1:
        for name in names:
            subprocess.run([sys.executable, "-m", __spec__.name, name], check=True)
    else:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            os.environ |= {"DERELICT_HOME": home, "ARCADE_HEADLESS": "True"}
            PARTS[names[0]]()
