"""What the bars and panels show."""

from collections import Counter

from derelict.core import ENEMIES, Barrier, position, square_at
from derelict.tactical import ending, secrets
from derelict.tactical.command import HIGHEST
from derelict.tactical.previews import status
from derelict.tactical.table import Model, Object, Piece, ScreenView, View
from derelict.tactical.texts import rules_text
from derelict.ui.art import mod_art
from derelict.ui.art.palette import (
    BOON,
    CONNECTION,
    DANGER,
    HAZARD,
    OBJECTIVE,
    OUTLINE,
    SECONDARY,
    TEXT,
    THREAT,
)
from derelict.ui.kit import Box, Ui
from derelict.ui.play.hud.atmosphere import WIDTH as TRACKER
from derelict.ui.play.hud.contents import BoardLabel, CommandGauge, HudContext, InfoCard, Landmark, MissionRow
from derelict.ui.play.hud.panels import goal_row
from derelict.ui.play.hud.tags import beyond
from derelict.ui.play.hud.top_bar import divide, tally
from derelict.ui.play.looks import ENEMY_TEXT, figure_of, side_colour

from . import cards
from .brood import unit_card
from .pieces import place_icon

DANGER_SHOWS = "Shade what the brood could reach and assault in its next turn"
GOAL_MET = "Goal met: see out the round"
SOON = 10
"""The rounds left from which the mission's end is worth showing."""


def in_place_of_card(ui: Ui, room: Box, context: HudContext[View]) -> bool:
    return unit_card.draw(ui, room, context) or cards.draw_played(ui, room, context)


def over_board(ui: Ui, frame: Box, context: HudContext[View]) -> Box:
    """Draw the brood's pool and the hands, if they are on show."""
    view = context.view
    # What a peek shows must not move the board, which would tell of it afterwards.
    is_peeked_at = context.picker.runner.secrecy.has_two_sides
    is_covered = ui.is_small and cards.chain_of(view, context.feed)
    if isinstance(view, ScreenView) and any(view.reserves.values()) and not is_covered:
        units = view.rulebook.content.units
        pool = [f"{units[unit].name} ×{left}" for unit, left in view.reserves.items() if left]
        lines = ui.wrap(f"Pool: {', '.join(pool)}", frame.w - TRACKER - 70, 14)
        box = Box(frame.x, frame.y, max(ui.measure(line, 14) for line in lines) + 16, 19 * len(lines) + 4)
        ui.fill(box, OUTLINE, 0.9)
        for number, line in enumerate(lines):
            ui.text(line, box.x + 8, box.y + 11 + 19 * number, 14, ENEMY_TEXT)
        frame = frame if is_peeked_at else frame.cut_top(box.h)[1]
    clear = cards.draw_hand(ui, frame, context)
    return cards.above_hand(frame) if is_peeked_at and view.rulebook.mechanics.cards else clear


def score(ui: Ui, box: Box, view: View, seat: int) -> float:
    right = tally(ui, box.right - 14, box.cy, "radar", THREAT, "INCOMING", str(status.blips_due(view)))
    points = command_gauge(view, seat).number
    return tally(ui, divide(ui, right, box.cy), box.cy, "chevron_double_up", CONNECTION, "COMMAND", points)


def command_gauge(view: View, seat: int) -> CommandGauge:
    hint = "They pay after a marine’s own points or in place of them, and for one action as an enemy is seen"
    if secrets.hides(view, "marines"):
        return CommandGauge(0, 0, "The marines’ command points are secret", is_secret=True)
    return CommandGauge(view.command, min(12, max(HIGHEST, view.command)), hint)


def mission_rows(view: View) -> list[MissionRow]:
    rulebook = view.rulebook
    rows = [goal_row(part) for part in ending.progress(view)]
    rows += [goal_row(part._replace(label=f"Major: {part.label}")) for part in ending.major_progress(view)]
    if (left := rulebook.scenario.last_round - view.round + 1) <= SOON:
        rows.append(MissionRow("timer_sand", DANGER, "Rounds left", str(left)))
    for counter, value in status.shown_counters(view):
        icon, colour = ("timer_sand", DANGER) if counter.deadline else ("counter", OBJECTIVE)
        rows.append(MissionRow(icon, colour, counter.label, str(value)))
    for thing in view.objects.values():
        if holder := view.models.get(thing.holder or ""):
            kind = rulebook.content.objects[thing.kind]
            rows.append(MissionRow(kind.icon, side_colour(holder.side), f"{holder.name}: {kind.name}"))
    rows.append(MissionRow("skull", SECONDARY, "Kills", str(view.kills)))
    if rulebook.mechanics.cards:
        rows.append(MissionRow("cards", ENEMY_TEXT, "The brood’s cards", str(view.enemy_cards)))
    if isinstance(view, ScreenView):
        if rulebook.mechanics.cards:
            rows.append(MissionRow("cards", OBJECTIVE, "The marines’ cards", str(view.marine_cards)))
        rows.append(
            MissionRow("chevron_double_up", CONNECTION, "Command points spent", str(view.command_spent))
        )
    return rows


def card_of(view: View, piece: Piece) -> InfoCard:
    content, facts, name = view.rulebook.content, status.facts(view, piece), view.name_of(piece)
    match piece:
        case Model():
            unit, colour = view.unit(piece), side_colour(piece.side)
            kind = "Enemy" if piece.side == ENEMIES else unit.name
            lines = facts + rules_text(content, unit, view, piece.id)
            return InfoCard(kind, name, colour, "", unit.text, lines, figure_of(view, piece))
        case Object():
            one = content.objects[piece.kind]
            face = mod_art.subject(one.image, one.icon)
            return InfoCard("Object", name, one.colour, face, one.text, facts + rules_text(content, one))
        case Barrier():
            return InfoCard(
                "Obstacle", name, SECONDARY, "door_sliding" if piece.kind == "door" else "wall", "", facts
            )
    return InfoCard("Contact", name, THREAT, "radar", "", facts)


def landmarks(view: View) -> list[Landmark]:
    colour, name = (BOON, "Exit") if "marines" in view.rulebook.scenario.exits_for else (DANGER, "Their exit")
    found = [Landmark(end.outside, "exit_run", colour, name) for end in view.terrain.exits]
    for place in status.places(view):
        found.append(Landmark(place.squares[-1], place_icon(place), OBJECTIVE, "Burn this" * place.must_burn))
    for thing in view.objects.values():
        if thing.at is not None:
            kind = view.rulebook.content.objects[thing.kind]
            found.append(Landmark(thing.at, kind.icon, kind.colour, kind.name))
    return found


def labels(view: View, shows_danger: bool) -> list[BoardLabel]:
    terrain = view.terrain
    waiting = Counter(blip.outside for blip in view.blips.values() if blip.outside)
    waiting.update(enemy.at for enemy in view.enemies() if not view.is_aboard(enemy))
    sides = {end.outside: beyond(end.square, end.outside) for end in terrain.entries}
    found, values = [], secrets.values_shown(view)
    for square, count in waiting.items():
        known = [
            str(values[one.id]) for one in view.blips.values() if one.outside == square and one.id in values
        ]
        words = f"Worth {', '.join(known)}" if len(known) == count > 1 else f"{count} waiting"
        found.append(BoardLabel(square, words, ENEMY_TEXT, sides.get(square, 0.85)))
    for number, (upper, lower) in enumerate(terrain.ladders, 1):
        name = f" {number}" * (len(terrain.ladders) > 1)
        found += [BoardLabel(upper, f"Down{name}", HAZARD, 0.8), BoardLabel(lower, f"Up{name}", HAZARD, 0.8)]
    for name, is_below in (("Upper deck", False), ("Lower deck", True)) if terrain.pitch else ():
        deck = [position(square) for square in terrain.walkways if terrain.is_below(square) == is_below]
        if deck:
            columns, rows = zip(*deck, strict=True)
            found.append(BoardLabel(square_at((min(columns) + max(columns)) // 2, min(rows)), name, TEXT, -2))
    return found
