"""What the bars and panels show."""

from collections import Counter

from derelict.core import ENEMIES, Barrier, position, square_at
from derelict.tactical import ending
from derelict.tactical.command import HIGHEST
from derelict.tactical.previews import status
from derelict.tactical.table import Model, Object, Piece, View
from derelict.tactical.texts import rules_text
from derelict.ui.art import mod_art
from derelict.ui.art.palette import BOON, CONNECTION, DANGER, HAZARD, OBJECTIVE, SECONDARY, TEXT, THREAT
from derelict.ui.kit import Box, Ui
from derelict.ui.play.hud.contents import BoardLabel, CommandGauge, InfoCard, Landmark, MissionRow
from derelict.ui.play.hud.panels import goal_row
from derelict.ui.play.hud.tags import beyond
from derelict.ui.play.hud.top_bar import divide, tally
from derelict.ui.play.looks import ENEMY_TEXT, figure_of, side_colour

from . import cards
from .pieces import place_icon

DANGER_SHOWS = "Shade what the brood could reach and assault in its next turn"
GOAL_MET = "Goal met: see out the round"
SOON = 10
"""The rounds left from which the mission's end is worth showing."""
over_board, in_place_of_card = cards.draw_hand, cards.draw_played


def score(ui: Ui, box: Box, view: View, seat: int) -> float:
    right = tally(ui, box.right - 14, box.cy, "radar", THREAT, "INCOMING", str(status.blips_due(view)))
    return tally(
        ui, divide(ui, right, box.cy), box.cy, "chevron_double_up", CONNECTION, "COMMAND", str(view.command)
    )


def command_gauge(view: View, seat: int) -> CommandGauge:
    hint = "They pay after a marine’s own points or in place of them, and for one action as an enemy is seen"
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
    brood_cards = MissionRow("cards", ENEMY_TEXT, "The brood’s cards", str(view.enemy_cards))
    return rows + [brood_cards] * rulebook.mechanics.cards


def card_of(view: View, piece: Piece) -> InfoCard:
    content, facts, name = view.rulebook.content, status.facts(view, piece), view.name_of(piece)
    match piece:
        case Model():
            unit, colour = view.unit(piece), side_colour(piece.side)
            kind = "Enemy" if piece.side == ENEMIES else unit.name
            return InfoCard(
                kind,
                name,
                colour,
                "",
                unit.text,
                facts + rules_text(content, unit, view, piece.id),
                figure_of(view, piece),
            )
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
    found = [
        BoardLabel(square, f"{count} waiting", ENEMY_TEXT, sides.get(square, 0.85))
        for square, count in waiting.items()
    ]
    for number, (upper, lower) in enumerate(terrain.ladders, 1):
        name = f" {number}" * (len(terrain.ladders) > 1)
        found += [BoardLabel(upper, f"Down{name}", HAZARD, 0.8), BoardLabel(lower, f"Up{name}", HAZARD, 0.8)]
    for name, is_below in (("Upper deck", False), ("Lower deck", True)) if terrain.pitch else ():
        deck = [position(square) for square in terrain.walkways if terrain.is_below(square) == is_below]
        if deck:
            columns, rows = zip(*deck, strict=True)
            found.append(BoardLabel(square_at((min(columns) + max(columns)) // 2, min(rows)), name, TEXT, -2))
    return found
