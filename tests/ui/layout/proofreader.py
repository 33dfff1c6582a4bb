"""Lays out what a window shows, without painting it, and finds text that cannot be read."""

from itertools import combinations
from typing import NamedTuple

from derelict.ui import art
from derelict.ui.art.palette import PANEL, TEXT, VOID, mix
from derelict.ui.kit import Box, Canvas, Textures
from derelict.ui.kit.lettering import ELLIPSIS
from derelict.ui.play.board import Board
from derelict.ui.play.hud.loading import LoadingCover
from tests.ui.layout.colours import contrast

LEAST_CONTRAST = 4.5
TOO_LONG = "Wи"
"""The tours' overlong names begin with this. Only they may be shortened."""
SLACK = 1


class Line(NamedTuple):
    text: str
    box: Box
    layer: int
    contrast: float
    panel: Box | None


class Proofreader:
    def __init__(self, monkeypatch, *, paints):
        self.drawn = []
        begin, text, fill, panel, image, draw = (
            Canvas.begin,
            Canvas.text,
            Canvas.fill,
            Canvas.panel,
            Canvas.image,
            Canvas.draw,
        )

        def note_begin(ui):
            ui.grounds, ui.lines = [], []
            begin(ui)

        def note_fill(ui, box, colour, opacity=1):
            ui.grounds.append((box, colour, opacity, False))
            fill(ui, box, colour, opacity)

        def note_panel(ui, box, fill=PANEL, *args, **more):
            panel(ui, box, fill, *args, **more)
            # A panel is lightest at its top.
            ui.grounds.append((box, mix(fill, "#7FA0D0", 0.08), 1, True))

        def note_image(ui, painter, *args, at, **more):
            if painter is art.action_pip and args[0]:
                ui.grounds.append((Box(*at, 0, 0).centred(*[args[2] / ui.scale] * 2), args[1], 1, False))
            if painter is art.banner:
                box = Box(*at, 0, 0).centred(args[0] / ui.scale, args[1] / ui.scale)
                ui.grounds.append((box, mix(PANEL, args[2], 0.36), 1, True))
            return image(ui, painter, *args, at=at, **more)

        def note_text(ui, words, x, y, size=16, colour=TEXT, **more):
            if width := text(ui, words, x, y, size, colour, **more):
                written, ground, under = ui.written[-1], VOID, None
                for box, ink, opacity, is_panel in ui.grounds:
                    if box.holds(written.box.cx, written.box.cy) and box.h >= size:
                        ground, under = mix(ground, ink, opacity), box if is_panel else under
                ui.lines.append(Line(*written, contrast(colour, ground), under))
            return width

        def note_draw(ui):
            self.drawn.append(ui)
            if paints:
                draw(ui)

        for name, spy in {
            "begin": note_begin,
            "fill": note_fill,
            "panel": note_panel,
            "image": note_image,
            "text": note_text,
            "draw": note_draw,
        }.items():
            monkeypatch.setattr(Canvas, name, spy)
        monkeypatch.setattr(Canvas, "part", lambda ui, draw, *args: draw(ui, *args))
        if not paints:
            _paint_only_keys(monkeypatch)

    def faults(self, app, least_pixels):
        """Give what is wrong with the screen on top, its panes and the notice."""
        self.drawn = []
        app.top.refresh()
        for screen in (app.top, app.notice, app.modding.problem_panel):
            screen.draw()
        found = [fault for ui in self.drawn for fault in _faults(ui, least_pixels)]
        ui = app.top.ui
        found += [
            f"off screen: control {key}" for key, one in ui.controls.items() if not _within(one.box, ui.box)
        ]
        return found + ["nothing is written"] * (not ui.lines)


def _paint_only_keys(monkeypatch):
    """A key's width is known only from its picture."""
    find = Textures.find

    def find_key(textures, painter, args, small, key=None):
        if painter is not art.key_cap:
            return None
        if not find(textures, painter, args, small):
            textures.wait()
        return find(textures, painter, args, small)

    monkeypatch.setattr(Textures, "find", find_key)
    monkeypatch.setattr(Textures, "paint_aside", lambda *args: None)
    monkeypatch.setattr(Board, "draw", lambda *args: None)
    monkeypatch.setattr(LoadingCover, "progress", lambda cover: None)


def _within(inner, outer):
    room = outer.inset(-SLACK)
    return room.holds(inner.x, inner.y) and room.holds(inner.right, inner.bottom)


def _faults(ui, least_pixels):
    lines = getattr(ui, "lines", ())
    for line in lines:
        if round(line.box.h * ui.scale) < least_pixels:
            yield f"too small: {line.text}"
        if line.text.endswith(ELLIPSIS) and TOO_LONG not in line.text.title():
            yield f"cut off: {line.text}"
        if not _within(line.box, ui.box):
            yield f"off screen: {line.text}"
        if line.panel and not _within(line.box, line.panel):
            yield f"out of its panel: {line.text}"
        if line.contrast < LEAST_CONTRAST:
            yield f"contrast of {line.contrast:.1f}: {line.text}"
    for one, other in combinations(lines, 2):
        if one.layer == other.layer and one.box.inset(0.1).overlaps(other.box):
            yield f"overlap: {one.text} | {other.text}"
