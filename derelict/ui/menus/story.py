"""Draws a game's story: its map, its threat by round and its turning points. Each fits any box."""

from derelict.script.story import PointKind
from derelict.session.story import Story
from derelict.ui import art
from derelict.ui.art.palette import BOON, BORDER, OBJECTIVE, OUTLINE, PLAYERS, SECONDARY, TEXT, THREAT, Colour
from derelict.ui.art.route_map import map_fit, route_map
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.page import Passage, titled
from derelict.ui.names import named

LOST = "#FF8FAC"
WELL = "#0A101A"
GATHERING = "#7D69C4"
LOOKS: dict[PointKind, tuple[str, Colour]] = {
    "contact": ("radar", TEXT),
    "breakout": ("alert", TEXT),
    "kills": ("crosshairs", TEXT),
    "step": ("star_outline", OBJECTIVE),
    "rescue": ("shield_account", BOON),
    "leader": ("crown", TEXT),
    "leader_killed": ("crown", OBJECTIVE),
    "goal": ("star", OBJECTIVE),
    "death": ("skull", LOST),
}
PIN = 22
LEGEND = 26
FEW_DEATHS = 6
"""With more deaths than these, the map has room for names alone."""


def draw_map(ui: Ui, box: Box, story: Story) -> None:
    """Draw the hulk with the marines' routes, and mark their start, their goals and their deaths."""
    ui.panel(box, WELL, BORDER)
    room = box.inset(8)._replace(h=box.h - 8 - LEGEND)
    size = ui.px(room.w), ui.px(room.h)
    ui.image(route_map, story.sections, story.routes, *size, ui.scale, at=(room.cx, room.cy), slow=True)
    fit = map_fit(story.sections, room.w, room.h)

    def pin(square: int, icon: str, colour: Colour) -> Box:
        x, y = fit.middle(square)
        spot = Box(room.x + x, room.y + y, 0, 0).centred(PIN, PIN)
        ui.icon("circle", spot.cx, spot.cy, PIN + 6, OUTLINE)
        ui.icon(icon, spot.cx, spot.cy, PIN - 3, colour)
        return spot

    starts = {route.seat: route.squares[0] for route in reversed(story.routes)}
    taken = [pin(square, "flag", PLAYERS[seat].colour) for seat, square in starts.items()]
    for seat, spot in zip(starts, taken, strict=True) if len(starts) > 1 else ():
        ui.image(art.player_badge, seat, ui.px(12), at=(spot.right, spot.bottom))
    goals = [one.at for one in story.happenings if one.kind in ("step", "goal") and one.at is not None]
    taken += [pin(square, *LOOKS["goal"]) for square in goals]
    taken += [pin(square, "exit_run", BOON) for square in story.ways_out]
    graves = [pin(death.at, *LOOKS["death"]) for death in story.deaths]
    taken += graves
    for death, grave in zip(story.deaths, graves, strict=True):
        has_cause = death.cause and len(graves) <= FEW_DEATHS
        for words in [f"{death.name}, {death.how}"] * bool(has_cause) + [death.name]:
            if label := _room_beside(grave, ui.measure(words, 14) + 10, room, taken):
                taken.append(label)
                ui.fill(label, OUTLINE, 0.85)
                ui.text(words, label.cx, label.cy, 14, LOST, align="centre")
                break
    keys = [("flag", TEXT, "Start"), ("vector_polyline", TEXT, "Route"), (*LOOKS["goal"], "Goal")]
    keys += [("exit_run", BOON, "Got out"), (*LOOKS["death"], "Fell")]
    _legend(ui, box.x + 12, box.bottom - LEGEND / 2 - 2, *keys)


def _room_beside(pin: Box, width: float, room: Box, taken: list[Box]) -> Box | None:
    """Find the nearest place for a pin's label that covers nothing."""
    for rows in (0, -1, 1, -2, 2):
        for x in (pin.right + 2, pin.x - 2 - width):
            label = Box(x, pin.cy - 9 + rows * 20, width, 18)
            is_inside = room.holds(label.x, label.y) and room.holds(label.right, label.bottom)
            if is_inside and not any(map(label.overlaps, taken)):
                return label
    return None


def _legend(ui: Ui, x: float, y: float, *keys: tuple[str, Colour, str]) -> None:
    for icon, colour, words in keys:
        ui.icon(icon, x + 8, y, 16, colour)
        x += ui.text(words, x + 20, y, 14, SECONDARY) + 32


def draw_threat(ui: Ui, box: Box, story: Story) -> None:
    """Draw a bar for each round, with the enemies aboard solid and the gathering blips hollow."""
    ui.panel(box, WELL, BORDER)
    y, highest = box.y + 16, max(1, *map(sum, story.threat))
    used = ui.text("THREAT BY ROUND", box.x + 12, y, 14, SECONDARY, bold=True, spacing=1)
    keys = [("square", THREAT, "Aboard"), ("square_outline", GATHERING, "Gathering")]
    _legend(ui, box.x + used + 30, y, *keys[: 1 + any(one.gathering for one in story.threat)])
    plot = Box(box.x + 12, box.y + 46, box.w - 24, box.h - 68)
    bars, unit = plot.columns(len(story.threat)), plot.h / highest
    every, fatal = int(26 // bars[0].w) + 1, {death.round for death in story.deaths}
    peak = max(story.threat, key=sum)
    ui.fill(Box(plot.x, plot.bottom, plot.w, 1), BORDER)
    for number, (column, threat) in enumerate(zip(bars, story.threat, strict=True), 1):
        bar = column.centred(min(30, column.w * 0.7), plot.h)
        solid = bar._replace(y=plot.bottom - threat.aboard * unit, h=threat.aboard * unit)
        hollow = bar._replace(y=solid.y - threat.gathering * unit, h=threat.gathering * unit)
        if threat.gathering:
            ui.fill(hollow, GATHERING)
            ui.fill(hollow.inset(min(2, hollow.h / 3, hollow.w / 3)), WELL)
        if threat.aboard:
            ui.fill(solid, THREAT)
        if sum(threat) and (every == 1 or number == story.threat.index(peak) + 1):
            ui.text(str(sum(threat)), bar.cx, hollow.y - 9, 14, align="centre")
        if number in fatal:
            ui.icon("skull", bar.cx, plot.bottom + 11, 16, LOST)
        elif number % every == 0:
            ui.text(str(number), bar.cx, plot.bottom + 11, 14, SECONDARY, align="centre")


def story_passages(story: Story, most: int) -> list[Passage]:
    """Give who saved whom, and the turning points, of which `most` are not deaths."""
    passages = []
    for point in story.turning_points(most):
        icon, colour = LOOKS[point.kind]
        passages.append(Passage(point.line, 16, colour, icon))
    saves = [Passage(named(line), 16, BOON, "handshake") for line in story.who_saved_whom()]
    return titled("Who saved whom", saves) + titled("Turning points", passages)
