"""Draws what stands on the floor: doors, tokens, blips and models."""

from collections import Counter

from derelict.core.pieces import ENEMIES, Barrier
from derelict.core.shapes import End
from derelict.crawl.combat.fighters import DEAD_END_HITS, DOOR_HITS
from derelict.crawl.table.pieces import Model, Token
from derelict.crawl.table.space import is_lit
from derelict.crawl.table.view import View
from derelict.ui import art
from derelict.ui.art import own, palette
from derelict.ui.play.looks import figure_of, marks_of, side_colour

from .actors import Actor, Cast
from .sheet import Sheet, bearing_of, middle

ASLEEP = (130, 140, 165)
UNLIT = (120, 110, 135)
FIGURE = 0.9
"""Figures are drawn a little small, so that a file of marines does not run together."""
BLIPS_SHOWN = 3
"""Of those that wait at one point."""


def draw_fixtures(sheet: Sheet, view: View) -> None:
    size = sheet.size
    for end in view.connections:
        if end.square not in view.barriers or view.barriers[end.square].open:
            _chevrons(sheet, end, palette.CONNECTION)
    for end in view.openings:
        if end.direction:
            _chevrons(sheet, end, palette.THREAT)
        else:
            sheet.put(art.breach, size, at=middle(end.square))
    for end in view.exits:
        sheet.put(art.exit_marker, size, at=middle(end.outside))
    for marker in view.markers:
        if marker.kind == "exit":
            sheet.put(art.exit_marker, size, at=middle(marker.at))
        else:
            sheet.put(art.objective_marker, objective_icon(view), size, at=middle(marker.at))
    for barrier in view.barriers.values():
        _barrier(sheet, view, barrier)


def objective_icon(view: View) -> str:
    encounter = view.book.scenario.setup.objectives.encounter
    return view.book.content.encounters[encounter].icon if encounter else "flag"


def _chevrons(sheet: Sheet, end: End, colour: str) -> None:
    sheet.put(art.chevrons, sheet.size, colour, at=middle(end.square), angle=bearing_of(end.direction))


def _barrier(sheet: Sheet, view: View, barrier: Barrier) -> None:
    angle, inside = bearing_of(barrier.direction), middle(barrier.at - barrier.direction)
    if barrier.kind == "door":
        state = "open" if barrier.open else "closed" if barrier.hits >= DOOR_HITS else "damaged"
        sheet.put(art.door, state, sheet.size, at=middle(barrier.at), angle=angle)
    elif barrier.kind == "wall" and view.book.breachable:
        is_whole = barrier.hits >= view.book.breachable.hits
        sheet.put(art.cracked_wall, sheet.size, at=inside, angle=angle, opacity=0.6 if is_whole else 1)
    elif barrier.hits < DEAD_END_HITS:
        sheet.put(art.cracked_wall, sheet.size, at=inside, angle=angle)


def draw_tokens(sheet: Sheet, view: View, cast: Cast) -> None:
    sharing: Counter[int] = Counter()
    for token in view.tokens.values():
        if token.at is not None:
            _token(sheet, view, token, cast.actors[token.id], sharing[token.at])
            sharing[token.at] += 1


def draw_pieces(sheet: Sheet, view: View, cast: Cast, selected: str | None, frame: int) -> None:
    size = sheet.size
    for number in view.fires:
        for square in view.hulk.sections[number].squares:
            sheet.put(art.flames, size, (frame + square) % art.FLAME_FRAMES, at=middle(square), opacity=0.9)
    sharing: Counter[int] = Counter()
    for blip in view.blips.values():
        actor, square = cast.actors[blip.id], blip.outside or blip.at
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
    for model in view.models.values():
        _figure(sheet, view, model, cast.actors[model.id])
    for model in view.models.values():
        _signs(sheet, view, model, cast.actors[model.id])


def _token(sheet: Sheet, view: View, token: Token, actor: Actor, rank: int) -> None:
    size, at = sheet.size, (actor.at[0] + rank * 0.2, actor.at[1] - rank * 0.2)
    # A token that is being flipped shows its back for the first half of the turn.
    squash, scale = max(0.05, abs(1 - 2 * actor.entering)), 1 + 2 * actor.entering * (1 - actor.entering)
    if token.objective:
        sheet.put(art.ripple, size, at=at, scale=0.72, tint=palette.OBJECTIVE)
        sheet.put(art.glow, palette.OBJECTIVE, size * 2, at=at, opacity=0.5)
    if token.encounter is None or actor.entering > 0.5:
        sheet.put(art.face_down_token, size, at=at, squash=squash, scale=scale)
        return
    encounter = view.encounter(token)
    face = own.subject(encounter.image, encounter.icon)
    look = "token" if isinstance(face, own.Own) else encounter.look
    if look == "barricade":
        sheet.put(art.barricade, size, at=at, squash=squash)
    elif look == "field":
        sheet.put(art.power_field, token.switched_on, size, at=at, squash=squash)
    elif look == "nest":
        sheet.put(art.growth, size, at=at, scale=1 - actor.entering)
        sheet.put(art.breach, size, at=at, squash=squash)
    else:
        tint = palette.WHITE if token.switched_on else ASLEEP
        sheet.put(own.token, face, encounter.colour, size, at=at, squash=squash, scale=scale, tint=tint)
    if encounter.body and encounter.body.hits > 1:
        sheet.put(
            art.plate, None, token.hits, encounter.body.hits, 0, size, at=(at[0], at[1] + 0.45), scale=0.8
        )


def _figure(sheet: Sheet, view: View, model: Model, actor: Actor) -> None:
    tint = ASLEEP if model.asleep else palette.WHITE if model.side >= 0 or is_lit(view, model.at) else UNLIT
    scale = view.book.content.units[model.unit].figure.scale * FIGURE * (1 - 0.6 * actor.entering)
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


def _signs(sheet: Sheet, view: View, model: Model, actor: Actor) -> None:
    size, (x, y) = sheet.size, actor.at
    if model.side >= 0 or model.profile.hits > 1:
        seat, most = model.side if model.side >= 0 else None, max(model.hits, model.profile.hits)
        actions = model.actions if model.side >= 0 else 0
        sheet.put(art.plate, seat, model.hits, most, actions, size, at=(x, y + 0.42), scale=0.78)
    badges = [mark for mark in marks_of(view, model) for _ in range(min(mark.number, 2))]
    for number, mark in enumerate(badges[:5]):
        at = x - 0.38 + number * 0.22, y - 0.38
        sheet.put(art.status_badge, mark.icon, mark.colour, round(size * 0.4), at=at)
