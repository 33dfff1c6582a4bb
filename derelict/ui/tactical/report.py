"""The goals and the result of a mission."""

from derelict.script import counted
from derelict.tactical import ending, reporting
from derelict.tactical.table import View
from derelict.ui.menus.report import Fate, GameReport, Score, explanation, honor_lines

FOR_BOTH_SIDES = {
    "victory": "It is a {}: they met their goal.",
    "withdrawal": "The marines fell short of their goal, but some got out.",
    "defeat": "The marines fell short of their goal.",
}


def report(view: View) -> GameReport:
    scores = []
    for seat in range(view.rulebook.players):
        ends = (
            (view.marines(), "Survived", True),
            (view.departed, "Got out", True),
            (view.fallen, "Fell", False),
        )
        own = [
            Fate(one, words, lives)
            for some, words, lives in ends
            for one in some
            if one.is_marine and one.side == seat
        ]
        honor = honor_lines(ending.honor_entries(view, seat))
        scores.append(Score(seat, counted(sum(fate.marine.kills for fate in own), "kill"), honor, own))
    goals, major = ending.progress(view), ending.major_progress(view)
    verdict = ending.verdict(view, view.outcome).removeprefix("a ") if view.outcome else ""
    why = explanation(view, all(part.met for part in goals))
    if view.outcome == "victory" and not all(part.met for part in major):
        why = "The goal was met, but not all that a major victory takes."
    last_round = view.rulebook.scenario.last_round
    if view.outcome == "defeat" and view.marines() and not all(part.met for part in goals):
        why = "The last round is over." if view.round >= last_round else "The goal is out of reach."
    last = f"The mission is judged as each round ends, and is over after round {last_round}."
    usual = GameReport(goals, last, verdict, why, scores, major, to_expect=reporting.to_expect(view))
    if (brood_seat := view.rulebook.brood_seat) is None:
        return usual
    killed = f"{counted(sum(one.is_marine for one in view.fallen), 'marine')} killed"
    brood = Score(brood_seat, killed, honor_lines(ending.honor_entries(view, brood_seat)), [])
    winner = "The marines win" if view.outcome == "victory" else "The brood wins"
    why = FOR_BOTH_SIDES[view.outcome or "defeat"].format(verdict)
    return usual._replace(verdict=winner, explanation=why, brood=brood)
