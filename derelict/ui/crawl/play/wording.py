"""Words for attacks, and for declining."""

from derelict.core import Question, QuestionKind
from derelict.crawl.previews.attacks import Attack
from derelict.crawl.table import Model, View
from derelict.script.previews import percent

DECLINING = {
    QuestionKind.MOVE_ON: "Stop here",
    QuestionKind.FREE_MELEE: "No attack",
    QuestionKind.SECOND_SHOT: "Hold fire",
    QuestionKind.AMMUNITION: "Hold fire",
    QuestionKind.OVERWATCH: "Hold fire",
    QuestionKind.FOCUS: "Keep roll",
    QuestionKind.ATTACKED: "Carry on",
    QuestionKind.SIGHTED: "Carry on",
}


def success_word(attack: Attack) -> str:
    """Return the word for taking the victim's last hit."""
    return "Kill" if isinstance(attack.victim, Model) else "Break"


def odds_line(attack: Attack) -> str:
    chances = attack.chances
    risks = [
        f"{name} {percent(one)}" for name, one in (("Jam", chances.jam), ("Hit back", chances.hurt)) if one
    ]
    best = (
        f"{success_word(attack)} {percent(chances.kill)}" if chances.kill else f"Hit {percent(chances.hit)}"
    )
    return " · ".join([best, *risks, *["A rule may change this"] * bool(chances.unsure)])


def victim_name(view: View, attack: Attack) -> str:
    return view.name_of(attack.victim) if attack.victim else "Empty square"


def declining(question: Question) -> str:
    return DECLINING.get(question.kind, "Decline")
