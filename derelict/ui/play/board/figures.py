"""Draws flames, blips and models."""

from collections import Counter
from collections.abc import Iterable

from derelict.core.pieces import ENEMIES, AnyModel
from derelict.core.view import AnyView
from derelict.ui import art
from derelict.ui.art import own, palette
from derelict.ui.play.looks import Mark, figure_of, side_colour

from .actors import Actor, Cast
from .sheet import Sheet, middle

FIGURE = 0.9
"""Figures are drawn a little small, so that a file of marines does not run together."""
BLIPS_SHOWN = 3
"""Of those that wait at one point."""


def draw_floor(sheet: Sheet, view: AnyView, cast: Cast, selected: str | None, frame: int) -> None:
    """All that lies under the figures: flames, blips and bases."""
    size = sheet.size
    for square in view.burning():
        sheet.put(art.flames, size, (frame + square) % art.FLAME_FRAMES, at=middle(square), opacity=0.9)
    sharing: Counter[int] = Counter()
    for blip in view.blips.values():
        actor, square = cast.actors[blip.id], blip.square
        rank = 0 if actor.path else sharing[square]
        sharing[square] += not actor.path
        if rank < BLIPS_SHOWN:
            at = actor.drawn_at[0] + rank * 0.16, actor.drawn_at[1] - rank * 0.16
            scale = 1 + actor.entering + 0.05 * abs(frame % 8 - 4) / 4
            sheet.put(art.blip, size, frame % art.BLIP_FRAMES, at=at, scale=scale, opacity=1 - actor.entering)
    for model in view.models.values():
        if model.side != ENEMIES:
            sheet.put(art.base, side_colour(model.side), size, at=cast.actors[model.id].at, scale=0.84)
    if selected and selected in view.models:
        sheet.put(art.selection_ring, size, at=cast.actors[selected].at, scale=0.84)


def draw_figure(
    sheet: Sheet, view: AnyView, model: AnyModel, actor: Actor, tint: palette.Colour = palette.WHITE
) -> None:
    scale = view.rulebook.content.units[model.unit].figure.scale * FIGURE * (1 - 0.6 * actor.entering)
    sheet.put(
        own.figure,
        *figure_of(view, model),
        sheet.size,
        at=actor.drawn_at,
        angle=actor.angle,
        scale=scale,
        tint=palette.mix(tint, palette.WARNING, actor.flinching) if actor.flinching else tint,
        opacity=1 - actor.entering,
    )


def draw_marks(sheet: Sheet, marks: Iterable[Mark], actor: Actor) -> None:
    badges = [mark for mark in marks for _ in range(min(mark.number, 2))]
    for number, mark in enumerate(badges[:5]):
        at = actor.at[0] - 0.38 + number * 0.22, actor.at[1] - 0.38
        sheet.put(art.status_badge, mark.icon, mark.colour, round(sheet.size * 0.4), at=at)
