"""The fight under way, the card of a moment, and the recap of the enemy turn."""

from collections.abc import Iterable

from derelict.ui import art
from derelict.ui.art import mod_art
from derelict.ui.art.palette import BORDER, OUTLINE, PANEL, SECONDARY, TEXT, WHITE, mix
from derelict.ui.kit import Box, Canvas
from derelict.ui.kit.canvas import LEADING
from derelict.ui.play.board.camera import Camera
from derelict.ui.play.board.layer import middle
from derelict.ui.play.feed import EventFeed, Fight, Moment, RollDisplay
from derelict.ui.play.looks import ENEMY_TEXT, side_colour

from .dice import dice
from .layout import TWO_LINE_HINT

DIE, PORTRAIT = 28, 84
CARD_WIDTH, RECAP_WIDTH = 560, 340
MOST_LINES = 5


def card_room(ui: Canvas) -> float:
    """Give the height that the camera keeps clear for a moment's card."""
    return 50 if ui.is_small else 160


def story(
    ui: Canvas, camera: Camera, feed: EventFeed, taken: Iterable[int], log_key: str, *, is_asking: bool
) -> None:
    if feed.fight and feed.roll and not is_asking:
        _fight(ui, camera, feed.fight, feed.roll, feed.tumbling, taken)
        ui.layer()
    if feed.moments:
        _moment(ui, camera, feed.moments[0], is_asking=is_asking, may_rise=not (feed.fight or feed.notice))
    elif feed.recap:
        _recap(ui, camera.stage, feed, log_key)


def _fight(
    ui: Canvas, camera: Camera, fight: Fight, roll: RollDisplay, tumbling: float, taken: Iterable[int]
) -> None:
    """Bracket both fighters, and roll their dice beside them."""
    frame, zoom = camera.frame, camera.zoom
    origin, target = (camera.to_screen(middle(square)) for square in (fight.origin, fight.target))
    for at in (origin, target):
        if frame.holds(*at):
            ui.image(art.brackets, ui.px(56), WHITE, at=at, size=(zoom * 1.15, zoom * 1.15))
    widths = [(DIE + 4) * min(6, len(throw.dice)) for throw in roll.throws]
    across = sum(widths) + 34 * (len(widths) - 1)
    width, height = min(frame.w, max(across, ui.measure(fight.caption, 15, bold=True), 150) + 24), 88
    box = plate_box(camera, fight, width, height, taken)
    ui.panel(box, OUTLINE, side_colour(roll.throws[0].side), opacity=0.94)
    ui.text(fight.caption, box.cx, box.y + 15, 15, bold=True, align="centre", width=width - 12)
    x = box.cx - across / 2
    for number, (throw, room) in enumerate(zip(roll.throws, widths, strict=True)):
        if number:
            ui.text("vs", x - 17, box.y + 30 + DIE / 2, 14, SECONDARY, align="centre")
        dice(ui, Box(x, box.y + 30, room, DIE), throw, tumbling)
        x += room + 34
    if not tumbling:
        ui.text(roll.verdict, box.cx, box.bottom - 15, 15, bold=True, align="centre", width=width - 12)


def plate_box(camera: Camera, fight: Fight, width: float, height: float, taken: Iterable[int]) -> Box:
    """Place a fight's dice on the side of the defender where they hide no fighter, and the fewest others."""
    frame, zoom = camera.frame._replace(h=camera.frame.h - camera.covered), camera.zoom
    x, y = camera.to_screen(middle(fight.target))
    # The camera may be on its way, so the choice is made for where it will stop.
    dx, dy = ((now - goal) * zoom for now, goal in zip(camera.centre, camera.goal, strict=True))
    weights = dict.fromkeys(taken, 1) | {fight.origin: 100, fight.target: 100}
    points = [(camera.to_screen(middle(square)), weight) for square, weight in weights.items()]

    def cost(box: Box) -> int:
        is_inside = frame.holds(box.x + dx, box.y + dy) and frame.holds(box.right + dx, box.bottom + dy)
        return 50 * (not is_inside) + sum(weight for at, weight in points if box.inset(-zoom / 2).holds(*at))

    across, down = width / 2 + 1.3 * zoom, height / 2 + 1.3 * zoom
    shifts = (0, -down), (0, down), (across, 0), (-across, 0)
    box = min((Box(x + right, y + below, 0, 0).centred(width, height) for right, below in shifts), key=cost)
    return box._replace(
        x=min(max(box.x, frame.x), frame.right - width), y=max(min(box.y, frame.bottom - height), frame.y)
    )


def _moment(ui: Canvas, camera: Camera, moment: Moment, *, is_asking: bool, may_rise: bool) -> None:
    frame, colour = camera.stage, moment.colour
    width = min(CARD_WIDTH, frame.w)
    room = width - PORTRAIT - 44
    flavour = ui.wrap(moment.flavour, room, 15)[:2] if moment.flavour and not ui.is_small else ()
    lines = _whole_lines(ui, moment.lines, room)
    height = max(PORTRAIT + 20, 66 + len(flavour) * 15 * LEADING + len(lines) * 16 * LEADING)
    # In a small window it lies over the advice rather than the board, unless that holds a question.
    drop = TWO_LINE_HINT if ui.is_small and not is_asking else -6
    box = Box(frame.cx - width / 2, frame.bottom + drop - height, width, height)
    hides_it = box.inset(-camera.zoom / 2).holds(*camera.to_screen(middle(moment.square)))
    if hides_it and may_rise and not ui.is_small:
        box = box._replace(y=frame.y + 6)
    ui.panel(box, mix(OUTLINE, colour, 0.1), colour, 14, 0.97)
    at = box.x + 14 + PORTRAIT / 2, box.cy
    if moment.figure:
        opacity = 0.6 if moment.is_death else 1
        ui.image(mod_art.portrait, *moment.figure, ui.px(PORTRAIT), at=at, opacity=opacity)
    if moment.is_death or not moment.figure:
        icon, size, shift = ("skull", 30, PORTRAIT / 3) if moment.is_death else ("radar", 64, 0)
        ui.icon(icon, at[0] + shift, at[1] + shift, size, colour)
    x, y = box.x + PORTRAIT + 30, box.y + 58
    ui.text(moment.kind.upper(), x, box.y + 17, 14, SECONDARY, bold=True, spacing=1, width=room)
    ui.text(moment.title.upper(), x, box.y + 41, 24, colour, bold=True, spacing=2, width=room)
    for texts, size, ink in ((flavour, 15, SECONDARY), (lines, 16, TEXT)):
        for line in texts:
            ui.text(line, x, y + size * LEADING / 2, size, ink)
            y += size * LEADING


def _whole_lines(ui: Canvas, sentences: list[str], room: float) -> list[str]:
    """Wrap as many sentences as fit whole."""
    lines: list[str] = []
    for sentence in sentences:
        if len(wrapped := ui.wrap(sentence, room, 16)) + len(lines) <= MOST_LINES:
            lines += wrapped
    return lines


def _recap(ui: Canvas, frame: Box, feed: EventFeed, log_key: str) -> None:
    step = 15 * LEADING
    wrapped = [ui.wrap(line.text, RECAP_WIDTH - 46, 15)[:2] for line in feed.recap]
    height = 38 + sum(step * len(lines) + 3 for lines in wrapped)
    box = Box(frame.x, frame.bottom - height - 4, RECAP_WIDTH, height)
    ui.panel(box, PANEL, BORDER, opacity=0.94)
    ui.text("THEIR TURN", box.x + 12, box.y + 17, 14, ENEMY_TEXT, bold=True, spacing=1)
    ui.text(f"{log_key}: whole log" * bool(log_key), box.right - 12, box.y + 17, 14, SECONDARY, align="right")
    y = box.y + 32
    for line, lines in zip(feed.recap, wrapped, strict=True):
        ui.icon(line.icon, box.x + 20, y + step / 2, 17, line.colour)
        for text in lines:
            ui.text(text, box.x + 36, y + step / 2, 15)
            y += step
        y += 3
