"""The squads: one in full, and the others in a row each."""

from functools import partial
from typing import NamedTuple

from derelict.crawl import ending
from derelict.crawl.previews.rules_in_play import statuses_of
from derelict.crawl.table import Model, View
from derelict.crawl.table.values import actions_of
from derelict.ui import art
from derelict.ui.art import faces, mod_art
from derelict.ui.art.palette import BORDER, CONNECTION, OBJECTIVE, OUTLINE, PANEL, SECONDARY, TEXT, mix
from derelict.ui.kit import Box, Canvas, Ui
from derelict.ui.kit.widgets import FAINT, RAISED
from derelict.ui.play.hud.contents import HudContext
from derelict.ui.play.hud.panels import health, player_heading, seat_name
from derelict.ui.play.looks import FigureLook, StatusBadge, figure_of, side_colour

from .pieces import badges_of

HEADING, SMALL_SQUAD, TALLEST, SHORTEST = 22, 40, 54, 40
LONGEST_ROLE = 8
BADGE, NUMERAL = 18, 10


class RosterEntry(NamedTuple):
    """Everything that one marine's card in the roster is drawn from."""

    model: Model
    figure: FigureLook
    badges: tuple[StatusBadge, ...]
    is_aboard: bool
    is_hot: bool
    face: int | None


def roster(ui: Ui, box: Box, context: HudContext[View]) -> None:
    view, seat = context.view, context.seat
    others, honor = view.rulebook.players - 1, ending.honor(view)
    room = box.h - HEADING - others * (HEADING + SMALL_SQUAD)
    y = box.y
    for squad in view.squads:
        is_bot = context.players.shows_bot(squad.seat)
        heading = Box(box.x, y, box.w, HEADING - 3)
        ui.part(
            _heading, heading, squad.seat, seat_name(squad.seat, is_bot), honor[squad.seat], squad.command
        )
        y += HEADING
        aboard = [model for model in view.models.values() if model.side == squad.seat]
        gone = [
            model for model in (*view.departed, *view.fallen) if model.side == squad.seat and model.is_marine
        ]
        if squad.seat != seat:
            ui.fill(Box(box.x - 3, y - 1, box.w + 6, SMALL_SQUAD - 1), OUTLINE, 0.88)
            cells = Box(box.x, y, box.w, SMALL_SQUAD - 4).columns(max(5, len(aboard)), 2)
            for model, cell in zip([*aboard, *gone], cells, strict=False):
                ui.part(_small, cell, _clickable_entry(ui, cell, context, model))
            y += SMALL_SQUAD
            continue
        shown = [*aboard, *gone][: max(len(aboard), int(room // SHORTEST))]
        height = min(TALLEST, room / max(1, len(shown)))
        ui.fill(Box(box.x - 3, y - 1, box.w + 6, height * len(shown) - 1), OUTLINE, 0.88)
        for model in shown:
            card = Box(box.x, y, box.w, height - 3)
            role = view.rulebook.content.units[model.unit].name.split()[-1]
            actions = actions_of(view, model) if model.id in view.models else 0
            is_selected = model.id == context.picker.selected
            ui.part(_card, card, _clickable_entry(ui, card, context, model), role, actions, is_selected)
            y += height


def _clickable_entry(ui: Ui, box: Box, context: HudContext[View], model: Model) -> RosterEntry:
    """Return a marine's entry, and make its box clickable if he is aboard."""
    view = context.view
    is_aboard = model.id in view.models
    labels = " · ".join(one.label for one in statuses_of(view, model))
    hint = f"{labels}. Click to read what that does" if labels else ""
    click = partial(context.click_marine, model.id)
    is_hot = is_aboard and ui.control(("marine", model.id), box, click, hint=hint)
    badges = tuple(badges_of(view, model)) if is_aboard else ()
    return RosterEntry(model, figure_of(view, model), badges, is_aboard, is_hot, context.faces.get(model.id))


def _heading(ui: Canvas, box: Box, seat: int, name: str, honor: int, command: int) -> None:
    ui.fill(Box(box.x - 3, box.y - 2, box.w + 6, HEADING + 1), OUTLINE, 0.88)
    right = box.right
    for icon, colour, value in (("medal", OBJECTIVE, honor), ("chevron_double_up", CONNECTION, command)):
        right -= ui.text(str(value), right, box.cy, 14, bold=True, align="right") + 9
        ui.icon(icon, right, box.cy, 16, colour)
        right -= 14
    player_heading(ui, box, seat, name, right + 4)


def _card(ui: Canvas, box: Box, shown: RosterEntry, role: str, actions: int, is_selected: bool) -> None:
    model, _, badges, is_aboard, is_hot, _ = shown
    colour, is_lit = side_colour(model.side), is_selected and is_aboard
    ui.panel(
        box, mix(PANEL, colour, 0.3) if is_lit else RAISED, TEXT if is_lit else colour if is_hot else BORDER
    )
    side = min(box.h - 4, 44)
    _portrait(ui, shown, box.x + 4 + side / 2, box.cy, side)
    left, right = box.x + side + 10, box.right - 8
    is_tall = box.h >= 30
    upper, lower = (box.y + box.h * 0.28, box.y + box.h * 0.74) if is_tall else (box.cy, box.cy)
    if is_tall and model.kills:
        _kills(ui, model.kills, box.x + 3, box.bottom - 18)
    width = right - left - (0 if is_tall else 76)
    used = ui.text(model.name, left, upper, 15, TEXT if is_aboard else FAINT, bold=True, width=width)
    role = role if len(role) <= LONGEST_ROLE else f"{role[:4]}."
    if is_tall and role != model.name and ui.measure(role, 14) < right - left - used - 5:
        ui.text(role, right, upper, 14, TEXT if is_lit else SECONDARY if is_aboard else FAINT, align="right")
    left = left if is_tall else box.right - 88
    if not is_aboard:
        ui.text("Got out" if model.left_by else "Fallen", left, lower, 14, FAINT)
        return
    x = _hits(ui, model, left, lower, 11) + 10
    for number in range(min(4, max(model.actions, actions))):
        ui.image(art.action_pip, number < model.actions, colour, ui.px(10), at=(x, lower))
        x += 12
    _badges(ui, badges, x + 2, box.right - 14, lower)


def _kills(ui: Canvas, kills: int, x: float, y: float) -> None:
    """Draw a marine's kills on a corner of his portrait."""
    ui.fill(Box(x, y, ui.measure(str(kills), 14) + 18, 15), OUTLINE, 0.9)
    ui.icon("skull", x + 7, y + 8, 13, SECONDARY)
    ui.text(str(kills), x + 15, y + 8, 14)


def _badges(ui: Canvas, badges: tuple[StatusBadge, ...], left: float, right: float, y: float) -> None:
    """Draw badges from the right. If there is too little room, they lose their numerals and overlap."""
    every = [badge for badge in badges for _ in range(min(2, badge.number))]
    has_room = sum(BADGE + NUMERAL * bool(badge.numeral) for badge in every) - BADGE <= right - left
    step = BADGE if has_room else max(4, min(BADGE, (right - left) / max(1, len(every) - 1)))
    for badge in every:
        if badge.numeral and has_room:
            ui.text(str(badge.numeral), right + 8, y, 14, badge.colour, bold=True, align="right")
            right -= ui.measure(str(badge.numeral), 14, bold=True) + 2
        if right >= left - 4:
            ui.image(art.status_badge, badge.icon, badge.colour, ui.px(18), at=(right, y))
        right -= step


def _hits(ui: Canvas, model: Model, left: float, y: float, size: float) -> float:
    most = max(model.hits, model.profile.hits)
    step = min(size + 2, 44 / most)
    step = max(1, int(step * ui.scale)) / ui.scale  # Whole pixels keep the gaps even.
    for number in range(most):
        at = left + step * number, y
        ui.image(art.hit_pip, number < model.hits, ui.px(size), at=at, align="left", size=(step * 0.82, size))
    return left + step * most


def _portrait(ui: Canvas, shown: RosterEntry, x: float, y: float, side: float) -> None:
    opacity = 0.25 if not shown.is_aboard else 0.55 if shown.model.asleep else 1
    if shown.face is None:
        ui.image(mod_art.portrait, *shown.figure, ui.px(44), at=(x, y), size=(side, side), opacity=opacity)
    else:
        is_hurt = shown.model.hits < shown.model.profile.hits
        looks = shown.face, side_colour(shown.model.side), ui.px(44), is_hurt
        ui.image(faces.face, *looks, at=(x, y), size=(side - 2, side - 2), opacity=opacity)


def _small(ui: Canvas, cell: Box, shown: RosterEntry) -> None:
    model = shown.model
    ui.panel(cell, RAISED, side_colour(model.side) if shown.is_hot else BORDER, cut=4)
    _portrait(ui, shown, cell.cx, cell.y + 11, 20)
    if not shown.is_aboard:
        ui.icon("exit_run" if model.left_by else "skull", cell.cx, cell.cy, 18, SECONDARY)
        return
    health(ui, model.hits, cell.cx - 12, cell.bottom - 9, is_hurt=model.hits < model.profile.hits)
    for number in range(min(2, model.actions)):
        ui.image(
            art.action_pip, True, side_colour(model.side), ui.px(8), at=(cell.x + 6, cell.y + 6 + 9 * number)
        )
    for badge in shown.badges[:1]:
        ui.image(art.status_badge, badge.icon, badge.colour, ui.px(14), at=(cell.right - 8, cell.y + 8))
