"""Draws the hulk's fittings, and what stands among them."""

from derelict.core import ENEMIES, NORTH, SOUTH, AnyModel
from derelict.tactical import secrets
from derelict.tactical.previews import status
from derelict.tactical.table import Model, Object, View
from derelict.ui import art
from derelict.ui.art import mod_art, palette
from derelict.ui.play.board import figures
from derelict.ui.play.board.layer import BoardLayer, bearing_of, middle
from derelict.ui.play.board.ship import HullDetails
from derelict.ui.play.board.sprites import PieceSprite, PieceSprites
from derelict.ui.play.looks import StatusBadge, side_colour, stance_badges

ZOOM = 42
HAS_FACING = True
CHANGES = {
    "points": "run_fast",
    "leaps": "run_fast",
    "defense": "shield_half_full",
    "save": "shield_bug",
    "melee": "sword",
    "melee_bonus": "sword",
    "shot_dice": "crosshairs",
    "shot_bonus": "crosshairs",
}


def hull_details(view: View) -> HullDetails:
    return HullDetails((*view.terrain.entries, *view.terrain.exits), view.rulebook.tiles)


def tokens(view: View) -> dict[str, Object]:
    return view.objects


def facing_of(view: View, model: AnyModel) -> float:
    assert isinstance(model, Model)
    return bearing_of(model.facing)


def place_icon(place: status.MissionPlace) -> str:
    return "fire" if place.must_burn else "flag"


def badges_of(view: View, model: Model) -> list[StatusBadge]:
    kinds = [view.rulebook.content.objects[thing.kind] for thing in view.carried_by(model.id)]
    colour = palette.EYES if model.side == ENEMIES else palette.OBJECTIVE
    changes = dict.fromkeys(CHANGES.get(change.value, "dna") for change in status.changes_to(view, model))
    return [
        *stance_badges(model),
        *(StatusBadge(kind.icon, kind.colour) for kind in kinds),
        *(StatusBadge(icon, colour) for icon in changes),
    ]


def draw_fixtures(layer: BoardLayer, view: View) -> None:
    size, terrain = layer.size, view.terrain
    for square in terrain.ducts:
        is_upright = any(square + way in view.hulk.floor for way in (NORTH, SOUTH))
        layer.put(art.duct, size, at=middle(square), angle=0 if is_upright else 90)
    for end in terrain.entries:
        layer.put(art.entry, size, at=middle(end.outside), angle=bearing_of(-end.direction))
    for end in terrain.exits:
        layer.put(art.exit_marker, size, at=middle(end.outside))
    for upper, lower in terrain.ladders:
        layer.put(art.ladder, True, size, at=middle(upper))
        layer.put(art.ladder, False, size, at=middle(lower))
    for square in view.holes:
        layer.put(art.hole, size, square % 3, at=middle(square))
    for place in status.places(view):
        for square in place.squares:
            layer.put(art.objective_marker, place_icon(place), size, at=middle(square), scale=0.6)
    for door in view.barriers.values():
        look = (art.bulkhead,) if door.kind == "bulkhead" else (art.door, "open" if door.open else "closed")
        layer.put(*look, size, at=middle(door.at), angle=bearing_of(door.direction))


def draw_tokens(layer: BoardLayer, view: View, sprites: PieceSprites) -> None:
    for thing in view.objects.values():
        if thing.at is not None:
            kind, at = view.rulebook.content.objects[thing.kind], middle(thing.at)
            layer.put(art.glow, kind.colour, layer.size * 2, at=at, opacity=0.5)
            face = mod_art.subject(kind.image, kind.icon)
            layer.put(mod_art.token, face, kind.colour, layer.size, at=at, scale=0.85)


def draw_pieces(
    layer: BoardLayer, view: View, sprites: PieceSprites, selected: str | None, frame: int
) -> None:
    size = layer.size
    for cloud in view.clouds:
        layer.put(art.plasma, size, at=middle(cloud.at))
    for square in view.wards:
        layer.put(art.ward, size, at=middle(square))
    if selected and (selected in view.models or selected in view.blips):
        layer.put(art.glow, palette.WHITE, size * 2, at=sprites.by_id[selected].at, opacity=0.9)
        layer.put(art.selection_ring, size, at=sprites.by_id[selected].at, scale=1.05)
    figures.draw_floor(layer, view, sprites, None, frame)
    # Of several that wait outside one entry, the selected one shows.
    for name, value in sorted(secrets.values_shown(view).items(), key=lambda known: known[0] == selected):
        if name in view.blips:
            layer.put(art.count, value, palette.THREAT, round(size * 0.55), at=sprites.by_id[name].at)
    for model in view.models.values():
        figures.draw_figure(layer, view, model, sprites.by_id[model.id])
    for model in view.models.values():
        _draw_status(layer, view, model, sprites.by_id[model.id])


def _draw_status(layer: BoardLayer, view: View, model: Model, sprite: PieceSprite) -> None:
    size, (x, y), most = layer.size, sprite.at, model.full_hits
    colour = side_colour(model.side)
    arrow_colour = palette.EYES if model.side == ENEMIES else palette.WHITE
    layer.put(
        art.facing, arrow_colour, size, at=sprite.drawn_at, angle=sprite.angle, opacity=1 - sprite.entering
    )
    if most > 1:
        layer.put(art.plate, None, model.hits, max(most, model.hits), 0, size, at=(x, y + 0.3), scale=0.5)
    if model.actions and (model.is_marine or (model.side == ENEMIES and view.rulebook.keeps_secrets)):
        layer.put(art.count, model.actions, colour, round(size * 0.44), at=(x - 0.3, y + 0.36))
    figures.draw_badges(layer, badges_of(view, model), sprite)
