"""The bottom bar in a shared turn: a small action bar for each player."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from derelict.core import QuestionKind
from derelict.ui import art
from derelict.ui.art.palette import BORDER, CONNECTION, OBJECTIVE, PANEL, SECONDARY, TEXT, mix
from derelict.ui.input import MOUSE, Intent
from derelict.ui.input.seats import ANYONE
from derelict.ui.kit import Box, Canvas, Ui
from derelict.ui.kit.canvas import LEADING
from derelict.ui.kit.widgets import FAINT, LIT, LIT_EDGE, RAISED
from derelict.ui.names import player_name
from derelict.ui.play.buttons import Button
from derelict.ui.play.looks import side_colour

from .contents import CommandGauge, HudContents, HudContext
from .top_bar import ground

NARROWEST_BUTTON, WIDEST_BUTTON, WIDEST_NOTE = 23, 44, 340
PIP, MOST_PIPS = 11, 4


class Note(NamedTuple):
    """What a player's bar has no room for. It stands on the bar."""

    bar: Box
    words: str
    colour: str


def seat_bars(ui: Ui, box: Box, seats: Sequence[HudContext], hud: HudContents) -> list[Note]:
    """Draw the bars, and return their notes, which go over all else."""
    ground(ui, box, box.y)
    notes = []
    for context, cell in zip(seats, box.inset(4, 3).columns(len(seats), 4), strict=True):
        colour, is_playing = side_colour(context.seat), _is_playing(context)
        ui.panel(cell, mix(PANEL, colour, 0.14) if is_playing else PANEL, colour if is_playing else BORDER)
        room = cell.inset(6, 1)
        heading, buttons, line = (room.row(number, room.h / 3) for number in range(3))
        _heading(ui, heading, context, hud.command_gauge(context.view, context.seat))
        (words, ink), pointed = _state(ui, context), None
        if is_playing and context.row.bar.is_actions:
            pointed = _actions(ui, buttons, context)
        elif is_playing:
            _answer(ui, buttons, context)
        if is_playing:
            line = _main(ui, line, context, 0.42 if words else 0.9)
        ui.text(_first_that_fits(ui, words, line.w), line.x, (line if is_playing else buttons).cy, 14, ink)
        if note := _note(context, pointed):
            notes.append(Note(cell, note, colour))
    return notes


def _is_playing(context: HudContext) -> bool:
    return context.seat in context.view.seats_to_end() and not context.players.is_bot(context.seat)


def _first_that_fits(
    ui: Ui, wordings: Iterable[str], width: float, size: float = 14, *, bold: bool = False
) -> str:
    return next((words for words in wordings if ui.measure(words, size, bold) <= width), "")


def _keyed(ui: Ui, context: HudContext, intent: str, does: str) -> str:
    """Put an intent's key or button on the seat's own device before some words. The mouse has none."""
    holder = context.players.seats.holder(context.seat)
    key = "" if holder == MOUSE else ui.app.prompt(intent, None if holder == ANYONE else holder)
    return f"{key}: {does}" if key else ""


def _heading(ui: Ui, box: Box, context: HudContext, points: CommandGauge) -> None:
    seat, colour = context.seat, side_colour(context.seat)
    ui.image(art.player_badge, seat, ui.px(16), at=(box.x + 8, box.cy))
    gauge, room = box.cut_right(32)
    hint = "Spend a command point on the selected marine"
    ui.control(("command", seat), gauge, partial(context.on_intent, Intent("cut_in")), hint=hint)
    ui.image(art.command_point, points.points > 0, ui.px(17), at=(gauge.x + 9, box.cy))
    ui.text(points.number, gauge.x + 21, box.cy, 15, CONNECTION, bold=True)
    model = context.view.models.get(context.picker.selected or "") if _is_playing(context) else None
    pips = min(model.actions, MOST_PIPS) if model else 0
    names = [f"{player_name(seat)} · {model.name}", model.name, model.id] if model else [player_name(seat)]
    name = _first_that_fits(ui, names, room.w - 26 - pips * PIP, 15, bold=True)
    x = box.x + 20 + ui.text(name, box.x + 20, box.cy, 15, bold=True)
    for number in range(pips):
        ui.image(art.action_pip, True, colour, ui.px(10), at=(x + 9 + number * PIP, box.cy))


def _main(ui: Ui, line: Box, context: HudContext, share: float) -> Box:
    """Draw the button that lets play go on in about a share of a line, and return what is left."""
    row, main = context.row, context.row.bar.main
    if main is None:
        return line
    short, index = main.label.split()[0] if main.intent == "end_turn" else main.label, len(row.bar.buttons)
    wordings = (_keyed(ui, context, main.intent, label) or label for label in (main.label, short))
    words = _first_that_fits(ui, wordings, line.w * share, bold=True) or short
    box, rest = line.inset(0, 1).cut_right(ui.measure(words, 14, bold=True) + 12, 4)
    is_hot = ui.control(("main", context.seat), box, partial(context.click_button, index))
    ui.panel(box, RAISED, TEXT if is_hot or row.focus == index else BORDER)
    ui.text(words, box.cx, box.cy, 14, CONNECTION, bold=True, align="centre")
    return rest


def _actions(ui: Ui, box: Box, context: HudContext) -> Button | None:
    """Draw as many of the marine's actions as fit, and return the one under the mouse."""
    row, seat, count, pointed = context.row, context.seat, len(context.row.bar.buttons), None
    room = int(box.w // NARROWEST_BUTTON)
    size = max(1, count if count <= room else room - 1)
    first = min(row.focus or 0, max(0, count - 1)) // size * size
    cells = box._replace(w=min(box.w, count * WIDEST_BUTTON)).columns(size + (size < count), 2)
    for index, cell in zip(range(first, min(count, first + size)), cells, strict=False):
        button, is_focus = row.bar.buttons[index], row.focus == index
        click = partial(context.click_button, index)
        is_hot = ui.control(("button", seat, index), cell, click)
        edge = TEXT if is_focus else LIT_EDGE if button.is_lit or is_hot else BORDER
        ui.panel(cell, LIT if button.is_lit or is_focus else RAISED if button.is_live else PANEL, edge)
        ui.icon(button.icon, cell.cx, cell.cy, 18, TEXT if button.is_live else FAINT)
        pointed = button if is_hot else pointed
    if size < count:
        _more(ui, cells[-1], context, first + size if first + size < count else 0)
    return pointed


def _more(ui: Ui, box: Box, context: HudContext, index: int) -> None:
    is_hot = ui.control(("more", context.seat), box, partial(setattr, context.row, "focus", index))
    ui.panel(box, RAISED, TEXT if is_hot else BORDER)
    ui.icon("chevron_right", box.cx, box.cy, 18, TEXT)


def _answer(ui: Ui, box: Box, context: HudContext) -> None:
    """Draw one answer of a list, with a button that goes on to the next."""
    row, count = context.row, len(context.row.bar.buttons)
    if not count:
        return
    index = min(row.focus or 0, count - 1)
    if count > 1:
        more, box = box.cut_right(NARROWEST_BUTTON, 2)
        _more(ui, more, context, (index + 1) % count)
    button = row.bar.buttons[index]
    label, intent = button.label, "confirm" if row.bar.is_list or row.focus == index else button.intent
    wordings = ((intent and _keyed(ui, context, intent, label)) or label, label, label.split()[0])
    ui.control(("button", context.seat, index), box, partial(context.click_button, index))
    ui.panel(box, *((LIT, TEXT) if row.focus == index else (RAISED, BORDER)))
    ui.text(_first_that_fits(ui, wordings, box.w - 12, bold=True), box.x + 6, box.cy, 14, bold=True)


def _state(ui: Ui, context: HudContext) -> tuple[list[str], str]:
    """Return ways to tell a player how things stand, the longest first, and their colour."""
    view, row, runner = context.view, context.row, context.picker.runner

    def adding(words: str, intent: str, does: str) -> list[str]:
        return [" · ".join(filter(None, [words, _keyed(ui, context, intent, does)])), words]

    if context.seat not in view.seats_to_end():
        words = "Done" if context.seat in view.done else "Nobody aboard"
        return adding(words, "undo", "undo") if runner.can_undo else [words], SECONDARY
    if context.players.is_bot(context.seat):
        return ["The bot is playing"], SECONDARY
    if runner.is_held:
        return [*adding("Your order is next", "back", "drop"), "Waiting"], OBJECTIVE
    if row.bar.is_list:
        count = len(row.bar.buttons)
        return [f"{min((row.focus or 0) + 1, count)} of {count}"] * (count > 1), SECONDARY
    if not row.bar.is_actions:
        return [], SECONDARY
    actions = _keyed(ui, context, "next_action", "actions")
    if context.picker.kind != QuestionKind.TURN:
        return [actions], SECONDARY
    marines = _keyed(ui, context, "next", "marine")
    return [f"{marines} · {actions}", actions] if actions and marines else [], SECONDARY


def _note(context: HudContext, pointed: Button | None) -> str:
    """Return what does not fit in the bar: a hint, or what is asked and what the button in focus does."""
    picker, row = context.picker, context.row
    if picker.hint:
        return f"Hint: {picker.hint.words}. Why: {picker.hint.reason}"
    if picker.question is None:
        return ""
    asked = row.bar.prompt + "." if picker.kind != QuestionKind.TURN else ""
    if (button := row.focused or pointed) is None or button is row.bar.main:
        return asked
    return f"{asked} {button.label}: {button.detail}".strip().removesuffix(":")


def draw_note(ui: Canvas, note: Note) -> None:
    below, words, colour = note
    width = min(below.w, WIDEST_NOTE)
    height = len(ui.wrap(words, width - 16, 14)) * 14 * LEADING
    box = Box(below.x, below.y - height - 18, width, height + 12)
    ui.panel(box, PANEL, colour)
    ui.paragraph(words, Box(box.x + 8, box.y + 6, width - 16, height + 1), 14)
