"""The bottom bar, the line above it that says what to do, and the row of tools."""

from collections.abc import Callable
from functools import partial

from derelict.ui import art
from derelict.ui.art.palette import BORDER, CONNECTION, OBJECTIVE, PANEL, SECONDARY, TEXT, THREAT, mix
from derelict.ui.input import KEYBOARD, Intent
from derelict.ui.kit import Box, Canvas, Ui
from derelict.ui.kit.canvas import LEADING
from derelict.ui.kit.widgets import FAINT, LIT, LIT_EDGE, RAISED
from derelict.ui.names import player_name
from derelict.ui.play.board import layer
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.button_row import PAGE, ButtonRow
from derelict.ui.play.buttons import Button, ButtonSet
from derelict.ui.play.looks import side_colour
from derelict.ui.play.order_picker import Hint, P

from . import tips
from .atmosphere import WIDTH as TRACKER
from .contents import CommandGauge, HudContext
from .layout import LEFT, TOOLS, HudLayout
from .top_bar import ground

GAP = 5
WIDEST_ANSWER = 260
LOW_BUTTON = 31
Advice = Callable[[P, str, Callable[[str], str]], str]
"""Returns a line of advice, given the picker, the verb for pressing a square, and what names a key."""


def action_bar(ui: Ui, places: HudLayout, context: HudContext, gauge: CommandGauge) -> None:
    box, bar, view = places.bottom, context.row.bar, context.view
    ground(ui, box, box.y)
    row = places.buttons
    _command_points(ui, places.gauge, context, gauge)
    asked = context.picker.runner.asked
    own_stage = "enemies" if context.picker.IS_BROODS else "orders"
    if context.picker.question is None and (
        view.stage != own_stage or not bar.buttons or asked is None or context.players.is_bot(asked)
    ):
        is_bot = context.players.is_bot(view.player) and not view.enemy_turn
        words = (
            f"The bot is playing for {player_name(view.player, begins=False)}"
            if is_bot
            else "Press to skip ahead"
        )
        ui.text(words, row.cx, row.cy, 16, SECONDARY, align="centre")
        return
    needs = _answer_widths(ui, row.w, bar)
    fit = len(needs) if sum(needs) <= row.w else min(len(needs) - 1, int((row.w - 75) // max(needs)) + 1)
    context.row.places = min(PAGE + 1, fit)
    page = context.row.page
    if len(page) < len(bar.buttons):
        more = Box(row.right - 70, row.y, 70, row.h)
        ui.button("more", more, "More", context.row.turn_page, size=15)
        row = row._replace(w=row.w - 75)
    if not context.row.buttons:
        ui.text(f"{_verb(ui, context)} a marked square", row.cx, row.cy, 16, SECONDARY, align="centre")
    if bar.is_actions:
        cells = _cells(ui, row, bar)
    else:
        width = min(row.w, sum(max(WIDEST_ANSWER, needs[one]) for one in page))
        cells = _share(row._replace(w=width), [needs[one] - GAP for one in page])
    for index, cell in zip(page, cells, strict=False):
        _button(ui, cell, context, index)
    # Ending the turn has a place of its own, so that one click too many on another button cannot do it.
    corner = places.main
    upper, lower = (corner.row(number, (corner.h - 3) / 2, 3) for number in range(2))
    if bar.main:
        _main(ui, lower if bar.main.intent == "end_turn" else upper, context, bar.main)


def _answer_widths(ui: Ui, room: float, bar: ButtonSet) -> list[float]:
    """Give the width that shows all of each answer. Buttons that cannot be paged give up their details."""
    needs, least = [], []
    for one in bar.buttons:
        key = 40 + (ui.measure(ui.app.prompt(one.intent), 14, bold=True) if one.intent else 10)
        label = ui.measure(one.label, 16, bold=True)
        least.append(key + (label * 0.65 if " " in one.label else label))
        detail = max(ui.measure(line, 14) for line in one.detail.split("\n")) + 22
        needs.append(max(key + label, detail) if one.detail else least[-1])
    for place in reversed(range(len(needs))):
        if sum(needs) > room and not bar.is_list:
            needs[place] = least[place]
    return needs


def _cells(ui: Ui, row: Box, bar: ButtonSet) -> list[Box]:
    """Give each action room for its key and its label, in two low rows if one is too short."""
    keys = [
        ui.measure(ui.app.prompt(one.intent), 14, bold=True) + 26 if one.intent else 0 for one in bar.buttons
    ]
    labels = [ui.measure(one.label, _label_size(ui), bold=True) + 6 for one in bar.buttons]
    gap = 2 if ui.is_small else GAP
    both = list(map(max, keys, labels))
    if sum(both) + gap * (len(both) - 1) <= row.w:
        return _share(row, both, gap)
    needs = [max(key, 36) + label for key, label in zip(keys, labels, strict=True)]
    half = (len(both) + 1) // 2
    upper, lower = (row.inset(0, -3).row(number, LOW_BUTTON, 3) for number in range(2))
    return upper.share_out(needs[:half], gap) + lower.share_out(needs[half:], gap)


def _label_size(ui: Ui) -> int:
    return 14 if ui.is_small else 15


def _share(row: Box, needs: list[float], gap: float = GAP) -> list[Box]:
    """Share a row equally, except where one place needs more."""
    room, share = row.w - gap * (len(needs) - 1), 0.0
    for taken, need in enumerate(sorted(needs, reverse=True)):
        share = room / (len(needs) - taken)
        if need <= share:
            break
        room -= need
    widths = [max(need, share) for need in needs]
    return [
        row._replace(x=row.x + sum(widths[:place]) + gap * place, w=width)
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
            x, y = camera.to_screen((x + 0.4, y - 0.4))
            # The keys of answers that share a square stand in a row.
            if camera.frame.holds(*(at := (x + 22 * squares[: number - 1].count(square), y))):
                tips.number(ui, at, key, OBJECTIVE, 20)


def _command_points(ui: Ui, box: Box, context: HudContext, gauge: CommandGauge) -> None:
    points, pips, hint, has_key, _ = gauge
    if ui.control("command", box, partial(context.on_intent, Intent("cut_in")), hint=hint):
        ui.panel(box, RAISED, CONNECTION)
    if box.w < LEFT:
        ui.panel(box, opacity=0.5)
        ui.image(art.command_point, points > 0, ui.px(22), at=(box.x + 16, box.y + 17))
        ui.text(gauge.number, box.x + 40, box.y + 17, 18, CONNECTION, bold=True, align="centre")
        if has_key:
            ui.prompt("cut_in", box.cx, box.bottom - 15, "centre")
        return
    title = "MARINES’ POINTS" if context.view.rulebook.keeps_secrets else "COMMAND POINTS"
    ui.text(title, box.x + 6, box.y + 14, 14, SECONDARY, bold=True, spacing=1)
    y, step = box.y + 41, min(25, (box.w - 40) / max(1, pips))
    for number in range(pips):
        ui.image(art.command_point, number < points, ui.px(step - 1), at=(box.x + 17 + number * step, y))
    ui.text(gauge.number, box.x + 12 + pips * step, y, 20, CONNECTION, bold=True)
    if has_key:
        ui.prompt("cut_in", box.right - 6, y, "right")


def _button(ui: Ui, box: Box, context: HudContext, index: int) -> None:
    button = context.row.bar.buttons[index]
    is_hot = ui.control(("button", index), box, partial(context.click_button, index), hint=button.detail)
    is_focus = context.row.focus == index
    unlit = mix(RAISED, LIT, 0.4) if is_hot else RAISED if button.is_live else PANEL
    fill = LIT if button.is_lit or is_focus else unlit
    ui.panel(box, fill, TEXT if is_focus else LIT_EDGE if button.is_lit or is_hot else BORDER)
    colour = TEXT if button.is_live else FAINT if fill == PANEL else SECONDARY
    intent = _intent_for(ui, context, index)
    if box.h == LOW_BUTTON:
        x = box.x + 8 + (ui.prompt(intent, box.x + 4, box.cy, hot=button.is_lit) if intent else 0)
        ui.text(button.label, x, box.cy, 14, colour, bold=True, width=box.right - x)
        return
    key_y = box.y + 17 - 3 * ("\n" in button.detail)
    used = ui.prompt(intent, box.x + 6, key_y, hot=button.is_lit) if intent else 0
    if context.row.bar.is_actions:
        for pip in range(button.cost):
            ui.image(
                art.action_pip, button.is_live, LIT_EDGE, ui.px(7), at=(box.right - 8, box.y + 9 + pip * 8)
            )
        if used + 32 < box.w:
            x = min(box.right - 17, max(box.cx + 4, box.x + used + 21))
            ui.icon(button.icon, x, box.y + 19, 26, colour)
        size = _label_size(ui)
        ui.text(
            button.label, box.cx, box.bottom - 14, size, colour, bold=True, align="centre", width=box.w - 4
        )
        return
    left = box.x + 10 + used
    if button.icon and box.w > max(170, ui.measure(button.label, 16, bold=True) + used + 44):
        ui.icon(button.icon, left + 12, box.y + 18, 20, colour)
        left += 28
    if button.detail and ui.measure(button.label, 16, bold=True) <= box.right - left - 6:
        lines = button.detail.split("\n")
        y = box.y + (14 if len(lines) > 1 else 18)
        ui.text(button.label, left, y, 16, colour, bold=True, width=box.right - left - 6)
        for place, line in enumerate(lines):
            ink = TEXT if place < len(lines) - 1 or fill == LIT else SECONDARY
            if context.row.bar.is_list or ui.measure(line, 14) <= box.w - 14:
                y = box.bottom - (25 - 15 * place if len(lines) > 1 else 15)
                ui.text(line, box.x + 9, y, 14, ink, width=box.w - 14)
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
    label, size = (button.label.upper(), 17) if box.w > LEFT else (button.label, 15)
    ui.text(label, box.x + 12, box.cy, size, colour, bold=True, width=box.w - used - 24)


def advice(ui: Ui, middle: Box, context: HudContext, what_next: Advice) -> float:
    """Draw what to do at the bottom of a room. Return the top of a question or a hint, which may be tall."""
    picker, bar, prompt = context.picker, context.row.bar, ui.app.prompt
    if picker.question is None:
        return middle.bottom
    if picker.hint:
        return _hint(ui, middle, context, picker.hint)
    if bar.prompt:
        side = context.view.rulebook.side_of(picker.question.player)
        size, colour = 15 if ui.is_small else 17, side_colour(side)
        words, box = _strip(ui, middle, bar.prompt, size, 38, bold=True)
        ui.panel(box, mix(PANEL, colour, 0.2), colour)
        ui.image(art.player_badge, side, ui.px(16), at=(box.x + 20, box.cy))
        ui.paragraph(bar.prompt, words, size, bold=True)
        return box.y + 6
    focused, size = context.row.focused, 14 if ui.is_small else 15
    text = (focused.detail if focused else ui.hint) or what_next(picker, _verb(ui, context), prompt)
    if ui.measure(text, size) > middle.w - 24 >= ui.measure(text.partition(" · ")[0], size):
        text = text.replace(" · ", "\n", 1)
    while " · " in text and len(ui.wrap(text, middle.w - 24, size)) > 2:
        text = text.rpartition(" · ")[0]
    words, box = _strip(ui, middle, text, size, 12)
    ui.fill(box.inset(0, 2), PANEL, 0.88)
    ui.paragraph(text, words, size, mix(SECONDARY, TEXT, 0.5), align="centre")
    return middle.bottom


def _strip(
    ui: Ui, room: Box, text: str, size: float, left: float, right: float = 12, *, bold: bool = False
) -> tuple[Box, Box]:
    """Give the box of some wrapped text at the bottom of a room, and that box with its margins."""
    lines = ui.wrap(text, room.w - left - right, size, bold)
    width = min(room.w - left - right, max([0, *(ui.measure(line, size, bold) for line in lines)]) + 1)
    height = len(lines) * size * LEADING
    box = Box(
        room.cx - (left + width + right) / 2, room.bottom - height - 8, left + width + right, height + 10
    )
    return Box(box.x + left, box.y + 5, width, height), box


def _hint(ui: Ui, room: Box, context: HudContext, hint: Hint) -> float:
    text, why, size = f"Hint: {hint.words}", f"Why: {hint.reason}", 15 if ui.is_small else 17
    key = ui.measure(ui.app.prompt("confirm"), 14, bold=True)
    words, box = _strip(ui, room, text, size, 42, key + 36, bold=True)
    reason, above = _strip(ui, room._replace(h=box.y - room.y - 3), why, size - 1, 12)
    ui.fill(above, PANEL, 0.9)
    ui.paragraph(why, reason, size - 1, OBJECTIVE, align="centre")
    take = partial(context.on_intent, Intent("confirm"))
    ui.button("take hint", box, "", take, prompt="confirm", accent=OBJECTIVE)
    ui.icon("lightbulb_on", box.x + 22, box.cy, 22, OBJECTIVE)
    ui.paragraph(text, words, size, bold=True)
    return above.y


def tools(
    ui: Ui, places: HudLayout, danger_hint: str, device: str, *, shows_danger: bool, can_undo: bool
) -> None:
    """Draw the row of tools. In a folded layout the log is one of them, and they go by icon and key."""
    lit, x = {"danger": THREAT if shows_danger else None}, places.middle.x
    every = (
        ("undo", "Undo", "undo", "Take back an order, as far as the last roll, draw or flip"),
        ("hint", "Hint", "lightbulb_on", "Show what the bot would do now"),
        ("danger", "Danger", "alert", danger_hint),
        ("centre", "Centre", "crosshairs_gps", "Back to your marine. Drag to pan, and scroll to zoom"),
        ("log", "Log", "text_box", "The whole log, and how the mission stands")
        if places.is_folded
        else ("controls", "Controls", "help_circle", "Every key and button"),
        ("menu", "Menu", "menu", "Pause, save and settings"),
    )
    # A pad's chords are long, and must leave room for the tracker.
    needed = sum(ui.measure(ui.app.prompt(one[0]), 14, bold=True) + 35 for one in every)
    spare = places.middle.w - TRACKER - needed
    for intent, label, icon, does in every:
        key, label = ui.app.prompt(intent), "" if places.is_folded else label
        if spare < 0 and intent in ("danger", "centre") and ui.app.device != KEYBOARD:
            continue
        width = ui.measure(label, 14) + ui.measure(key, 14, bold=True) + (42 if label else 33)
        box = Box(x, places.middle.y, width, TOOLS - 6)
        is_hot = ui.control(intent, box, partial(ui.app.deliver, Intent(intent, device)), hint=does)
        colour = FAINT if intent == "undo" and not can_undo else TEXT
        ui.part(_tool, box, label, icon, key, colour, lit.get(intent), is_hot)
        x = box.right + (4 if label else 2)


def _tool(
    ui: Ui, box: Box, label: str, icon: str, key: str, colour: str, accent: str | None, is_hot: bool
) -> None:
    ui.panel(box, mix(PANEL, accent, 0.3) if accent else PANEL, TEXT if is_hot else accent or BORDER, 5, 0.9)
    ui.icon(icon, box.x + 14, box.cy, 17, colour)
    ui.text(label, box.x + 26, box.cy, 14, colour)
    ui.text(key, box.right - 8, box.cy, 14, FAINT if colour == FAINT else OBJECTIVE, bold=True, align="right")
