"""The game in plain text, for a terminal."""

from derelict.core import DIRECTION_NAMES, DIRECTIONS, ENEMIES, Blip, Event, square_name
from derelict.core.events import Revealed
from derelict.script import counted
from derelict.script.narration import score_line
from derelict.tactical import ending
from derelict.tactical.definitions.plans import DOOR
from derelict.tactical.table import BroodView, Model, View
from derelict.tactical.table.events import CardPlayed
from derelict.tactical.texts import rules_text

LEGEND = (
    "A> marine  s< enemy  () blip  ** object  [] door  ][ open door  == bulkhead  ++ entry  EX exit  "
    "|| ladder  @@ hole  ~~ duct  ^^ fire  %% plasma  XX barrier"
)
ARROWS = dict(zip(DIRECTIONS, "^>v<", strict=True))


def marks_of(view: View) -> dict[int, str]:
    """Returns the two characters to draw on each square. Later marks cover earlier ones."""
    terrain = view.terrain
    marks = dict.fromkeys(terrain.walkways, ". ") | dict.fromkeys(terrain.ducts, "~~")
    for name, squares in terrain.places:
        if name.isalnum() and name not in view.rulebook.scenario.pieces:
            marks |= {square: f"{name} " for square in squares if name != DOOR}
    marks |= {end.square: "++" for end in terrain.entries} | {end.square: "EX" for end in terrain.exits}
    marks |= dict.fromkeys(terrain.other_end, "||") | dict.fromkeys(view.holes, "@@")
    marks |= dict.fromkeys(view.flames, "^^") | dict.fromkeys(view.wards, "XX")
    marks |= {cloud.at: "%%" for cloud in view.clouds}
    for at, door in view.barriers.items():
        marks[at] = "==" if door.kind == "bulkhead" else "][" if door.open else "[]"
    marks |= {thing.at: "**" for thing in view.objects.values() if thing.at is not None}
    marks |= {blip.square: "()" for blip in view.blips.values()}
    for model in view.models.values():
        letter = model.id if len(model.id) == 1 else model.unit[0] if model.side == ENEMIES else "T"
        marks[model.at] = letter + ARROWS[model.facing]
    return marks


def briefing(view: View) -> list[str]:
    return [view.rulebook.scenario.briefing, *to_expect(view)]


def to_expect(view: View) -> list[str]:
    """Tells of the brood's budget for special units, where it has one."""
    budget = view.rulebook.scenario.specials_budget
    if not (budget and view.rulebook.mechanics.blips_are_points and view.rulebook.enemies.specials):
        return []
    points = f"{budget:g} {'point' if budget == 1 else 'points'}"
    return [f"The brood has {points} to spend on special units. Its pick is secret until each one appears."]


def status(view: View) -> list[str]:
    lines = [f"  {model.id:<4}{_describe(view, model)}" for model in view.models.values()]
    content = view.rulebook.content
    if isinstance(view, BroodView):
        lines += [
            f"  {blip.id:<4}{_describe_blip(blip, view.values[blip.id])}" for blip in view.blips.values()
        ]
    else:
        lines += [f"  {key:<4}Blip of {value}" for key, value in view.inspected.items() if key in view.blips]
    lines += [f"  {card}: {' '.join(rules_text(content, content.cards[card], view))}" for card in view.hand]
    return [*lines, _pool(view) if isinstance(view, BroodView) else f"Command points {view.command}"]


def _pool(view: BroodView) -> str:
    names = view.rulebook.content.names
    left = [counted(count, names[unit]) for unit, count in view.reserves.items() if count]
    return f"Pool: {', '.join(left) or 'no special units'}"


def _describe_blip(blip: Blip, value: int) -> str:
    place = f"{'outside' if blip.outside is not None else 'at'} {square_name(blip.at)}"
    return ", ".join([f"Blip of {value} {place}", *[counted(blip.actions, "point")] * (blip.actions > 0)])


def _describe(view: View, model: Model) -> str:
    unit = view.rulebook.content.names[model.unit]
    name = model.name if model.name.lower().startswith(unit) else f"{model.name}, {unit}"
    facts = [f"{name} at {square_name(model.at)}", f"facing {DIRECTION_NAMES[model.facing]}"]
    facts += [counted(model.actions, "point")] if model.actions else []
    facts += ["on command points alone"] if view.commanded == model.id else []
    facts += [counted(model.hits, "wound")] if model.hits > 1 else []
    facts += [f"{model.psi} psi"] if model.psi else []
    facts += [f"{arm.weapon} ({arm.shots})" for arm in model.arms if arm.shots is not None]
    facts += [f"carries {thing.id}, {view.name_of(thing).lower()}" for thing in view.carried_by(model.id)]
    return ", ".join(facts + [flag for flag in ("overwatch", "guard", "jammed") if getattr(model, flag)])


def scores(view: View) -> list[str]:
    is_graded = view.outcome == "victory" and view.rulebook.scenario.major_goal
    lines = [f"It is {ending.verdict(view, 'victory')}."] if is_graded else []
    crew = (*view.crew(), *view.fallen, *view.departed)
    for seat, honor in enumerate(ending.honor(view)):
        kills = sum(one.kills for one in crew if one.side == seat)
        if seat == view.rulebook.brood_seat:
            kills = sum(one.is_marine for one in view.fallen)
        lines.append(score_line(seat, honor, kills, ending.honor_entries(view, seat)))
    return lines


def card_shown(event: Event, view: View) -> list[str]:
    content = view.rulebook.content
    if isinstance(event, Revealed):
        return rules_text(content, content.holders[event.owner], view)
    return rules_text(content, content.cards[event.card], view) if isinstance(event, CardPlayed) else []
