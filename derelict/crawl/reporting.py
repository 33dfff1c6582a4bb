"""The game in plain text, for a terminal."""

from derelict.core import ENEMIES, Event, square_name
from derelict.core.events import Revealed
from derelict.crawl import ending
from derelict.crawl.briefing import what_to_expect
from derelict.crawl.definitions.rules import RuleHolder
from derelict.crawl.enemy.threat import release_chance
from derelict.crawl.previews.rules_in_play import statuses_of, warnings
from derelict.crawl.table import Model, View
from derelict.crawl.table.events import TokenFlipped
from derelict.crawl.texts import rules_text
from derelict.crawl.warned_attacks import marked_squares
from derelict.script import counted
from derelict.script.narration import score_line

LEGEND = (
    "A1 marine  !s enemy  () blip  ?? face down  ** token  <> objective  "
    "[] door  ][ open door  ++ connection  %% weak wall  EX exit  ^^ fire  XX warned"
)


def marks_of(view: View) -> dict[int, str]:
    """The two characters to print on each square."""
    marks = {at: "^^" if section in view.fires else ". " for at, section in view.hulk.floor.items()}
    marks |= {marker.at: "<>" if marker.kind == "objective" else "EX" for marker in view.markers}
    marks |= {end.square: "++" for end in (*view.connections, *view.openings)}
    marks |= {end.square: "EX" for end in view.exits}
    marks |= dict.fromkeys(marked_squares(view), "XX")
    for token in view.tokens.values():
        if token.at is not None:
            marks[token.at] = "<>" if token.objective else "**" if token.encounter else "??"
    marks |= {at: "][" if door.open else "[]" for at, door in view.barriers.items() if door.kind == "door"}
    marks |= {at: "%%" for at, wall in view.barriers.items() if wall.kind == "weak_wall"}
    marks |= {blip.square: "()" for blip in view.blips.values()}
    return marks | {model.at: _model_mark(model) for model in view.models.values()}


def _model_mark(model: Model) -> str:
    if len(model.id) == 1 or (model.side >= 0 and len(model.id) == 2):
        return f"{model.id:<2}"
    return ("!" if model.side == ENEMIES else "@") + model.unit[0]


def briefing(view: View) -> list[str]:
    return [view.rulebook.scenario.briefing, *what_to_expect(view.rulebook)]


def status(view: View) -> list[str]:
    lines = [f"  {model.id:<4}{_describe(view, model)}" for model in view.models.values()]
    for token in view.tokens.values():
        where = f"held by {token.holder}" if token.at is None else f"at {square_name(token.at)}"
        if token.encounter:
            lines.append(f"  {token.id:<4}{view.name_of(token)} {where}")
    for warning in warnings(view):
        caught = [view.standing[at] for at in warning.squares if at in view.standing]
        lines.append(f"  XX  {warning.text}, lands on {' '.join(map(square_name, warning.squares))}")
        lines[-1] += f" (standing there: {', '.join(caught)})" if caught else ""
    points = ", ".join(str(squad.command) for squad in view.squads)
    threat = f"Threat {view.stock.pool} ({float(release_chance(view)):.0%} to break loose)"
    return [*lines, f"{threat} | Command points {points}"]


def _describe(view: View, model: Model) -> str:
    unit = view.rulebook.content.names[model.unit]
    name = model.name if model.name.lower() == unit else f"{model.name}, {unit}"
    facts = [f"{name} at {square_name(model.at)}", counted(model.hits, "hit")]
    facts += [counted(model.actions, "action")] if model.actions else []
    facts += [f"{arm.weapon} ({arm.shots})" for arm in model.arms if arm.shots is not None]
    facts += [flag for flag in ("overwatch", "guard", "jammed", "asleep") if getattr(model, flag)]
    facts += [f"[{one.label.lower()}]" for one in statuses_of(view, model)]
    return ", ".join(facts)


def scores(view: View) -> list[str]:
    honor = ending.honor(view)
    return [
        score_line(squad.seat, honor[squad.seat], squad.kills, ending.honor_entries(view, squad))
        for squad in view.squads
    ]


def card_shown(event: Event, view: View) -> list[str]:
    content = view.rulebook.content
    if isinstance(event, Revealed):
        holder = content.holders[event.owner.removesuffix(".item")]
        assert isinstance(holder, RuleHolder)
        return rules_text(content, holder, view)
    return rules_text(content, view.encounter(event.token), view) if isinstance(event, TokenFlipped) else []
