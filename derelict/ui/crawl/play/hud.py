"""What the bars and panels show."""

from collections import Counter

from derelict.core import ENEMIES, Barrier
from derelict.crawl import ending
from derelict.crawl.previews import danger, status
from derelict.crawl.table import Model, Piece, Token, View
from derelict.crawl.table.values import command_limit
from derelict.crawl.texts import rules_text, special_rules
from derelict.ui import art
from derelict.ui.art import mod_art
from derelict.ui.art.palette import BOON, DANGER, OBJECTIVE, PSYCHIC, SECONDARY, THREAT
from derelict.ui.kit import Box, Ui
from derelict.ui.play.hud.contents import BoardLabel, CommandGauge, HudContext, InfoCard, Landmark, MissionRow
from derelict.ui.play.hud.panels import goal_row
from derelict.ui.play.hud.tags import beyond
from derelict.ui.play.hud.top_bar import divide, tally
from derelict.ui.play.looks import ENEMY_TEXT, figure_of, side_colour
from derelict.ui.play.wording import percent

from .pieces import objective_icon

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
    right -= ui.text("to break loose", right, y + 2, 14, SECONDARY, align="right") + 5
    ui.text(chance, right, y, 21, ENEMY_TEXT, bold=True, align="right")
    right -= ui.measure("100%" if len(chance) > 3 else "00%", 21, bold=True) + 8
    for number in range(SEGMENTS):
        x = right - (SEGMENTS - number) * 10
        ui.image(art.threat_segment, number < pool, ui.px(11), ui.px(20), at=(x + 5, y))
    right -= SEGMENTS * 10 + 8
    right -= ui.text(f"THREAT {pool}", right, y, 14, ENEMY_TEXT, bold=True, spacing=1, align="right") + 14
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
    for one in status.shown_counters(view):
        icon, colour = ("timer_sand", DANGER) if one.is_deadline else ("counter", OBJECTIVE)
        rows.append(MissionRow(icon, colour, one.label, str(one.value)))
    carried_items = [
        (load.holder, load.seat, view.encounter(load.token)) for load in status.carried_items(view)
    ]
    for number, (holder, seat, item) in enumerate(carried_items):
        if carried_items.index(carried_items[number]) == number:
            count = carried_items.count(carried_items[number])
            times = f"×{count}" if count > 1 else ""
            rows.append(MissionRow(item.icon, side_colour(seat), f"{holder}: {item.name}", times))
    return rows


def card_of(view: View, piece: Piece) -> InfoCard:
    content, facts = view.rulebook.content, status.facts(view, piece)
    if isinstance(piece, Model):
        unit = content.units[piece.unit]
        facts += (
            rules_text(content, content.encounters[piece.encounter], view, piece.id)
            if piece.encounter
            else []
        )
        facts += special_rules(content, unit, view, piece.id)
        kind = "Enemy" if piece.side == ENEMIES else unit.name
        return InfoCard(
            kind, piece.name, side_colour(piece.side), "", unit.text, facts, figure_of(view, piece)
        )
    if isinstance(piece, Token) and piece.encounter:
        one = view.encounter(piece)
        kind = "Objective" if piece.objective else "Encounter"
        face = mod_art.subject(one.image, one.icon)
        return InfoCard(
            kind, one.name, one.colour, face, one.text, [*rules_text(content, one, view, piece.id), *facts]
        )
    if isinstance(piece, Token):
        return InfoCard("Encounter", view.name_of(piece), PSYCHIC, "help", "", facts)
    if isinstance(piece, Barrier):
        icon = "door_sliding" if piece.kind == "door" else "wall"
        return InfoCard("Obstacle", view.name_of(piece), SECONDARY, icon, "", facts)
    return InfoCard("Contact", view.name_of(piece), THREAT, "radar", "", facts)


def landmarks(view: View) -> list[Landmark]:
    found = []
    for marker in view.markers:
        is_exit = marker.kind == "exit"
        found.append(
            Landmark(marker.at, "exit_run", BOON, "Exit")
            if is_exit
            else Landmark(marker.at, objective_icon(view), OBJECTIVE, "Objective", 1.3)
        )
    found += [Landmark(end.outside, "exit_run", BOON, "Way out") for end in view.exits]
    for at, token, encounter in view.face_up():
        if token.objective or token.encounter in view.rulebook.protected:
            found.append(Landmark(at, encounter.icon, OBJECTIVE, ""))
    return found + [
        Landmark(one.at, "sleep", side_colour(one.side), "" if one.at in view.hulk.floor else one.name)
        for one in view.marines()
        if one.asleep
    ]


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
    return frame
