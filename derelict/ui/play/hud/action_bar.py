"""The bottom bar, the line above it that says what to do, and the row of tools."""

from collections.abc import Callable
from functools import partial

from derelict.ui import art
from derelict.ui.art.palette import BORDER, CONNECTION, OBJECTIVE, PANEL, SECONDARY, TEXT, THREAT, mix
from derelict.ui.input import KEYBOARD, Intent
from derelict.ui.kit import Box, Canvas, Ui
from derelict.ui.kit.widgets import FAINT, LIT, LIT_EDGE, RAISED
from derelict.ui.names import named, player_name
from derelict.ui.play.board import layer
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.button_row import ButtonRow
from derelict.ui.play.buttons import Button, ButtonSet
from derelict.ui.play.looks import side_colour
from derelict.ui.play.order_picker import Hint, P

from . import tips
from .contents import CommandGauge, HudContext
from .layout import HINT, TOOLS, HudLayout
from .top_bar import ground

GAP = 5
WIDEST_ANSWER = 260
Advice = Callable[[P, str, Callable[[str], str]], str]
"""Returns a line of advice, given the picker, the verb for pressing a square, and what names a key."""


def action_bar(ui: Ui, places: HudLayout, context: HudContext, gauge: CommandGauge) -> None:
    box, bar, view = places.bottom, context.row.bar, context.view
    ground(ui, box, box.y)
    row = Box(places.middle.x, box.y + 9, places.middle.w, box.h - 17)
    _command_points(ui, Box(places.log.x, row.y, places.log.w, row.h), context, gauge)
    asked = context.picker.runner.asked
    if context.picker.question is None and (
        view.stage != "orders" or not bar.buttons or asked is None or context.players.is_bot(asked)
    ):
        is_bot = context.players.is_bot(view.player) and not view.enemy_turn
        words = (
            f"The bot is playing for {player_name(view.player, begins=False)}"
            if is_bot
            else "Press to skip ahead"
        )
        ui.text(words, row.cx, row.cy, 16, SECONDARY, align="centre")
        return
    page = context.row.page
    if len(page) < len(bar.buttons):
        more = Box(row.right - 70, row.y, 70, row.h)
        ui.button("more", more, "More", context.row.turn_page, size=15)
        row = row._replace(w=row.w - 75)
    if not context.row.buttons:
        ui.text(f"{_verb(ui, context)} a marked square", row.cx, row.cy, 16, SECONDARY, align="centre")
    cells = (
        _cells(ui, row, bar)
        if bar.is_actions
        else row._replace(w=min(row.w, len(page) * WIDEST_ANSWER)).columns(max(1, len(page)), GAP)
    )
    for index, cell in zip(page, cells, strict=False):
        _button(ui, cell, context, index)
    # Ending the turn has a place of its own, so that one click too many on another button cannot do it.
    corner = Box(places.dice.x, box.y + 5, places.dice.w, box.h - 9)
    upper, lower = (corner.row(number, (corner.h - 3) / 2, 3) for number in range(2))
    if bar.main:
        _main(ui, lower if bar.main.intent == "end_turn" else upper, context, bar.main)


def _cells(ui: Ui, row: Box, bar: ButtonSet) -> list[Box]:
    """Share the row equally among the buttons, except where a label or a key needs more."""
    needs = [
        max(
            ui.measure(one.label, 15, bold=True) + 6,
            ui.measure(ui.app.prompt(one.intent), 14, bold=True) + 26 if one.intent else 0,
        )
        for one in bar.buttons
    ]
    room, share = row.w - GAP * (len(needs) - 1), 0.0
    for taken, need in enumerate(sorted(needs, reverse=True)):
        share = room / (len(needs) - taken)
        if need <= share:
            break
        room -= need
    widths = [max(need, share) for need in needs]
    return [
        row._replace(x=row.x + sum(widths[:place]) + GAP * place, w=width)
        for place, width in enumerate(widths)
    ]


def _verb(ui: Ui, context: HudContext) -> str:
    """Return the verb for pressing a square with the device in use."""
    app = ui.app
    return "Click" if context.is_mouse and app.device == KEYBOARD else f"Press {app.prompt('confirm')} on"


def _intent_for(ui: Ui, context: HudContext, index: int) -> str:
    """Return the key to show on a button. A pad has no numbers, so it is shown the way into the row."""
    app, row = ui.app, context.row
    if row.focus == index and app.device != KEYBOARD:
        return "confirm"
    own = row.intent_of(index)
    if own and app.prompt(own):
        return own
    return "next_action" if index == row.next_live(1) else ""


def keys_on_board(ui: Canvas, row: ButtonRow, camera: Camera, prompt: Callable[[str], str]) -> None:
    """Draw each answer's key on its square, so that answers that read alike can be told apart."""
    squares = [row.bar.buttons[index].square for index in row.page] if row.bar.is_list else []
    if len(set(filter(None, squares))) < 2:
        return
    for number, square in enumerate(squares, 1):
        if square and (key := prompt(f"action_{number}")):
            x, y = layer.middle(square)
            if camera.frame.holds(*(at := camera.to_screen((x + 0.4, y - 0.4)))):
                tips.number(ui, at, key, OBJECTIVE, 20)


def _command_points(ui: Ui, box: Box, context: HudContext, gauge: CommandGauge) -> None:
    points, pips, hint, has_key = gauge
    if ui.control("command", box, partial(context.on_intent, Intent("cut_in")), hint=hint):
        ui.panel(box, RAISED, CONNECTION)
    ui.text("COMMAND POINTS", box.x + 6, box.y + 14, 14, SECONDARY, bold=True, spacing=1)
    y, step = box.y + 41, min(25, (box.w - 40) / max(1, pips))
    for number in range(pips):
        ui.image(art.command_point, number < points, ui.px(step - 1), at=(box.x + 17 + number * step, y))
    ui.text(str(points), box.x + 12 + pips * step, y, 20, CONNECTION, bold=True)
    if has_key:
        ui.prompt("cut_in", box.right - 6, y, "right")


def _button(ui: Ui, box: Box, context: HudContext, index: int) -> None:
    button = context.row.bar.buttons[index]
    is_hot = ui.control(("button", index), box, partial(context.click_button, index), hint=button.detail)
    is_focus = context.row.focus == index
    unlit = mix(RAISED, LIT, 0.4) if is_hot else RAISED if button.is_live else PANEL
    fill = LIT if button.is_lit or is_focus else unlit
    ui.panel(box, fill, TEXT if is_focus else LIT_EDGE if button.is_lit or is_hot else BORDER)
    colour = TEXT if button.is_live else FAINT
    intent = _intent_for(ui, context, index)
    used = (
        ui.prompt(intent, box.x + 6, box.y + 17 - 3 * ("\n" in button.detail), hot=button.is_lit)
        if intent
        else 0
    )
    if context.row.bar.is_actions:
        for pip in range(button.cost):
            ui.image(
                art.action_pip, button.is_live, LIT_EDGE, ui.px(7), at=(box.right - 8, box.y + 9 + pip * 8)
            )
        if used + 32 < box.w:
            x = min(box.right - 17, max(box.cx + 4, box.x + used + 21))
            ui.icon(button.icon, x, box.y + 19, 26, colour)
        ui.text(button.label, box.cx, box.bottom - 14, 15, colour, bold=True, align="centre", width=box.w - 4)
        return
    left = box.x + 10 + used
    if button.icon and box.w > 170:
        ui.icon(button.icon, left + 12, box.y + 18, 20, colour)
        left += 28
    if "\n" in button.detail:
        ui.text(button.label, left, box.y + 14, 16, colour, bold=True, width=box.right - left - 6)
        first, second = button.detail.split("\n")
        ui.text(first, box.x + 9, box.bottom - 25, 14, TEXT, width=box.w - 14)
        ui.text(second, box.x + 9, box.bottom - 10, 14, SECONDARY, width=box.w - 14)
    elif button.detail:
        ui.text(button.label, left, box.y + 18, 16, colour, bold=True, width=box.right - left - 6)
        ui.text(
            button.detail, box.x + 9, box.bottom - 15, 14, TEXT if is_focus else SECONDARY, width=box.w - 14
        )
    else:
        ui.paragraph(
            button.label, Box(left, box.y + 8, box.right - left - 6, box.h - 12), 15, colour, bold=True
        )


def _main(ui: Ui, box: Box, context: HudContext, button: Button) -> None:
    index = len(context.row.bar.buttons)
    is_hot = ui.control("main", box, partial(context.click_button, index)) or context.row.focus == index
    ui.slab(box, is_hot, CONNECTION)
    # Once the keys have moved the cursor off the button's square, confirm is about the cursor.
    has_key = context.is_mouse or button.square in (None, context.picker.cursor)
    used = ui.prompt(button.intent, box.right - 10, box.cy, "right") if has_key else 0
    colour = TEXT if is_hot else CONNECTION
    ui.text(button.label.upper(), box.x + 14, box.cy, 17, colour, bold=True, width=box.w - used - 26)


def advice(ui: Ui, middle: Box, context: HudContext, what_next: Advice) -> None:
    picker, bar, prompt = context.picker, context.row.bar, ui.app.prompt
    if picker.question is None:
        return
    y = middle.bottom - HINT / 2 + 2
    if picker.hint:
        _hint(ui, Box(middle.x, y - 17, middle.w, 34), context, picker.hint)
        return
    if bar.prompt:
        width = min(middle.w, ui.measure(named(bar.prompt), 17, bold=True) + 56)
        box, colour = Box(middle.cx - width / 2, y - 17, width, 34), side_colour(picker.question.player)
        ui.panel(box, mix(PANEL, colour, 0.2), colour)
        ui.image(art.player_badge, picker.question.player, ui.px(16), at=(box.x + 20, y))
        ui.text(named(bar.prompt), box.x + 38, y, 17, bold=True, width=width - 46)
        return
    focused = context.row.focused
    words = (focused.detail if focused else ui.hint) or what_next(picker, _verb(ui, context), prompt)
    width = min(middle.w, ui.measure(words, 15) + 24)
    ui.fill(Box(middle.cx - width / 2, y - 13, width, 26), PANEL, 0.82)
    ui.text(words, middle.cx, y, 15, mix(SECONDARY, TEXT, 0.5), align="centre", width=width - 12)


def _hint(ui: Ui, room: Box, context: HudContext, hint: Hint) -> None:
    words, why = f"Hint: {hint.words}", f"Why: {hint.reason}"
    above = room._replace(y=room.y - 28, h=26).centred(min(room.w, ui.measure(why, 16) + 24), 26)
    ui.fill(above, PANEL, 0.9)
    ui.text(why, above.cx, above.cy, 16, OBJECTIVE, align="centre", width=above.w - 12)
    key = ui.measure(ui.app.prompt("confirm"), 14, bold=True)
    box = room.centred(min(room.w, ui.measure(words, 17, bold=True) + key + 92), room.h)
    take = partial(context.on_intent, Intent("confirm"))
    ui.button("take hint", box, words, take, icon="lightbulb_on", prompt="confirm", accent=OBJECTIVE)


def tools(ui: Ui, middle: Box, danger_hint: str, device: str, *, shows_danger: bool, can_undo: bool) -> None:
    lit = {"danger": THREAT if shows_danger else None}
    x = middle.x
    for intent, label, icon, does in (
        ("undo", "Undo", "undo", "Take back an order, as far as the last roll, draw or flip"),
        ("hint", "Hint", "lightbulb_on", "Show what the bot would do now"),
        ("danger", "Danger", "alert", danger_hint),
        ("centre", "Centre", "crosshairs_gps", "Back to your marine. Drag to pan, and scroll to zoom"),
        ("controls", "Controls", "help_circle", "Every key and button"),
        ("menu", "Menu", "menu", "Pause, save and settings"),
    ):
        key = ui.app.prompt(intent)
        box = Box(x, middle.y, ui.measure(label, 14) + ui.measure(key, 14, bold=True) + 42, TOOLS - 6)
        is_hot = ui.control(intent, box, partial(ui.app.deliver, Intent(intent, device)), hint=does)
        colour = FAINT if intent == "undo" and not can_undo else TEXT
        ui.part(_tool, box, label, icon, key, colour, lit.get(intent), is_hot)
        x = box.right + 4


def _tool(
    ui: Ui, box: Box, label: str, icon: str, key: str, colour: str, accent: str | None, is_hot: bool
) -> None:
    ui.panel(box, mix(PANEL, accent, 0.3) if accent else PANEL, TEXT if is_hot else accent or BORDER, 5, 0.9)
    ui.icon(icon, box.x + 14, box.cy, 17, colour)
    ui.text(label, box.x + 26, box.cy, 14, colour)
    ui.text(key, box.right - 8, box.cy, 14, FAINT if colour == FAINT else OBJECTIVE, bold=True, align="right")
