"""Draws what stands on the floor: doors, tokens, blips and models."""

import math
from collections import Counter

from derelict.core import AnyModel, Barrier, End
from derelict.crawl.combat.fighters import DEAD_END_HITS, DOOR_HITS
from derelict.crawl.previews.rules_in_play import statuses_of, warnings_on
from derelict.crawl.table import Model, Token, View
from derelict.crawl.table.space import is_lit
from derelict.crawl.table.values import sight_range
from derelict.ui import art
from derelict.ui.art import mod_art, palette
from derelict.ui.play.board import figures
from derelict.ui.play.board.layer import BoardLayer, bearing, bearing_of, middle
from derelict.ui.play.board.ship import HullDetails
from derelict.ui.play.board.sprites import PieceSprite, PieceSprites
from derelict.ui.play.looks import StatusBadge, stance_badges

ASLEEP = (130, 140, 165)
UNLIT = (120, 110, 135)
ZOOM = 46
HAS_FACING = False


def hull_details(view: View) -> HullDetails:
    walls = tuple(at for at, barrier in view.barriers.items() if barrier.kind == "dead_end")
    return HullDetails(
        (*view.openings, *view.exits),
        view.rulebook.content.tiles,
        walls,
        sight_range(view) > 0,
        view.rulebook.hulk_kind.look,
    )


def tokens(view: View) -> dict[str, Token]:
    return view.tokens


def facing_of(view: View, model: AnyModel) -> float:
    """Return the angle at which a model first stands: marines face a way on, and enemies a marine."""
    here = middle(model.at)
    if model.side >= 0:
        ends = sorted(view.connections, key=lambda end: math.dist(here, middle(end.square)))
        return bearing_of(ends[0].direction) if ends else 0
    marines = [middle(marine.at) for marine in view.marines()]
    return bearing(here, min(marines, key=lambda there: math.dist(here, there), default=here))


def badges_of(view: View, model: Model) -> list[StatusBadge]:
    items = [view.encounter(token) for token in view.tokens.values() if token.holder == model.id]
    is_warned = model.side >= 0 and bool(warnings_on(view, model.at))
    badges = [StatusBadge("alert", palette.HAZARD)] * is_warned + [
        StatusBadge(one.status.icon, one.status.colour, numeral=one.stacks if one.stacks > 1 else one.rounds)
        for one in statuses_of(view, model)
        if one.status.on_figure
    ]
    badges += [StatusBadge(item.icon, item.colour) for item in items]
    return badges + [StatusBadge("sleep", palette.SECONDARY)] * model.asleep + stance_badges(model)


def draw_fixtures(layer: BoardLayer, view: View) -> None:
    size = layer.size
    for end in view.connections:
        if end.square not in view.barriers or view.barriers[end.square].open:
            _chevrons(layer, end, palette.CONNECTION)
    for end in view.openings:
        if end.direction:
            _chevrons(layer, end, palette.THREAT)
        else:
            layer.put(art.breach, size, at=middle(end.square))
    for end in view.exits:
        layer.put(art.exit_marker, size, at=middle(end.outside))
    for marker in view.markers:
        if marker.kind == "exit":
            layer.put(art.exit_marker, size, at=middle(marker.at))
        else:
            layer.put(art.objective_marker, objective_icon_and_name(view)[0], size, at=middle(marker.at))
    for barrier in view.barriers.values():
        _barrier(layer, view, barrier)


def objective_icon_and_name(view: View) -> tuple[str, str]:
    key = view.rulebook.scenario.setup.objectives.encounter
    encounter = view.rulebook.content.encounters[key] if key else None
    return (encounter.icon, encounter.name) if encounter else ("flag", "Objective")


def _chevrons(layer: BoardLayer, end: End, colour: str) -> None:
    layer.put(art.chevrons, layer.size, colour, at=middle(end.square), angle=bearing_of(end.direction))


def _barrier(layer: BoardLayer, view: View, barrier: Barrier) -> None:
    angle, inside = bearing_of(barrier.direction), middle(barrier.at - barrier.direction)
    if barrier.kind == "door":
        state = "open" if barrier.open else "closed" if barrier.hits >= DOOR_HITS else "damaged"
        layer.put(art.door, state, layer.size, at=middle(barrier.at), angle=angle)
    elif barrier.kind == "weak_wall":
        layer.put(art.cracked_wall, layer.size, at=inside, angle=angle)
        layer.put(art.reach, palette.CONNECTION, layer.size, "hammer", at=middle(barrier.at))
    elif barrier.kind == "wall":
        is_whole = barrier.hits >= view.rulebook.wall.hits
        layer.put(art.cracked_wall, layer.size, at=inside, angle=angle, opacity=0.6 if is_whole else 1)
    elif barrier.hits < DEAD_END_HITS:
        layer.put(art.cracked_wall, layer.size, at=inside, angle=angle)


def draw_tokens(layer: BoardLayer, view: View, sprites: PieceSprites) -> None:
    sharing: Counter[int] = Counter()
    for token in view.tokens.values():
        if token.at is not None:
            _token(layer, view, token, sprites.by_id[token.id], sharing[token.at])
            sharing[token.at] += 1


def draw_pieces(
    layer: BoardLayer, view: View, sprites: PieceSprites, selected: str | None, frame: int
) -> None:
    figures.draw_floor(layer, view, sprites, selected, frame)
    for model in view.models.values():
        tint = (
            ASLEEP if model.asleep else palette.WHITE if model.side >= 0 or is_lit(view, model.at) else UNLIT
        )
        figures.draw_figure(layer, view, model, sprites.by_id[model.id], tint)
    for model in view.models.values():
        _draw_status(layer, view, model, sprites.by_id[model.id])


def _token(layer: BoardLayer, view: View, token: Token, sprite: PieceSprite, rank: int) -> None:
    size, at = layer.size, (sprite.at[0] + rank * 0.2, sprite.at[1] - rank * 0.2)
    # A token that is being flipped shows its back for the first half of the turn.
    squash, scale = max(0.05, abs(1 - 2 * sprite.entering)), 1 + 2 * sprite.entering * (1 - sprite.entering)
    if token.objective:
        layer.put(art.ripple, size, at=at, scale=0.72, tint=palette.OBJECTIVE)
        layer.put(art.glow, palette.OBJECTIVE, size * 2, at=at, opacity=0.5)
    if token.encounter is None or sprite.entering > 0.5:
        layer.put(art.face_down_token, size, at=at, squash=squash, scale=scale)
        return
    encounter = view.encounter(token)
    face = mod_art.subject(encounter.image, encounter.icon)
    look = "token" if isinstance(face, mod_art.ModPicture) else encounter.look
    if look == "barricade":
        layer.put(art.barricade, size, at=at, squash=squash)
    elif look in art.OBSTACLES:
        layer.put(art.obstacle, look, encounter.colour, size, at=at, squash=squash)
    elif look == "field":
        layer.put(art.power_field, token.switched_on, size, at=at, squash=squash)
    elif look == "nest":
        layer.put(art.growth, size, at=at, scale=1 - sprite.entering)
        layer.put(art.breach, size, at=at, squash=squash)
    else:
        tint = palette.WHITE if token.switched_on else ASLEEP
        layer.put(mod_art.token, face, encounter.colour, size, at=at, squash=squash, scale=scale, tint=tint)
    if encounter.body and encounter.body.hits > 1:
        layer.put(
            art.plate, None, token.hits, encounter.body.hits, 0, size, at=(at[0], at[1] + 0.45), scale=0.8
        )


def _draw_status(layer: BoardLayer, view: View, model: Model, sprite: PieceSprite) -> None:
    size, (x, y) = layer.size, sprite.at
    if model.side >= 0 or model.profile.hits > 1:
        seat, most = model.side if model.side >= 0 else None, max(model.hits, model.profile.hits)
        actions = model.actions if model.side >= 0 else 0
        layer.put(art.plate, seat, model.hits, most, actions, size, at=(x, y + 0.42), scale=0.78)
    figures.draw_badges(layer, badges_of(view, model), sprite)
