"""Paint the contact sheet of the hulks, each from a game of the bot's: python -m scripts.paint_hulks"""

from __future__ import annotations

import os
from itertools import count
from statistics import mean
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from PIL import Image, ImageDraw, ImageFont

from derelict import Game, load_content
from derelict.core import position
from derelict.session.content import Content
from derelict.ui import art
from derelict.ui.launch import go_headless, new_app

from .record_animation import DOCS, bot_plays

if TYPE_CHECKING:
    from derelict.ui.app import App

SECTIONS = 13
CELL, ZOOM, QUALITY = (400, 720), 27, 78


def explored(content: Content, hulk: str) -> Game:
    """Find a game in which the bot lays enough of a hulk, and stop it there."""
    for seed in count(1):
        game = Game.new(content, hulk=hulk, seed=seed)
        for _ in bot_plays(game, seed):
            if game.question and game.question.kind == "turn" and len(game.view().hulk.sections) >= SECTIONS:
                return game
    raise AssertionError("the seeds never run out")


def board_picture(app: App, game: Game) -> Image.Image:
    """Picture the middle of a game's board, with no HUD."""
    screen = app.play(game)
    screen.skip()
    app.picture()
    view, camera = game.view(), screen.board.camera
    camera.frame, camera.zoom = camera.window._replace(w=CELL[0]), ZOOM
    columns, rows = zip(*map(position, view.hulk.floor), strict=True)
    camera.centre = mean(columns) + 0.5, (min(rows) + max(rows)) / 2
    app.clear(color=art.palette.rgb(art.palette.VOID))
    app.projection = camera.projection()
    screen.board.draw()
    pixels = app.ctx.screen.read(components=3)
    picture = Image.frombytes("RGB", app.size, pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
    return picture.crop((0, 0, *CELL))


def main() -> None:
    go_headless()
    with TemporaryDirectory() as home:
        # Your own settings would change the pictures, and these games do not belong among your saves.
        os.environ["DERELICT_HOME"] = home
        app = new_app(load_content())
        app.settings.mute = True
        hulks = app.content.definitions.hulks
        sheet = Image.new("RGB", (CELL[0] * len(hulks), CELL[1]), art.palette.VOID)
        font = ImageFont.truetype(str(art.FONT_FILES[-1]), 24)
        for number, (key, hulk) in enumerate(hulks.items()):
            picture = board_picture(app, explored(app.content, key))
            draw = ImageDraw.Draw(picture)
            draw.rectangle((0, 0, CELL[0], 44), art.palette.PANEL)
            draw.rectangle((0, 0, *CELL), outline=art.palette.BORDER, width=2)
            draw.text((16, 9), hulk.name, art.palette.TEXT, font)
            sheet.paste(picture, (number * CELL[0], 0))
        sheet.save(DOCS / "hulks.webp", quality=QUALITY)
        app.saves.stop_autosaving()
        app.close()


if __name__ == "__main__":
    main()
