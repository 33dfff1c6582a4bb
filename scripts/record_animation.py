"""Record the README's animation and its still of a mission: python -m scripts.record_animation"""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, NamedTuple

from PIL.Image import Image

from derelict import Game, load_content
from derelict.bots import BOTS
from derelict.bots.advice import Advice
from derelict.core.events import Fired
from derelict.core.orders import Shoot
from derelict.core.questions import Event, Order
from derelict.crawl.table.events import SectionLaid, TokenFlipped
from derelict.crawl.table.orders import Burst, Move, Place
from derelict.session.content import Content
from derelict.ui.launch import go_headless, new_app

if TYPE_CHECKING:
    from derelict.ui.app import App
    from derelict.ui.play.screen import PlayScreen

DOCS = Path(__file__).parent.parent / "docs"
FIRST_SEED = 132
"""The search starts here, and moves on if the rules or the bot have changed that game."""
PLAYERS, HULK, OPTIONS = 2, "freighter", ["together"]
WANTED = {"tile", "ambush", "overwatch", "flame"}
MOST_ORDERS, LEAST_SECTIONS, LAST_ROUND = 9, 8, 5
FRAMES_A_SECOND, ZOOM, QUALITY = 12, 52, 70
THINKING: dict[type[Order], float] = {Place: 0.75, Move: 0.25, Shoot: 0.75, Burst: 0.75}
"""The seconds for which an order's preview is on show."""
ENDING = 0.6
MISSION, MISSION_SEED, MISSION_ROUND = "in_the_walls", 2, 4


class BotMove(NamedTuple):
    """An order that the bot gave, how many it could have given, and which wanted sights it brought."""

    order: Order
    choices: int
    sights: set[str]


def new_game(content: Content, seed: int) -> Game:
    return Game.new(content, players=PLAYERS, hulk=HULK, options=OPTIONS, seed=seed)


def bot_plays(game: Game, seed: int) -> Iterator[BotMove]:
    bot = BOTS["tactician"](seed)
    while question := game.question:
        order = bot.choose(question, game.view())
        sights = {sight for event in game.apply(order) if (sight := sight_of(event))}
        yield BotMove(order, len(question.orders), sights)


def sight_of(event: Event) -> str | None:
    match event:
        case SectionLaid():
            return "tile"
        case TokenFlipped() if event.token.encounter == "ambush":
            return "ambush"
        case Fired() if "burn" in event.traits:
            return "flame"
        case Fired(overwatch=True):
            return "overwatch"
    return None


def find_stretch(content: Content) -> tuple[int, list[Order], int]:
    """Find a seed, its orders, and how many of the last of them lay a tile and show all that is wanted."""
    for seed in count(FIRST_SEED):
        game, played = new_game(content, seed), list[BotMove]()
        for one in bot_plays(game, seed):
            played.append(one)
            if game.round > LAST_ROUND:
                break
            if len(game.view().hulk.sections) >= LEAST_SECTIONS and (length := _stretch_ending(played)):
                return seed, [one.order for one in played], length
    raise AssertionError("the seeds never run out")


def _stretch_ending(played: list[BotMove]) -> int | None:
    seen: set[str] = set()
    for length, one in enumerate(reversed(played[-MOST_ORDERS:]), 1):
        seen |= one.sights
        if seen == WANTED and isinstance(one.order, Place) and one.choices > 1:
            return length
    return None


def preview(screen: PlayScreen, order: Order) -> None:
    """Point as a player would who is about to give this order."""
    picker = screen.picker
    picker.suggest(Advice(order, reason=""))
    screen.board.camera.show(*picker.framed_squares, *filter(None, [picker.cursor]))
    picker.drop_hint()
    screen.controls.lead.clicks.hover(picker.cursor)
    screen.refresh()


def still_to_give(game: Game, orders: list[Order]) -> Iterator[Order]:
    """Yield each order that is due. The screen answers some questions itself, so the game says which."""
    while (given := len(game.history())) < len(orders):
        yield orders[given]


def play_unseen(app: App, game: Game, orders: list[Order]) -> PlayScreen:
    """Give the orders through the screen, so that its log and stains are those of a game under way."""
    screen = app.play(game)
    for order in still_to_give(game, orders):
        screen.runner.run([order])
    screen.board.camera.zoom = ZOOM
    screen.skip()
    screen.feed.found.cards.clear()
    return screen


def film(app: App) -> Iterator[Image]:
    def frames(seconds: float) -> Iterator[Image]:
        for _ in range(round(seconds * FRAMES_A_SECOND)):
            yield app.picture()
            app.on_update(1 / FRAMES_A_SECOND)

    seed, orders, length = find_stretch(app.content)
    print(f"Recording seed {seed}")
    game = new_game(app.content, seed)
    screen = play_unseen(app, game, orders[:-length])
    # A camera that seldom has to move keeps the file small.
    preview(screen, orders[-length])
    screen.board.camera.show(screen.picker.framed_squares[0], margin=math.inf)
    screen.board.camera.arrive()
    for order in still_to_give(game, orders):
        if seconds := THINKING.get(type(order)):
            preview(screen, order)
            yield from frames(seconds)
        screen.controls.lead.clicks.hover(None)
        screen.runner.run([order])
        while screen.runner.is_busy:
            yield from frames(1 / FRAMES_A_SECOND)
        screen.presenter.sync()
    yield from frames(ENDING)


def mission_still(app: App) -> Image:
    """Picture the bot aiming its first shot at an enemy in its own turn, from `MISSION_ROUND` on."""
    game = Game.new(app.content, scenario=MISSION, seed=MISSION_SEED)
    start, view, orders = game.copy(), game.view(), list[Order]()
    for order, *_ in bot_plays(game, MISSION_SEED):
        is_due = view.round >= MISSION_ROUND and not view.enemy_turn
        if is_due and isinstance(order, Shoot) and order.target in view.models:
            break
        view, orders = game.view(), [*orders, order]
    screen = play_unseen(app, start, orders)
    screen.board.camera.zoom = screen.front_end.pieces.ZOOM
    preview(screen, order)
    assert isinstance(order, Shoot)
    duel = [view.models[name].at for name in (order.model, str(order.target))]
    screen.board.camera.show(*duel, also=[marine.at for marine in view.marines()])
    screen.board.camera.arrive()
    return app.picture()


def main() -> None:
    go_headless()
    with TemporaryDirectory() as home:
        # Your own settings would change the pictures, and these games do not belong among your saves.
        os.environ["DERELICT_HOME"] = home
        app = new_app(load_content())
        app.settings.mute, app.settings.ask = True, "sighted"
        app.settings.speed = "slow"
        first, *rest = film(app)
        first.save(
            DOCS / "play.webp",
            save_all=True,
            append_images=rest,
            duration=round(1000 / FRAMES_A_SECOND),
            quality=QUALITY,
            kmin=len(rest),
            kmax=len(rest) + 1,
        )
        mission_still(app).save(DOCS / "tactical.png", optimize=True)
        app.saves.stop_autosaving()
        app.close()


if __name__ == "__main__":
    main()
