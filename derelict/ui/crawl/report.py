"""The goals and the result of a game under the Derelict rules."""

from derelict.crawl import ending
from derelict.crawl.briefing import what_to_expect
from derelict.crawl.table import Model, View
from derelict.script import counted
from derelict.ui.menus.report import Fate, GameReport, Score, explanation, honor_lines
from derelict.ui.names import player_name

ENDINGS = {
    "marines_gone": "The mission ends when no marine is left aboard.",
    "goal_met": "The mission ends as soon as the goal is met, or when no marine is left aboard.",
}
LEFT_BY = {
    "exit": "Got out",
    "airlock": "Left by airlock",
    "staying": "Survived",
    "withdrawal": "Withdrew",
    None: "Got out",
}


def report(view: View) -> GameReport:
    rulebook, scores = view.rulebook, []
    for squad in view.squads:
        name = rulebook.content.squads[rulebook.setup.seats[squad.seat].squad].name
        about = f"{name}  ·  {counted(squad.kills, 'kill')}"
        scores.append(
            Score(squad.seat, about, honor_lines(ending.honor_entries(view, squad)), fates(view, squad.seat))
        )
    why = f"{explanation(view, ending.goal_met(view))} {winners(view)}"
    goals, ends, hulk = ending.progress(view), ENDINGS[rulebook.scenario.ends], rulebook.hulk_kind
    return GameReport(
        goals, ends, view.outcome or "", why, scores, trait=hulk.trait, to_expect=what_to_expect(rulebook)
    )


def fates(view: View, seat: int) -> list[Fate]:
    everyone: list[tuple[Model, str, bool]] = [
        *((model, "Still asleep" if model.asleep else "Survived", True) for model in view.models.values()),
        *((model, LEFT_BY[model.left_by], True) for model in view.departed),
        *((model, "Fell", False) for model in view.fallen),
    ]
    everyone.sort(key=lambda fate: (fate[0].encounter is not None, fate[0].id))
    return [Fate(*fate) for fate in everyone if fate[0].is_marine and fate[0].side == seat]


def winners(view: View) -> str:
    """Name the winners, if the scenario has any and there was anyone to beat."""
    is_contest = view.rulebook.scenario.names_winner and view.rulebook.players > 1
    seats = ending.seats_with_most_kills(view) if is_contest else []
    names = " and ".join(player_name(seat, begins=not place) for place, seat in enumerate(seats))
    if len(seats) > 1:
        return f"{names} share the win, with the most kills."
    return f"{names} wins, with the most kills." if seats else ""
