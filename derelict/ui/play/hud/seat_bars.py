"""The bottom bar in a shared turn: a small action bar for each player."""

from collections.abc import Sequence
from functools import partial

from derelict.core import QuestionKind
from derelict.ui import art
from derelict.ui.art.palette import BORDER, CONNECTION, OBJECTIVE, PANEL, SECONDARY, TEXT, mix
from derelict.ui.input import MOUSE, Intent
from derelict.ui.input.seats import ANYONE
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.widgets import FAINT, LIT, LIT_EDGE, RAISED
from derelict.ui.names import player_name
from derelict.ui.play.looks import side_colour

from .contents import HudContents, HudContext
from .top_bar import ground

WIDEST_BUTTON = 44


def seat_bars(ui: Ui, box: Box, seats: Sequence[HudContext], hud: HudContents) -> None:
    ground(ui, box, box.y)
    for context, cell in zip(seats, box.inset(6, 3).columns(len(seats), 6), strict=True):
        colour = side_colour(context.seat)
        is_playing = context.seat in context.view.seats_to_end()
        ui.panel(cell, mix(PANEL, colour, 0.14) if is_playing else PANEL, colour if is_playing else BORDER)
        room = cell.inset(6, 1)
        heading, buttons, line = (room.row(number, room.h / 3) for number in range(3))
        _heading(ui, heading, context, hud.command_gauge(context.view, context.seat).points)
        if is_playing and not context.players.is_bot(context.seat):
            _buttons(ui, buttons, context)
        words, colour = _line(ui, context)
        ui.text(words, line.x, (line if is_playing else buttons).cy, 14, colour, width=line.w)


def _key(ui: Ui, context: HudContext, intent: str) -> str:
    """Return an intent's key or button on the seat's own device. The mouse has none."""
    holder = context.players.seats.holder(context.seat)
    return "" if holder == MOUSE else ui.app.prompt(intent, None if holder == ANYONE else holder)


def _heading(ui: Ui, box: Box, context: HudContext, points: int) -> None:
    seat, main = context.seat, context.row.bar.main
    ui.image(art.player_badge, seat, ui.px(16), at=(box.x + 8, box.cy))
    right = box.right
    if main and seat in context.view.seats_to_end():
        words = " ".join(filter(None, [_key(ui, context, main.intent), main.label]))
        right -= ui.measure(words, 14, bold=True) + 12
        button, index = Box(right, box.y + 2, box.right - right, box.h - 3), len(context.row.bar.buttons)
        is_hot = ui.control(("main", seat), button, partial(context.click_button, index))
        ui.panel(button, RAISED, TEXT if is_hot or context.row.focus == index else BORDER)
        ui.text(words, button.cx, button.cy, 14, CONNECTION, bold=True, align="centre")
    gauge = Box(right - 40, box.y, 36, box.h)
    ui.control(("command", seat), gauge, partial(context.on_intent, Intent("cut_in")))
    ui.image(art.command_point, points > 0, ui.px(17), at=(gauge.x + 9, box.cy))
    ui.text(str(points), gauge.x + 21, box.cy, 15, CONNECTION, bold=True)
    model = context.view.models.get(context.picker.selected or "") if seat not in context.view.done else None
    pips = min(model.actions, 6) if model else 0
    name = model.name if model else player_name(seat)
    x = box.x + 22 + ui.text(name, box.x + 22, box.cy, 15, bold=True, width=gauge.x - box.x - 30 - pips * 11)
    for number in range(pips):
        ui.image(art.action_pip, True, side_colour(seat), ui.px(10), at=(x + 10 + number * 11, box.cy))


def _buttons(ui: Ui, box: Box, context: HudContext) -> None:
    row, seat = context.row, context.seat
    if not row.bar.is_actions:
        _answer(ui, box, context)
        return
    count = len(row.bar.buttons)
    cells = box._replace(w=min(box.w, count * WIDEST_BUTTON)).columns(max(1, count), 2)
    for index, (button, cell) in enumerate(zip(row.bar.buttons, cells, strict=False)):
        hint = f"{button.label}: {button.detail}"
        is_hot = ui.control(("button", seat, index), cell, partial(context.click_button, index), hint=hint)
        is_focus = row.focus == index
        edge = TEXT if is_focus else LIT_EDGE if button.is_lit or is_hot else BORDER
        ui.panel(cell, LIT if button.is_lit or is_focus else RAISED if button.is_live else PANEL, edge)
        ui.icon(button.icon, cell.cx, cell.cy, 18, TEXT if button.is_live else FAINT)


def _answer(ui: Ui, box: Box, context: HudContext) -> None:
    """Draw one answer of a list, with a button that goes on to the next."""
    row, seat, count = context.row, context.seat, len(context.row.bar.buttons)
    if not count:
        return
    index = min(row.focus or 0, count - 1)
    if count > 1:
        more, box = box._replace(x=box.right - 62, w=62), box._replace(w=box.w - 65)
        go_on = partial(setattr, row, "focus", (index + 1) % count)
        ui.button(("more", seat), more, f"{index + 1} of {count}", go_on, size=14)
    words = " ".join(filter(None, [_key(ui, context, "confirm"), row.bar.buttons[index].label]))
    ui.control(("button", seat, index), box, partial(context.click_button, index))
    ui.panel(box, LIT, TEXT if row.focus == index else BORDER)
    ui.text(words, box.x + 6, box.cy, 14, bold=True, width=box.w - 12)


def _line(ui: Ui, context: HudContext) -> tuple[str, str]:
    """Return the line that tells a player how things stand, and its colour."""
    view, picker, focused = context.view, context.picker, context.row.focused

    def keyed(intent: str, does: str) -> str:
        return f"{key} {does}" if (key := _key(ui, context, intent)) else ""

    if context.players.is_bot(context.seat):
        return "The bot is done" if context.seat in view.done else "The bot is playing", SECONDARY
    if context.seat not in view.seats_to_end():
        undo = keyed("undo", "takes that back") if picker.runner.can_undo else ""
        return " · ".join(
            filter(None, ["Done" if context.seat in view.done else "Nobody aboard", undo])
        ), SECONDARY
    if picker.runner.is_held:
        return " · ".join(filter(None, ["Your order is next", keyed("back", "drops it")])), OBJECTIVE
    if picker.hint:
        return f"Hint: {picker.hint.words}", OBJECTIVE
    if focused and picker.kind != QuestionKind.TURN and not picker.shortlist:
        return f"Free: {focused.detail}", OBJECTIVE
    if focused:
        return focused.detail if context.row.bar.is_list else f"{focused.label}: {focused.detail}", TEXT
    if context.is_mouse and ui.hint:
        return ui.hint, TEXT
    keys = keyed("confirm", "go"), keyed("next", "next marine"), keyed("next_action", "actions")
    return " · ".join(filter(None, keys)) or "Click a square, a target or a marine", SECONDARY
