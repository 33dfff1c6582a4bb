"""Draws what stands on the floor: doors, tokens, blips and models."""

import math
from collections import Counter

from derelict.core.pieces import Barrier
from derelict.core.shapes import End
from derelict.crawl.combat.fighters import DEAD_END_HITS, DOOR_HITS
from derelict.crawl.table.pieces import Model, Token
from derelict.crawl.table.space import is_lit
from derelict.crawl.table.values import sight_range
from derelict.crawl.table.view import View
from derelict.ui import art
from derelict.ui.art import own, palette
from derelict.ui.play.board import figures
from derelict.ui.play.board.actors import Actor, Cast
from derelict.ui.play.board.sheet import Sheet, bearing, bearing_of, middle
from derelict.ui.play.board.ship import Survey
from derelict.ui.play.looks import Mark, stance_marks

ASLEEP = (130, 140, 165)
UNLIT = (120, 110, 135)
ZOOM = 46
HAS_FACING = False


def survey(view: View) -> Survey:
    walls = tuple(at for at, barrier in view.barriers.items() if barrier.kind == "dead_end")
    return Survey((*view.openings, *view.exits), view.rulebook.content.tiles, walls, sight_range(view) > 0)


def tokens(view: View) -> dict[str, Token]:
    return view.tokens


def facing_of(view: View, model: Model) -> float:
    """Marines face the nearest way on, and enemies the nearest marine."""
    here = middle(model.at)
    if model.side >= 0:
        ends = sorted(view.connections, key=lambda end: math.dist(here, middle(end.square)))
        return bearing_of(ends[0].direction) if ends else 0
    marines = [middle(marine.at) for marine in view.marines()]
    return bearing(here, min(marines, key=lambda there: math.dist(here, there), default=here))


def marks_of(view: View, model: Model) -> list[Mark]:
    marks = [
        Mark(view.encounter(token).icon, view.encounter(token).colour)
        for token in view.tokens.values()
        if token.holder == model.id
    ]
    return marks + [Mark("sleep", palette.SECONDARY)] * model.asleep + stance_marks(model)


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
    encounter = view.rulebook.scenario.setup.objectives.encounter
    return view.rulebook.content.encounters[encounter].icon if encounter else "flag"


def _chevrons(sheet: Sheet, end: End, colour: str) -> None:
    sheet.put(art.chevrons, sheet.size, colour, at=middle(end.square), angle=bearing_of(end.direction))


def _barrier(sheet: Sheet, view: View, barrier: Barrier) -> None:
    angle, inside = bearing_of(barrier.direction), middle(barrier.at - barrier.direction)
    if barrier.kind == "door":
        state = "open" if barrier.open else "closed" if barrier.hits >= DOOR_HITS else "damaged"
        sheet.put(art.door, state, sheet.size, at=middle(barrier.at), angle=angle)
    elif barrier.kind == "wall" and view.rulebook.breachable:
        is_whole = barrier.hits >= view.rulebook.breachable.hits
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
    figures.draw_floor(sheet, view, cast, selected, frame)
    for model in view.models.values():
        tint = (
            ASLEEP if model.asleep else palette.WHITE if model.side >= 0 or is_lit(view, model.at) else UNLIT
        )
        figures.draw_figure(sheet, view, model, cast.actors[model.id], tint)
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


def _signs(sheet: Sheet, view: View, model: Model, actor: Actor) -> None:
    size, (x, y) = sheet.size, actor.at
    if model.side >= 0 or model.profile.hits > 1:
        seat, most = model.side if model.side >= 0 else None, max(model.hits, model.profile.hits)
        actions = model.actions if model.side >= 0 else 0
        sheet.put(art.plate, seat, model.hits, most, actions, size, at=(x, y + 0.42), scale=0.78)
    figures.draw_marks(sheet, marks_of(view, model), actor)
