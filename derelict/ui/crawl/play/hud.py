"""What the bars and panels show."""

from collections import Counter

from derelict.core import SOUTH, position
from derelict.crawl import ending
from derelict.crawl.enemy.entry_points import weak_walls
from derelict.crawl.previews import danger, rules_in_play, status
from derelict.crawl.table import View
from derelict.crawl.table.values import command_limit
from derelict.expedition.outfitting import own_id
from derelict.script import counted
from derelict.script.previews import percent
from derelict.ui import art
from derelict.ui.art.palette import (
    BOON,
    CONNECTION,
    DANGER,
    HAZARD,
    OBJECTIVE,
    PANEL,
    PSYCHIC,
    SECONDARY,
    TEXT,
    THREAT,
)
from derelict.ui.kit import Box, Ui
from derelict.ui.kit.canvas import LEADING
from derelict.ui.names import named
from derelict.ui.play.hud.contents import BoardLabel, CommandGauge, HudContext, Landmark, MissionRow
from derelict.ui.play.hud.layout import WHOLE
from derelict.ui.play.hud.panels import goal_row
from derelict.ui.play.hud.tags import beyond
from derelict.ui.play.hud.top_bar import divide, tally
from derelict.ui.play.looks import ENEMY_TEXT, side_colour

from .cards import card_of as card_of
from .leader_bar import leader_bar
from .pieces import objective_icon_and_name

DANGER_SHOWS = "Shade what known enemies could attack, and mark where the pool would land"
GOAL_MET = "Goal met: get your marines out"
SEGMENTS, MOST_PIPS = 10, 4


def score(ui: Ui, box: Box, view: View, seat: int) -> float:
    right = divide(
        ui, _threat(ui, box.right - 14, box.cy, view.stock.pool, percent(danger.break_chance(view))), box.cy
    )
    return tally(ui, right, box.cy, "medal", OBJECTIVE, "HONOR", str(ending.honor(view)[seat]))


def _threat(ui: Ui, right: float, y: float, pool: int, chance: str) -> float:
    """Draw the threat pool, and return its left edge."""
    is_whole = ui.width >= WHOLE[0]
    right -= ui.text("to break loose" * is_whole, right, y + 2, 14, SECONDARY, align="right") + 5
    ui.text(chance, right, y, 21, ENEMY_TEXT, bold=True, align="right")
    right -= ui.measure("100%" if len(chance) > 3 else "00%", 21, bold=True) + 8
    segments = SEGMENTS * is_whole
    for number in range(segments):
        x = right - (segments - number) * 10
        ui.image(art.threat_segment, number < pool, ui.px(11), ui.px(20), at=(x + 5, y))
    right -= segments * 10 + 8 * is_whole
    label = f"{pool} ·" if ui.is_small else f"THREAT {pool}"
    right -= ui.text(label, right, y, 14, ENEMY_TEXT, bold=True, spacing=1, align="right") + 14
    ui.icon("radar", right, y, 22, THREAT)
    return right - 10


def command_gauge(view: View, seat: int) -> CommandGauge:
    points = view.squads[seat].command
    pips = min(MOST_PIPS, max(points, command_limit(view, seat)))
    return CommandGauge(
        points, pips, "A command point buys the selected marine one more action", has_key=points > 0
    )


def mission_rows(view: View) -> list[MissionRow]:
    rows = [goal_row(part) for part in ending.progress(view)]
    for text, count in Counter(one.text for one in rules_in_play.warnings(view)).items():
        rows.append(MissionRow("alert", HAZARD, text, f"×{count}" * (count > 1)))
    for one in status.shown_counters(view):
        icon, colour = ("timer_sand", DANGER) if one.is_deadline else ("counter", OBJECTIVE)
        rows.append(MissionRow(icon, colour, named(one.label), str(one.value)))
    carried = Counter(
        (item.icon, side_colour(load.seat), ": ".join(filter(None, (named(load.holder), item.name))))
        for load in status.carried_items(view)
        for item in [view.encounter(load.token)]
    )
    rows += [MissionRow(*row, f"×{count}") for row, count in carried.items()]
    return rows + _gained_on_the_way(view)


def _gained_on_the_way(view: View) -> list[MissionRow]:
    """Count an expedition's relics and adaptations, which its briefing spells out."""
    options = view.rulebook.setup.options
    counts = {noun: sum(bool(own_id(f"{noun}s", key)) for key in options) for noun in ("relic", "adaptation")}
    words = ", ".join(counted(count, noun) for noun, count in counts.items() if count)
    return [MissionRow("diamond_stone", PSYCHIC, f"{words}: see the briefing")] if words else []


def landmarks(view: View) -> list[Landmark]:
    found = []
    objective_icon, objective_name = objective_icon_and_name(view)
    for marker in view.markers:
        if marker.kind == "exit":
            found.append(Landmark(marker.at, "exit_run", BOON, "Exit"))
        else:
            found.append(Landmark(marker.at, objective_icon, OBJECTIVE, objective_name, 1.3))
    found += [Landmark(end.outside, "exit_run", BOON, "Way out") for end in view.exits]
    found += [
        Landmark(end.outside, "hammer", CONNECTION, "Weak wall", -0.9 if end.direction == -SOUTH else 0.9)
        for end in weak_walls(view)
    ]
    found += [Landmark(at, "exit_run", BOON, name) for at, name in status.other_ways_out(view)]
    found += [Landmark(at, "undo_variant", TEXT, "Withdraw here") for at in status.ways_back(view)]
    for at, token, encounter in view.face_up():
        if token.objective or token.encounter in view.rulebook.protected:
            found.append(Landmark(at, encounter.icon, OBJECTIVE, ""))
    found += [_landmark_of(view, warning) for warning in rules_in_play.warnings(view)]
    return found + [
        Landmark(one.at, "sleep", side_colour(one.side), "" if one.at in view.hulk.floor else one.name)
        for one in view.marines()
        if one.asleep
    ]


def _landmark_of(view: View, warning: rules_in_play.ShownWarning) -> Landmark:
    """Name a warning under its squares, or over them if a model would be hidden."""
    rows = sorted(warning.squares, key=lambda at: position(at)[::-1])
    hides_one = any(rows[-1] + SOUTH + across in view.standing for across in (-1, 0, 1))
    square, drop = (rows[0], -0.9) if hides_one else (rows[-1], 0.9)
    return Landmark(square, "alert", HAZARD, warning.label, drop)


def labels(view: View, shows_danger: bool) -> list[BoardLabel]:
    landings = danger.landings(view) if shows_danger else {}
    lurking = Counter((blip.at, blip.outside) for blip in view.blips.values() if blip.outside)
    return [
        *(
            BoardLabel(end.outside, f"{count} would land", ENEMY_TEXT, beyond(end.square, end.outside))
            for end, count in landings.items()
        ),
        *(
            BoardLabel(outside, f"{count} lurking", ENEMY_TEXT, beyond(at, outside))
            for (at, outside), count in lurking.items()
        ),
    ]


def in_place_of_card(ui: Ui, room: Box, context: HudContext[View]) -> bool:
    return False


def over_board(ui: Ui, frame: Box, context: HudContext[View]) -> Box:
    view = context.view
    if context.shows_danger and (names := danger.uncounted(view)):
        words = f"The shading cannot count all that these may do: {', '.join(names)}"
        width = min(frame.w, ui.measure(words, 15) + 26)
        height = len(ui.wrap(words, width - 20, 15)) * 15 * LEADING + 10
        box = Box(frame.cx - width / 2, frame.bottom - height - 4, width, height)
        ui.panel(box, PANEL, THREAT, opacity=0.94)
        ui.paragraph(words, box.inset(10, 4), 15, ENEMY_TEXT, align="centre")
    leader = rules_in_play.leader_aboard(view)
    return leader_bar(ui, frame, view, leader) if leader else frame
