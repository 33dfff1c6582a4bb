"""Draws the hulk's fittings, and what stands among them."""

from derelict.core.grid import NORTH, SOUTH
from derelict.core.pieces import ENEMIES
from derelict.tactical.previews import status
from derelict.tactical.table.pieces import Model, Object
from derelict.tactical.table.view import View
from derelict.ui import art
from derelict.ui.art import palette
from derelict.ui.play.board import figures
from derelict.ui.play.board.actors import Actor, Cast
from derelict.ui.play.board.sheet import Sheet, bearing_of, middle
from derelict.ui.play.board.ship import Survey
from derelict.ui.play.looks import Mark, side_colour, stance_marks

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


def survey(view: View) -> Survey:
    return Survey((*view.terrain.entries, *view.terrain.exits), view.rulebook.tiles)


def tokens(view: View) -> dict[str, Object]:
    return view.objects


def facing_of(view: View, model: Model) -> float:
    return bearing_of(model.facing)


def place_icon(place: status.Place) -> str:
    return "fire" if place.must_burn else "flag"


def marks_of(view: View, model: Model) -> list[Mark]:
    kinds = [view.rulebook.content.objects[thing.kind] for thing in view.carried_by(model.id)]
    colour = palette.EYES if model.side == ENEMIES else palette.OBJECTIVE
    changes = dict.fromkeys(CHANGES.get(change.value, "dna") for change in status.changes_to(view, model))
    return [
        *stance_marks(model),
        *(Mark(kind.icon, kind.colour) for kind in kinds),
        *(Mark(icon, colour) for icon in changes),
    ]


def draw_fixtures(sheet: Sheet, view: View) -> None:
    size, terrain = sheet.size, view.terrain
    for square in terrain.ducts:
        is_upright = any(square + way in view.hulk.floor for way in (NORTH, SOUTH))
        sheet.put(art.duct, size, at=middle(square), angle=0 if is_upright else 90)
    for end in terrain.entries:
        sheet.put(art.entry, size, at=middle(end.outside), angle=bearing_of(-end.direction))
    for end in terrain.exits:
        sheet.put(art.exit_marker, size, at=middle(end.outside))
    for upper, lower in terrain.ladders:
        sheet.put(art.ladder, True, size, at=middle(upper))
        sheet.put(art.ladder, False, size, at=middle(lower))
    for square in view.holes:
        sheet.put(art.hole, size, square % 3, at=middle(square))
    for place in status.places(view):
        for square in place.squares:
            sheet.put(art.objective_marker, place_icon(place), size, at=middle(square), scale=0.6)
    for door in view.barriers.values():
        look = (art.bulkhead,) if door.kind == "bulkhead" else (art.door, "open" if door.open else "closed")
        sheet.put(*look, size, at=middle(door.at), angle=bearing_of(door.direction))


def draw_tokens(sheet: Sheet, view: View, cast: Cast) -> None:
    for thing in view.objects.values():
        if thing.at is not None:
            kind, at = view.rulebook.content.objects[thing.kind], middle(thing.at)
            sheet.put(art.glow, kind.colour, sheet.size * 2, at=at, opacity=0.5)
            sheet.put(art.token, kind.icon, kind.colour, sheet.size, at=at, scale=0.85)


def draw_pieces(sheet: Sheet, view: View, cast: Cast, selected: str | None, frame: int) -> None:
    size = sheet.size
    for cloud in view.clouds:
        sheet.put(art.plasma, size, at=middle(cloud.at))
    for square in view.wards:
        sheet.put(art.ward, size, at=middle(square))
    if selected and selected in view.models:
        sheet.put(art.glow, palette.WHITE, size * 2, at=cast.actors[selected].at, opacity=0.9)
        sheet.put(art.selection_ring, size, at=cast.actors[selected].at, scale=1.05)
    figures.draw_floor(sheet, view, cast, None, frame)
    for name, value in view.inspected.items():
        if name in view.blips:
            sheet.put(art.count, value, palette.THREAT, round(size * 0.55), at=cast.actors[name].at)
    for model in view.models.values():
        figures.draw_figure(sheet, view, model, cast.actors[model.id])
    for model in view.models.values():
        _signs(sheet, view, model, cast.actors[model.id])


def _signs(sheet: Sheet, view: View, model: Model, actor: Actor) -> None:
    size, (x, y), most = sheet.size, actor.at, model.full_hits
    colour = side_colour(model.side)
    beak = palette.EYES if model.side == ENEMIES else palette.WHITE
    sheet.put(art.facing, beak, size, at=actor.drawn_at, angle=actor.angle, opacity=1 - actor.entering)
    if most > 1:
        sheet.put(art.plate, None, model.hits, max(most, model.hits), 0, size, at=(x, y + 0.3), scale=0.5)
    if model.is_marine and model.actions:
        sheet.put(art.count, model.actions, colour, round(size * 0.44), at=(x - 0.3, y + 0.36))
    figures.draw_marks(sheet, marks_of(view, model), actor)
