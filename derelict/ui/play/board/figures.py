"""Draws flames, blips and models."""

from collections import Counter
from collections.abc import Iterable

from derelict.core import ENEMIES, AnyModel, BaseView
from derelict.ui import art
from derelict.ui.art import mod_art, palette
from derelict.ui.play.looks import StatusBadge, figure_of, side_colour

from .layer import BoardLayer, middle
from .sprites import PieceSprite, PieceSprites

FIGURE = 0.9
"""Figures are drawn a little small, so that a file of marines does not run together."""
BLIPS_SHOWN = 3
"""At most this many blips are drawn on one square."""


def draw_floor(
    layer: BoardLayer, view: BaseView, sprites: PieceSprites, selected: str | None, frame: int
) -> None:
    """Draw what lies under the figures: flames, blips and bases."""
    size = layer.size
    for square in view.burning():
        layer.put(art.flames, size, (frame + square) % art.FLAME_FRAMES, at=middle(square), opacity=0.9)
    sharing: Counter[int] = Counter()
    for blip in view.blips.values():
        sprite, square = sprites.by_id[blip.id], blip.square
        rank = 0 if sprite.path else sharing[square]
        sharing[square] += not sprite.path
        if rank < BLIPS_SHOWN:
            at = sprite.drawn_at[0] + rank * 0.16, sprite.drawn_at[1] - rank * 0.16
            scale = 1 + sprite.entering + 0.05 * abs(frame % 8 - 4) / 4
            layer.put(
                art.blip, size, frame % art.BLIP_FRAMES, at=at, scale=scale, opacity=1 - sprite.entering
            )
    for model in view.models.values():
        if model.side != ENEMIES:
            layer.put(art.base, side_colour(model.side), size, at=sprites.by_id[model.id].at, scale=0.84)
    if selected and selected in view.models:
        layer.put(art.selection_ring, size, at=sprites.by_id[selected].at, scale=0.84)


def draw_figure(
    layer: BoardLayer,
    view: BaseView,
    model: AnyModel,
    sprite: PieceSprite,
    tint: palette.Colour = palette.WHITE,
) -> None:
    scale = view.rulebook.content.units[model.unit].figure.scale * FIGURE * (1 - 0.6 * sprite.entering)
    tint = palette.mix(tint, palette.WARNING, sprite.flinching) if sprite.flinching else tint
    look, at, opacity = figure_of(view, model), sprite.drawn_at, 1 - sprite.entering
    layer.put(
        mod_art.figure, *look, layer.size, at=at, angle=sprite.angle, scale=scale, tint=tint, opacity=opacity
    )


def draw_badges(layer: BoardLayer, badges: Iterable[StatusBadge], sprite: PieceSprite) -> None:
    badges = [badge for badge in badges for _ in range(min(badge.number, 2))]
    x, y = sprite.at[0] - 0.38, sprite.at[1] - 0.38
    for number, badge in enumerate(badges[:5]):
        layer.put(art.status_badge, badge.icon, badge.colour, round(layer.size * 0.4), at=(x, y))
        # More than one numeral would hide the figure.
        if badge.numeral and not number:
            layer.put(
                art.count, badge.numeral, badge.colour, round(layer.size * 0.3), at=(x - 0.04, y + 0.28)
            )
        x += 0.28 if badge.numeral else 0.22
